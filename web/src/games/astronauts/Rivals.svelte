<!-- The rivals, side by side. Where they are too narrow to tap into, the one that has targets opens up. -->
<script lang="ts">
  import Colony from './Colony.svelte';
  import type { Controls } from './controls.svelte';
  import Outpost from './Outpost.svelte';

  /** The width in which a colony's supplies and buildings are large enough to tap. */
  const ROOMY = 250;

  let { controls, seats }: { controls: Controls; seats: number[] } = $props();
  let width = $state(0);
  let preferred = $state<number>();

  const isRoomy = $derived(seats.length === 1 || width / seats.length >= ROOMY);
  const targets = $derived(isRoomy ? [] : seats.filter((seat) => controls.hasTargets(seat)));
  const open = $derived(targets.find((seat) => seat === preferred) ?? targets[0]);

  function tap(seat: number): void {
    if (!targets.includes(seat)) return controls.tapPlayer(seat);
    controls.selection.clear();
    preferred = seat;
  }
</script>

<div class="rivals" bind:clientWidth={width}>
  {#each seats as seat (seat)}
    {const player = $derived(controls.table.view.players[seat])}
    {const isFull = $derived(isRoomy || seat === open)}
    {const isSlim = $derived(!isFull && open !== undefined)}
    <div class={{ slim: isSlim }}>
      {#if isFull}
        <Colony {controls} {seat} />
      {:else if player}
        <Outpost
          {controls}
          {seat}
          {player}
          {isSlim}
          hasTargets={targets.includes(seat)}
          onclick={() => tap(seat)}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .rivals {
    position: relative;
    display: flex;
    gap: 4px;
    justify-content: center;
    height: var(--rivals-height);
  }
  .rivals > div {
    flex: 1 1 0;
    min-width: 0;
    max-width: 520px;
  }
  .rivals > .slim {
    flex: 0 0 58px;
  }
  :global([data-shape='wide']) .rivals {
    gap: 22px;
  }
</style>
