<script lang="ts">
  import Colony from './Colony.svelte';
  import type { Controls } from './controls.svelte';
  import Market from './Market.svelte';

  let { controls }: { controls: Controls } = $props();

  const { players } = $derived(controls.table.view);
  const viewer = $derived(controls.table.body.seat);
  /** In the order of play, with the viewer last: next to its hand, and after the colony to its right. */
  const seats = $derived(players.map((_, n) => (n + (viewer ?? -1) + 1) % players.length));
</script>

<div class="table">
  <Market {controls} />
  <div class="colonies">
    {#each seats as seat (seat)}
      {const player = $derived(players[seat])}
      {#if player}<div class="place"><Colony {controls} {seat} {player} /></div>{/if}
    {/each}
  </div>
</div>

<style>
  .table {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 4px;
    min-height: 100%;
  }
  .colonies {
    display: grid;
    grid-auto-rows: minmax(74px, 1fr);
    gap: 4px;
  }
  @media (min-width: 900px) {
    .table,
    .colonies {
      gap: 10px;
    }
    .colonies {
      grid-template-columns: 1fr 1fr;
    }
    .colonies > :last-child:nth-child(odd) {
      grid-column: span 2;
    }
  }
</style>
