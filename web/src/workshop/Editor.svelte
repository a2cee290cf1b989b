<!-- Edits a pack a row at a time. It goes on checking the last edit while another use of the pack is shown. -->
<script lang="ts">
  import type { Fault, PackGuide } from '../generated/api';
  import { after } from '../lib/clock';
  import { capitalised } from '../lib/story';
  import Alert from '../parts/Alert.svelte';
  import Confirm from '../parts/Confirm.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { messageOf } from '../transport/transport';
  import { preview, type Pack } from './api';
  import { bench } from './bench.svelte';
  import EffectHelp from './EffectHelp.svelte';
  import Faults from './Faults.svelte';
  import RowForm from './RowForm.svelte';
  import { cellOf, titleOf, withCopy, withLookMoved, withoutRow } from './rows';

  /** How long the keys must rest before the pack is checked. */
  const PAUSE_MS = 250;

  let { guide, opened, isShown }: { guide: PackGuide; opened: Pack; isShown: boolean } = $props();
  let faces = $state.raw({ of: '', pictures: [] as string[] });
  let enlarged = $state<string | null>(null);
  let failure = $state<string | null>(null);

  const edits = $derived(bench.work?.edits);
  const pack = $derived(edits?.draft ?? opened);
  const count = $derived(edits?.count ?? 0);
  const faults = $derived(edits?.faults ?? []);
  const firstTable = $derived(guide.tables.findLast(({ has_looks }) => has_looks) ?? guide.tables[0]);
  const table = $derived(guide.tables.find(({ name }) => name === bench.work?.place?.table) ?? firstTable);
  const name = $derived(table?.name ?? '');
  const rows = $derived(pack[name] ?? []);
  const row = $derived(Math.min(bench.work?.place?.row ?? 1, rows.length - 1));
  const isNeeded = $derived(isShown || count > (edits?.checked ?? 0));
  const isAtAField = ({ table, row: at, column }: Fault) =>
    table === name && at === row + 1 && column !== null;
  const elsewhere = $derived(faults.filter((fault) => !isAtAField(fault)));

  const go = (table: string, row: number) => bench.amend({ place: { table, row } });

  function add(copied: number): void {
    const last = rows.length;
    bench.edit(withCopy(pack, name, copied));
    bench.amend({ place: { table: name, row: last, isNew: true } });
  }

  async function remove(): Promise<void> {
    const left = withoutRow(pack, name, row);
    bench.edit(table?.has_looks ? withLookMoved(left, cellOf(pack, name, row, 'id'), null) : left);
  }

  $effect(() => {
    if (!isNeeded) return;
    const [draft, edit, place, [first = '', second = ''] = []] = [pack, count, `${name} ${row}`, rows[row]];
    const abort = new AbortController();
    const check = async () => {
      // A card without an id of its own goes by two cells.
      const { checked, faces: pictures } = await preview(
        draft,
        row > 0 ? [first, `${first}-${second}`] : [],
        abort.signal,
      );
      if (abort.signal.aborted) return;
      failure = null;
      if (checked.is === 'sound' || faces.of !== place) faces = { of: place, pictures };
      bench.judge(edit, checked);
    };
    const cancel = after(
      PAUSE_MS,
      () => void check().catch((error) => abort.signal.aborted || (failure = messageOf(error))),
    );
    return () => {
      cancel();
      abort.abort();
    };
  });
</script>

{#if isShown && table}
  <div class="editor">
    <div class="choice">
      <Menu
        label="Table"
        choices={guide.tables.map(({ name }) => [name, capitalised(name)])}
        bind:value={() => name, (chosen) => go(chosen, 1)}
      />
      {#if row > 0}
        <Menu
          label="Row"
          choices={rows.slice(1).map((_, n) => [n + 1, titleOf(pack, name, n + 1)])}
          bind:value={() => row, (chosen) => go(name, chosen)}
        />
      {/if}
      <div class="row">
        <button class="button" onclick={() => add(0)}>
          <Icon name="plus" />
          {table.has_looks ? 'New card' : 'New row'}
        </button>
        {#if row > 0}
          <button class="button" onclick={() => add(row)}>Add a copy</button>
          <Confirm label="Remove" yes="Remove it" action={remove}>
            This takes {titleOf(pack, name, row)} out of the pack.
          </Confirm>
        {/if}
      </div>
      <p class="quiet small-print">{capitalised(table.help).replaceAll('`', '')}.</p>
    </div>
    <div class="face-track">
      <div class={['faces', { outdated: faults.length > 0 }]}>
        {#each faces.pictures as src, n (n)}
          <button title="Enlarge it" onclick={() => (enlarged = src)}>
            <img {src} alt="How it is printed" />
          </button>
        {/each}
      </div>
    </div>
    {#if enlarged}
      <Dialog title={titleOf(pack, name, row)} onclose={() => (enlarged = null)}>
        <img class="enlarged" src={enlarged} alt="How it is printed, enlarged" />
      </Dialog>
    {/if}
    <div class="form">
      {#if row > 0}{#key `${name} ${row}`}<RowForm {guide} {table} {row} {pack} {faults} />{/key}{/if}
    </div>
    <div class="rest stack">
      <Alert message={failure} />
      {#if elsewhere.length > 0}
        <div class="alarm">
          <Faults faults={elsewhere} ongo={(fault) => go(fault.table, (fault.row ?? 2) - 1)} />
        </div>
      {/if}
      {#if table.columns.some((column) => column.name === 'effect') && guide.effects.length > 0}
        <EffectHelp effects={guide.effects} table={name} />
      {/if}
    </div>
  </div>
{/if}

<style>
  .editor {
    display: grid;
    grid-template: 'choice choice' auto 'form faces' auto 'rest rest' auto / minmax(0, 1fr) auto;
    gap: 12px clamp(8px, 2vw, 24px);
  }
  .choice {
    display: grid;
    grid-area: choice;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    max-width: 720px;
  }
  .choice > :is(.row, p) {
    grid-column: 1 / -1;
  }
  .choice :global(.field) {
    grid-template-columns: minmax(0, 1fr);
  }
  .form {
    grid-area: form;
  }
  .rest {
    grid-area: rest;
  }
  .face-track {
    grid-area: faces;
  }
  /* It stays in sight while the lower fields are typed in, and stops short of the help below them. */
  .faces {
    position: sticky;
    top: 8px;
    display: grid;
    gap: 8px;
  }
  img {
    display: block;
    width: min(36vw, 64dvh, 300px);
    border-radius: 4%;
    box-shadow: 0 2px 8px var(--shadow);
  }
  .enlarged {
    width: min(100%, 52dvh);
    margin: auto;
  }
  .outdated img {
    opacity: 0.5;
  }
</style>
