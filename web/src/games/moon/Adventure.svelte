<!-- The table of one adventure, by itself or as a chapter of a campaign. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AdventureContent, BookView } from '../../generated/moon';
  import { introduced } from '../../lib/memory.svelte';
  import { shape } from '../../lib/shape';
  import { Voice } from '../../lib/voice';
  import Note from '../../parts/Note.svelte';
  import TableFrame from '../../parts/TableFrame.svelte';
  import Trouble from '../../parts/Trouble.svelte';
  import { messageOf } from '../../transport/transport';
  import { loadAdventure, NOVELTIES } from './adventures';
  import Board from './Board.svelte';
  import { Voyage } from './campaign/voyage.svelte';
  import Cards from './Cards.svelte';
  import Choices from './Choices.svelte';
  import { Controls } from './controls.svelte';
  import Dialogs from './Dialogs.svelte';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import { lineOf, thisAdventure } from './story';
  import type { MoonTable } from './types';

  let { table, content, book }: { table: MoonTable; content: AdventureContent; book: BookView | null } =
    $props();

  // A new table or a new adventure makes a new component.
  const controls = untrack(() => new Controls(table, content, book && new Voyage(table, book)));
  const wide = $derived(shape.current === 'wide');

  const { over, seat } = $derived(table.body);
  const solo = $derived(table.view.astra !== null);
  const progress = $derived(table.view.turn === 0 ? 'Set-up' : `Turn ${table.view.turn}`);
  const voice = $derived(new Voice(seat, table.name));
  const lines = $derived(
    thisAdventure(table.events).flatMap((event) => lineOf(event, voice, solo, controls.voyage) ?? []),
  );

  const key = $derived(`moon-${content.adventure}`);
  const isNew = $derived(
    table.live && seat !== null && table.view.turn <= 1 && !introduced.value.includes(key),
  );

  $effect(() => {
    if (over && !book) controls.dialog = 'scores';
  });
</script>

{#snippet novelty()}
  <Note title="New in {content.title}." text={NOVELTIES[content.adventure - 1] ?? ''}>
    <button class="button" onclick={() => (introduced.value = [...introduced.value, key])}>Got it</button>
  </Note>
{/snippet}

{#await loadAdventure(content.adventure) then [design, OwnRules]}
  <TableFrame
    {table}
    title={content.title}
    {progress}
    {lines}
    prompt={promptOf(controls)}
    intro={isNew ? novelty : undefined}
  >
    {#snippet rules()}
      <Rules {solo} battle={controls.fronts.length > 0} title={content.title}><OwnRules /></Rules>
    {/snippet}
    {#snippet board()}<Board {controls} {design} {wide} />{/snippet}
    {#snippet dock()}
      {#if !wide}<Choices {controls} />{/if}
      {#if !wide && !table.view.result}<Cards {controls} />{/if}
    {/snippet}
  </TableFrame>
  <Dialogs {controls} />
{:catch error}
  <Trouble message={messageOf(error)} />
{/await}
