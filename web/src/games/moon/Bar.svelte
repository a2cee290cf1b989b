<!-- On a phone, one line for the players, the missions and The Battle's other sheet. Each is a tap from its whole. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Strip from './campaign/Strip.svelte';
  import type { Controls } from './controls.svelte';
  import MissionGauges from './MissionGauges.svelte';
  import Players from './Players.svelte';
  import Tools from './Tools.svelte';

  let { controls, missions = true }: { controls: Controls; missions?: boolean } = $props();

  const { front, fronts, voyage } = $derived(controls);
  const other = $derived(fronts.find(({ number }) => number !== front?.number));
  /** A tap on the player's own score opens the scores too. */
  const isFull = $derived(missions && !!(front ?? voyage));
</script>

<div class="bar beside">
  <Players {controls} compact />
  {#if missions}<MissionGauges {controls} />{/if}
  {#if front && other}
    <button
      class="front"
      aria-label="{front.hand} sheet, with {controls.nameOf(front.rival.by)}. See the other"
      onclick={() => controls.turnTo(other.number)}
    >
      <Icon name="swap" size="16px" />{front.hand}
    </button>
  {/if}
  {#if voyage}<Strip {voyage} />{/if}
  <Tools {controls} scores={!isFull} />
</div>

<style>
  .bar {
    flex: none;
    grid-area: top;
    gap: 2px;
    height: 38px;
    padding-left: 2px;
    background: var(--panel);
  }
  .front {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 38px;
    height: 34px;
    border-radius: 8px;
    font-size: 11px;
    font-weight: 600;
    line-height: 1.2;
    background: var(--raised);
  }
</style>
