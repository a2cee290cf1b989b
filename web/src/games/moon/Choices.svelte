<!-- What the cards leave open: the action of a Wild Action, or the number of an Astronaut. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import { ACTIONS, ALL_ACTIONS } from './actions';
  import type { Controls } from './controls.svelte';
  import { ACTION_ICONS } from './sheets/layout';

  let { controls }: { controls: Controls } = $props();
</script>

{#if controls.choosingWild}
  <div role="group" aria-label="Wild Action">
    {#each ALL_ACTIONS as action (action)}
      <button
        class="button action"
        aria-pressed={controls.pick.action === action}
        onclick={() => controls.tapWild(action)}
      >
        <Icon name={ACTION_ICONS[action]} size="18px" />
        {ACTIONS[action].name}
      </button>
    {/each}
  </div>
{:else if controls.numbers.length > 1}
  <div role="group" aria-label="Number to write">
    <span style:color={ACTIONS.astronaut.glow}><Icon name="astronaut" /> ±2</span>
    {#each controls.numbers as number (number)}
      <button class="button" aria-pressed={controls.number === number} onclick={() => controls.shift(number)}>
        {number}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 0 6px;
  }
  span {
    padding-right: 6px;
    font-weight: 600;
  }
  .button {
    flex: 1;
    padding: 0;
    font-size: 19px;
  }
  .action {
    flex-direction: column;
    gap: 0;
    font-size: 11px;
  }
</style>
