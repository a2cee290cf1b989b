<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted, listed, plain } from '../lib/story';
  import type { Table } from '../lib/table.svelte';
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

  const { id, game, seat, winners, scores, unfinished } = $derived(table.body);
  const verdict = $derived.by(() => {
    const names = contenders.filter(({ wins }) => wins).map(({ name }) => name);
    if (names.length > 1) return `${plain(listed(names))} share the win`;
    return winners[0] === seat ? 'You win!' : `${names[0] ?? 'The game'} wins`;
  });

  /** Where a lone winner gained most on the runner-up. */
  const margin = $derived.by(() => {
    const [first, second] = [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    if (winners.length !== 1 || first === undefined || second === undefined) return null;
    const edge = (points: number[]) => (points[first] ?? 0) - (points[second] ?? 0);
    const best = items.toSorted((a, b) => edge(b.points) - edge(a.points))[0];
    if (!best || !byPoints || edge(scores) === 0) return null;
    const gap = counted(edge(scores), 'point');
    return `${gap} ahead of ${table.name(second)}. The biggest edge was in ${best.name}: +${edge(best.points)}.`;
  });
</script>

<Dialog title={title ?? verdict} {onclose}>
  {@render lead?.()}
  {#if unfinished}<p class="quiet">The round limit stopped this game.</p>{/if}
  {#if margin}<p>{margin}</p>{/if}
  {#if items.length > 0}<ScoreBars {table} {items} {contenders} {unit} />{/if}
  {@render children?.()}
  {#snippet foot()}
    <a class="button" href="/api/tables/{id}/record" download="{game}-{id}.json">
      <Icon name="download" /> Record
    </a>
    <a class="button primary" href="/new/{game}{table.alone ? '' : '?friends'}">Play again</a>
  {/snippet}
</Dialog>
