<!-- Every player's score, itemised: as bars, and as a table of the same figures. -->
<script lang="ts" module>
  export interface ScoreItem {
    name: string;
    colour: string;
    /** By seat. */
    points: number[];
  }
</script>

<script lang="ts">
  import type { Table } from '../lib/table.svelte';
  import Avatar from './Avatar.svelte';
  import Icon from './Icon.svelte';

  let { table, items }: { table: Table; items: ScoreItem[] } = $props();

  const scores = $derived(table.body.scores);
  const ranking = $derived([...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)));
  const top = $derived(Math.max(1, ...scores));
</script>

<ol class="bars">
  {#each ranking as seat (seat)}
    <li>
      <Avatar {seat} info={table.body.seats[seat]} />
      <span class="name">
        {table.name(seat)}
        {#if table.body.winners.includes(seat)}<span class="won"><Icon name="crown" /> winner</span>{/if}
      </span>
      <b>{scores[seat]}</b>
      <span class="bar" aria-hidden="true">
        {#each items as { name, colour, points } (name)}
          <span style:width="{(100 * Math.max(0, points[seat] ?? 0)) / top}%" style:background={colour}
          ></span>
        {/each}
      </span>
    </li>
  {/each}
</ol>

<table>
  <thead>
    <tr>
      <th scope="col">Points from</th>
      {#each ranking as seat (seat)}<th scope="col" style:color="var(--seat-{seat})">
          {table.name(seat)}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each items as { name, colour, points } (name)}
      <tr>
        <th scope="row"><span class="key" style:background={colour}></span>{name}</th>
        {#each ranking as seat (seat)}
          {const best = $derived(points[seat] !== 0 && points[seat] === Math.max(...points))}
          <td class={{ best }}>{points[seat]}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .bars {
    display: grid;
    gap: 10px;
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 2px 10px;
    align-items: center;
  }
  li > :global(:first-child) {
    grid-row: span 2;
  }
  b {
    font-size: 20px;
    line-height: 1;
  }
  .won {
    margin-left: 6px;
    color: var(--accent);
  }
  .bar {
    display: flex;
    grid-column: span 2;
    height: 12px;
    overflow: hidden;
    border-radius: 6px;
    background: var(--space);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 14px;
  }
  th,
  td {
    padding: 6px 2px;
    overflow: hidden;
    border-bottom: 1px solid var(--line);
    color: var(--quiet);
    font-weight: 400;
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  th:first-child {
    width: 118px;
    text-align: left;
  }
  .best {
    color: var(--ink);
    font-weight: 700;
  }
  .key {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 3px;
  }
</style>
