<!-- What is drawn over the pieces: where each item is wanted, and what the chosen piece can do to others. -->
<script lang="ts">
  import { legible } from '../../lib/colours';
  import Arrow from './Arrow.svelte';
  import { arcOf, CELL, distance, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';

  let { controls, chart }: { controls: Controls; chart: Chart } = $props();

  const { table, pack, stage, focus, plan } = $derived(controls);
  const pointed = $derived(controls.selection.chosen[0] ?? controls.hovered);
</script>

{#each table.view.objectives as { goal, visited } (goal.destination)}
  {const [item, destination, condition] = $derived(controls.placesOf(goal).map(chart.at))}
  {const look = $derived(pack.item(goal.task))}
  {const isFocus = $derived(goal.destination === focus?.destination && plan.length === 0)}
  {#if item && destination}
    {#if isFocus && distance(item, destination) > CELL && stage.is !== 'aim' && !table.advised}
      <Arrow
        from={item}
        to={destination}
        colour={legible(look.colour)}
        bow={arcOf(item, destination)}
        line="dotted"
      />
    {/if}
    <!-- The Destination calls for its item. -->
    <g transform="translate({destination.x - 47} {destination.y - 47})">
      <path class="bubble" d="M26 26H0A26 26 0 1 1 26 0z" />
      <g transform="scale(.54)"><Glyph {look} token /></g>
    </g>
  {/if}
  {#if isFocus && condition}
    <g class={['condition', { visited }]} transform="translate({condition.x} {condition.y})">
      <rect class="around" x="-63" y="-63" width="126" height="126" rx="22" />
      <!-- The objective says the same. -->
      <g transform="translate(56 56)" data-fine-print>
        <circle r="25" />
        {#if visited}
          <path class="stroked" d="m-11 1 8 8 14-17" />
        {:else}
          <text y="10">+{pack.content.numbers.condition_points}</text>
        {/if}
      </g>
    </g>
  {/if}
{/each}

{#if stage.is === 'aim' && plan.length === 0}
  {#each controls.deeds as { move, action: { verb, space } } (move)}
    {const own = $derived(chart.at(stage.piece))}
    {const other = $derived(chart.at(space))}
    {const isPointed = $derived(space === pointed)}
    {#if verb === 'throw'}
      <Arrow
        from={own}
        to={other}
        colour="var(--{isPointed ? 'ink' : 'lit'})"
        bow={arcOf(own, other)}
        line="dotted"
      />
    {:else if (isPointed || table.advised) && verb !== 'send'}
      <Arrow
        from={verb === 'steal' ? other : own}
        to={verb === 'steal' ? own : other}
        colour="var(--{isPointed ? 'ink' : 'lit'})"
      />
    {/if}
  {/each}
{/if}

{#each controls.deeds as { move, action: { space, points, verb } } (move)}
  {#if points !== null && stage.is === 'aim'}
    {const { x, y } = $derived(chart.at(verb === 'steal' ? stage.piece : space))}
    <g class="points" transform="translate({x + 47} {y - 47})">
      <circle r="25" />
      <text y="10">+{points}</text>
    </g>
  {/if}
{/each}

<style>
  .points {
    fill: var(--lit);
  }
  .bubble {
    fill: #fff;
    stroke: #140d22;
    stroke-width: 3;
  }
  .condition {
    fill: var(--accent);
  }
  .around {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 16 10;
    stroke-width: 6;
  }
  .visited .around {
    stroke-dasharray: none;
  }
  .condition path {
    stroke: var(--on-bright);
    stroke-width: 6;
  }
  text {
    fill: var(--on-bright);
    font-size: 31px;
    font-weight: 750;
    text-anchor: middle;
  }
</style>
