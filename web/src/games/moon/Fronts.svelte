<!-- The Battle: a player's two sheets, and how each stands. A tap lays that one on the table. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import { signed } from './sheets/text';
  import type { Viewpoint } from './viewpoint.svelte';

  let { controls }: { controls: Viewpoint } = $props();
</script>

<div role="group" aria-label="Sheets">
  {#each controls.fronts as front (front.number)}
    {const { number, hand, own, rival } = $derived(front)}
    <button
      class="panel"
      aria-pressed={controls.front?.number === number}
      onclick={() => controls.turnTo(number)}
    >
      <span class="beside">
        <b class="hand">{hand}</b>
        {#if own.active && !controls.table.body.over}
          <span class="active"><Icon name="flag" /><span class="unseen">in play</span></span>
        {/if}
        <b class="score">{signed(own.score)}{rival.by === 'astra' ? '' : `:${signed(rival.score)}`}</b>
      </span>
      <span class="quiet clipped" data-abridged>with {controls.nameOf(rival.by)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 4px 6px 6px;
    border-radius: 8px;
    font-size: 13px;
    line-height: 1.2;
    text-align: left;
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }
  .active {
    position: relative;
    margin-left: 2px;
    color: var(--accent);
  }
  .score {
    margin-left: auto;
  }
</style>
