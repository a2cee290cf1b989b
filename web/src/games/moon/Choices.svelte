<!-- What the cards leave open: how to read a campaign’s card, a Wild Action, or an Astronaut’s number. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import { ACTIONS, ALL_ACTIONS, colourOf, named, numeral } from './actions';
  import type { Controls } from './controls.svelte';
  import { ACTION_ICONS } from './sheets/layout';

  let { controls }: { controls: Controls } = $props();
</script>

{#if controls.readings.length > 0}
  <div class="readings beside" role="group" aria-label="Ways to read the cards">
    {#each controls.readings as { move, action: { combination } } (move)}
      <button
        class="button action spot lit"
        aria-label={named(combination)}
        onclick={() => controls.selection.play({ move })}
      >
        <b class="beside" style:color={colourOf(combination.action)}>
          {numeral(combination.number)}<Icon name={ACTION_ICONS[combination.action]} size="18px" />
        </b>
        {ACTIONS[combination.action].name}
      </button>
    {/each}
  </div>
{:else if controls.choosingWild}
  <div class="wild beside" role="group" aria-label="Wild Action">
    {#each ALL_ACTIONS as action (action)}
      {const chosen = $derived(controls.pick.action === action)}
      <button
        class={[
          'button action spot',
          { chosen, lit: !chosen && controls.fits({ ...controls.pick, action }) },
        ]}
        aria-pressed={chosen}
        onclick={() => controls.tapWild(action)}
      >
        <Icon name={ACTION_ICONS[action]} size="18px" />
        {ACTIONS[action].name}
        <Pencil numbers={controls.selection.pencilAt({ action })} />
      </button>
    {/each}
  </div>
{:else if controls.numbers.length > 1}
  <div class="beside" role="group" aria-label="Number to write">
    <span style:color={colourOf('astronaut')}><Icon name="astronaut" /> ±2</span>
    {#each controls.numbers as number (number)}
      <button class="button" aria-pressed={controls.number === number} onclick={() => controls.shift(number)}>
        {number}
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 6px;
    padding: 5px 6px 0;
  }
  span {
    white-space: nowrap;
    font-weight: 600;
  }
  .button {
    position: relative;
    flex: 1;
    min-width: 32px;
    min-height: 38px;
    padding: 0;
    font-size: 19px;
  }
  .readings {
    flex-wrap: wrap;
  }
  .readings .button {
    flex-basis: 15%;
  }
  b {
    gap: 2px;
    font-size: 17px;
  }
  .action {
    flex-direction: column;
    gap: 0;
    font-size: 11px;
    line-height: 1.2;
  }
  :global([data-shape='wide']) {
    div {
      padding: 0;
    }
    .wild {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>
