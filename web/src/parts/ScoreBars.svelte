<!-- Every player's score, itemised: as bars, and as a table of the same figures. -->
<script lang="ts" module>
  import type { Table } from '../lib/table.svelte';

  export interface ScoreItem {
    name: string;
    colour: string;
    /** By contender. */
    points: number[];
  }

  /** A seat, or after the seats an opponent that the game itself plays. */
  export interface Contender {
    name: string;
    bot: string | null;
    score: number;
    wins: boolean;
  }

  export function contendersOf({ body, name }: Table): Contender[] {
    return body.seats.map(({ bot }, seat) => ({
      name: name(seat),
      bot,
      score: body.scores[seat] ?? 0,
      wins: body.winners.includes(seat),
    }));
  }
</script>

<script lang="ts">
  import Avatar from './Avatar.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    table: Table;
    items: ScoreItem[];
    contenders?: Contender[];
    /** What scores are counted in. */
    unit?: string;
  }

  let { table, items, contenders = contendersOf(table), unit = 'Points' }: Props = $props();

  const viewer = $derived(table.live && !table.device?.shared ? table.body.seat : null);
  const scores = $derived(contenders.map(({ score }) => score));
  const hasResigned = (seat: number) => table.body.resigned.includes(seat);
  const standing = (seat: number) => (contenders[seat]?.wins ? 1 : hasResigned(seat) ? -1 : 0);
  const byRank = (a: number, b: number) => standing(b) - standing(a) || (scores[b] ?? 0) - (scores[a] ?? 0);
  const ranking = $derived([...scores.keys()].sort(byRank));
  const top = $derived(Math.max(1, ...scores));

  /** Those who tie share a place. */
  function placeOf(seat: number): string {
    const ahead = ranking.findIndex((other) => byRank(other, seat) === 0);
    return ['1st', '2nd', '3rd'][ahead] ?? `${ahead + 1}th`;
  }

  /** A bar is as long as the score, so penalties shorten all its parts alike. */
  function share(points: number[], seat: number): number {
    const gain = (points: number[]) => Math.max(0, points[seat] ?? 0);
    const gains = items.reduce((sum, item) => sum + gain(item.points), 0);
    return (gain(points) / Math.max(1, gains)) * (gain(scores) / top);
  }
</script>

<div class="scores">
  <div class="halves">
    <ol class="bars">
      {#each ranking as seat (seat)}
        <li class={{ wins: contenders[seat]?.wins }}>
          <span class="place quiet">{placeOf(seat)}</span>
          <span class="face"><Avatar {seat} info={contenders[seat]} /></span>
          <span class="name breakable">
            <bdi>{contenders[seat]?.name}</bdi>
            {#if seat === viewer}<span class="tag quiet">you</span>{/if}
            {#if contenders[seat]?.wins}<span class="tag won"><Icon name="crown" /> winner</span>{/if}
            {#if hasResigned(seat)}<span class="tag quiet">resigned</span>{/if}
          </span>
          <b>{scores[seat]}</b>
          <span class="bar" aria-hidden="true">
            {#each items as { name, colour, points } (name)}
              <span style:width="{100 * share(points, seat)}%" style:background={colour}></span>
            {/each}
          </span>
        </li>
      {/each}
    </ol>

    <table class="small-print" style:--column="{ranking.length > 4 ? 34 : 48}px">
      <thead>
        <tr>
          <th scope="col">{unit} from</th>
          <!-- Six names do not fit across a phone, so a column has the face and the place of its bar. -->
          {#each ranking as seat (seat)}
            <th scope="col" class="contender" title={contenders[seat]?.name}>
              <span class="centred"><Avatar {seat} info={contenders[seat]} /></span>
              <span class="place">{placeOf(seat)}</span>
              <span class="unseen">{contenders[seat]?.name}</span>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each items as { name, colour, points } (name)}
          <tr>
            <th scope="row">
              <span class="beside breakable"><span class="key" style:background={colour}></span>{name}</span>
            </th>
            {#each ranking as seat (seat)}
              {const best = $derived(points[seat] !== 0 && points[seat] === Math.max(...points))}
              <td class={{ best }}>{points[seat]}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .scores {
    container-type: inline-size;
  }
  .halves {
    display: grid;
    gap: 10px 14px;
    align-items: start;
  }
  .bars {
    display: grid;
    gap: 2px;
  }
  li {
    display: grid;
    grid-template-columns: 22px auto minmax(0, 1fr) auto;
    gap: 2px 6px;
    align-items: center;
    padding: 3px 6px;
    border-radius: 10px;
  }
  .wins {
    background: var(--warm);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  li > .place,
  .face {
    grid-row: span 2;
  }
  .place {
    font-size: 12px;
  }
  .name {
    font-size: 15px;
    line-height: 1.15;
  }
  b {
    font-size: 18px;
    line-height: 1;
  }
  .tag {
    font-size: 13px;
    white-space: nowrap;
  }
  .won {
    color: var(--accent);
    font-weight: 650;
  }
  .bar {
    display: flex;
    grid-column: span 2;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--space);
  }
  /* Pale colours need an edge in the light theme. */
  .bar span,
  .key {
    box-shadow: inset 0 0 0 1px #0003;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 4px 0;
    border-bottom: 1px solid var(--line);
    color: var(--quiet);
    font-weight: 400;
    line-height: 1.2;
    text-align: center;
  }
  th:first-child {
    text-align: left;
    vertical-align: bottom;
  }
  .contender {
    position: relative;
    width: var(--column);
    font-size: 13px;
  }
  .best {
    color: var(--ink);
    font-weight: 700;
  }
  .key {
    flex: none;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 3px;
  }
  @container (min-width: 640px) {
    .halves {
      grid-template-columns: 1fr 1fr;
    }
  }
  :global([data-shape='flat']) li {
    padding-block: 2px;
  }
</style>
