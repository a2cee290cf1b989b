<!-- What is drawn over the pieces: where each item is wanted, and what the chosen piece can do to others. -->
<script lang="ts">
  import { legible } from '../../lib/colours';
  import { icons } from '../../parts/icons';
  import Arrow from './Arrow.svelte';
  import { arcOf, CELL, distance, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';
  import { rowOf } from './sketch';

  const QUESTION = 'M7 8a5 5 0 1 1 8 4c-2 1.3-3 2-3 4M12 21v.1';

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
    <!-- The sign asks for its item, or to have it back. A token here would be taken for the item itself. -->
    <g transform="translate({destination.x - 42} {destination.y - 54})">
      <rect class="tag" x="-35" y="-20" width="70" height="40" rx="8" />
      <g transform="translate(-14) scale(.58)"><Glyph {look} /></g>
      <path
        class="asks stroked"
        d={controls.isStale(goal) ? icons.undo : QUESTION}
        transform="translate(4 -14) scale(1.15)"
      />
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
        from={verb === 'steal' ? other : (rowOf(table.view.pieces, own, other, chart.at)[0] ?? own)}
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
  .tag {
    fill: #1b1533;
    stroke: #fff;
    stroke-width: 2.5;
  }
  .asks {
    stroke: #fff;
    stroke-width: 3.2;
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
