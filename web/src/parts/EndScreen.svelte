<script lang="ts" module>
  /** The tables that have had their confetti, which a second look at the scores does not repeat. */
  const celebrated: string[] = [];
</script>

<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Attempt } from '../lib/attempt.svelte';
  import { download } from '../lib/download';
  import { verdictOf } from '../lib/result';
  import { link } from '../lib/router.svelte';
  import { playAgain } from '../lib/seating';
  import { counted, listed, plain } from '../lib/story';
  import type { Table } from '../lib/table.svelte';
  import { Voice } from '../lib/voice';
  import { host } from '../transport/host';
  import Alert from './Alert.svelte';
  import Confetti from './Confetti.svelte';
  import { useDailyParts } from './daily-parts';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import ScoreBars, { contendersOf, type Contender, type ScoreItem } from './ScoreBars.svelte';

  interface Props {
    table: Table;
    /** For a game that is not won by one player over others. */
    title?: string;
    /** Without any, no scores are shown. */
    items?: ScoreItem[];
    contenders?: Contender[];
    /** Whether comparing the items explains the result. */
    byPoints?: boolean;
    unit?: string;
    /** Goes before the scores. */
    lead?: Snippet;
    children?: Snippet;
    onclose: () => void;
  }

  let {
    table,
    title,
    items = [],
    contenders = contendersOf(table),
    byPoints = true,
    unit,
    lead,
    children,
    onclose,
  }: Props = $props();

  const { DailyResult } = useDailyParts();
  const attempt = new Attempt();

  const { id, game, seat, winners, scores, unfinished, resigned, rematch } = $derived(table.body);
  const saveRecord = async () => download(await table.transport.query('record'), `${game}-${id}.json`);
  const viewer = $derived(table.live && !table.device?.shared ? seat : null);
  const othersResigned = $derived(resigned.filter((other) => other !== viewer));
  const verdict = $derived.by(() => {
    const opponent = contenders.slice(scores.length).find(({ wins }) => wins)?.name;
    const words = plain(verdictOf(winners, new Voice(viewer, table.name), opponent));
    return viewer !== null && winners.includes(viewer) ? `${words}!` : words;
  });

  const celebrates = untrack(() => {
    const here = table.device?.tables ?? [table];
    const hasWon = here.some(({ body }) => body.seat !== null && winners.includes(body.seat));
    if (!table.live || !hasWon || celebrated.includes(id)) return false;
    celebrated.push(id);
    return true;
  });

  /** Where a lone winner gained most on the runner-up. */
  const margin = $derived.by(() => {
    const [first, second] = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    if (winners.length !== 1 || resigned.length > 0 || first === undefined || second === undefined)
      return null;
    const edge = (points: number[]) => (points[first] ?? 0) - (points[second] ?? 0);
    const best = items.toSorted((a, b) => edge(b.points) - edge(a.points))[0];
    if (!best || !byPoints || edge(scores) === 0) return null;
    const gap = counted(edge(scores), 'point');
    return `${gap} ahead of ${table.name(second)}. The biggest edge was in ${best.name}: +${edge(best.points)}.`;
  });
</script>

<Dialog title={title ?? verdict} {onclose} foot={table.live ? foot : undefined}>
  {#if celebrates}<Confetti />{/if}
  {#if table.body.origin.is === 'daily' && seat !== null}
    <DailyResult body={table.body} day={table.body.origin.day} />
  {/if}
  {@render lead?.()}
  {#if unfinished}<p class="remark quiet small-print">The round limit stopped this game.</p>{/if}
  {#if resigned.length > 0}
    <p class="remark quiet small-print breakable">
      {#if othersResigned.length < resigned.length}You resigned. A bot played your seat out.{/if}
      {#if othersResigned.length > 0}
        {plain(listed(othersResigned.map(table.name)))} resigned, and could not win.
      {/if}
    </p>
  {/if}
  {#if margin}<p class="remark small-print breakable">{margin}</p>{/if}
  {#if items.length > 0}<ScoreBars {table} {items} {contenders} {unit} />{/if}
  {@render children?.()}
  {#if table.body.own_pack && table.alone && !host.local}
    <a class="button" href={link('/workshop')}>Back to the workshop</a>
  {/if}
  <Alert message={attempt.failure} />
</Dialog>

{#snippet foot()}
  {#if seat !== null}
    <a class="button" href={link(`/t/${id}/replay?seat=${seat}&review`)} title="Go through your mistakes">
      <Icon name="chart" /> Review
    </a>
  {/if}
  <a class="button" href={link(`/t/${id}/replay`)}><Icon name="play" /> Replay</a>
  <button class="button" title="Save this game as a file" onclick={() => attempt.run(saveRecord)}>
    <Icon name="download" /> Save
  </button>
  {#if seat === null}
    <a class="button primary" href={link(`/new/${game}`)}>New table</a>
  {:else}
    <button
      class="button primary"
      disabled={attempt.busy}
      onclick={() => attempt.run(() => playAgain(table))}
    >
      {table.alone ? 'Play again' : rematch === null ? 'Rematch' : 'Join rematch'}
    </button>
  {/if}
{/snippet}

<style>
  /* There is only just room for six bars, so they come first. */
  :global([data-shape='flat']) .remark {
    order: 1;
  }
  /* Four buttons share one row of a phone. */
  @media (max-width: 520px) {
    .button {
      flex: auto;
      padding: 0 6px;
    }
    .button :global(svg) {
      display: none;
    }
  }
</style>
