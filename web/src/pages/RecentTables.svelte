<!-- The way back to the tables at which this browser holds a seat. -->
<script lang="ts">
  import { boxOf } from '../games/shelf';
  import type { TableBody } from '../generated/api';
  import { tableApi } from '../lib/api';
  import { heldSeats } from '../lib/memory.svelte';

  const SHOWN = 4;

  const requests = heldSeats()
    .slice(0, SHOWN)
    .map(({ table, token }) => tableApi(table, token).get());
  const reachable = Promise.allSettled(requests).then((answers) =>
    answers.flatMap((answer) => (answer.status === 'fulfilled' ? [answer.value] : [])),
  );

  function status({ over, started, due, seat }: TableBody): string {
    if (over) return 'Finished';
    if (!started) return 'Waiting for players';
    return seat !== null && due.includes(seat) ? 'Your move' : 'In play';
  }
</script>

{#await reachable then tables}
  {#if tables.length > 0}
    <h2>Your latest tables</h2>
    <ul class="tables">
      {#each tables as table (table.id)}
        <li>
          <a class="panel" href="/t/{table.id}">
            <b>{boxOf(table.game)?.name}</b>
            <span class="status">{status(table)}</span>
            <span class="names quiet">{table.seats.map((seat) => seat.name ?? 'free seat').join(', ')}</span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
{/await}

<style>
  h2 {
    margin-top: 10px;
    font-size: 19px;
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 12px;
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: 10px 12px;
    color: inherit;
    text-decoration: none;
  }
  .status {
    color: var(--accent);
    font-size: 14px;
  }
  .names {
    grid-column: span 2;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
