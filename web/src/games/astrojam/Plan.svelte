<!-- The coach's line, pencilled in: the present card boldly, and each later one as a thin route with its number. -->
<script lang="ts">
  import Arrow from './Arrow.svelte';
  import { arrow, bounds, CELL, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import PieceArt from './PieceArt.svelte';
  import { routesOf } from './sketch';

  /** The later cards lie under the pieces, and the present one over them. */
  let { controls, chart, when }: { controls: Controls; chart: Chart; when: 'now' | 'later' } = $props();

  const { table, pack, plan } = $derived(controls);

  const routes = $derived.by(() => {
    const { pieces, items, objectives } = table.view;
    const things = [...pieces, ...items].map(({ space }) => chart.at(space));
    // A sign has tags on its upper corners.
    const tags = objectives.flatMap(({ goal }) => {
      const { x, y } = chart.at(pack.destination(goal.destination) ?? '');
      return [-1, 1].map((side) => ({ x: x + (side * CELL) / 2, y: y - CELL / 2 }));
    });
    return routesOf(plan, chart.at, things, tags).filter(({ isNow }) => isNow === (when === 'now'));
  });
</script>

{#each routes as { number, stroke: { verb, piece }, from, to, bow, ends } (number)}
  <g data-pencil>
    {#if when === 'now'}
      {#each ends as { x, y }, n (n)}
        <g class="ghost" transform="translate({x} {y}) scale(.8)">
          <PieceArt {piece} own={'seat' in piece && piece.seat === table.body.seat} />
        </g>
      {/each}
      {#if verb === 'swap' || verb === 'steal'}<rect {...bounds([from, to], 0.6 * CELL)} rx="26" />{/if}
      {#if verb !== 'place'}<Arrow {from} {to} {bow} colour="var(--pencil)" />{/if}
      {#if verb === 'swap'}<Arrow from={to} to={from} colour="var(--pencil)" />{/if}
    {:else if verb !== 'place'}
      {const { shaft, head } = $derived(arrow(from, to, bow, 14))}
      <g class="thin stroked"><path d={shaft} stroke-dasharray="10 11" /><path d={head} /></g>
    {/if}
  </g>
{/each}
{#each routes as { number, badge } (number)}
  {#if badge && plan.length > 1}
    <g class={when} transform="translate({badge.x} {badge.y})">
      <circle r={when === 'now' ? 23 : 19} />
      <text y="11">{number}</text>
    </g>
  {/if}
{/each}

<style>
  .ghost {
    opacity: 0.45;
  }
  rect {
    fill: none;
    stroke: var(--pencil);
    stroke-width: 6;
  }
  .thin {
    opacity: 0.6;
    stroke: var(--pencil);
    stroke-width: 4;
  }
  circle {
    fill: var(--panel);
    stroke: var(--pencil);
    stroke-width: 2.5;
  }
  text {
    fill: var(--pencil);
    font-size: 31px;
    font-weight: 650;
    text-anchor: middle;
  }
  .now circle {
    fill: var(--pencil);
    stroke: var(--panel);
    stroke-width: 4;
  }
  .now text {
    fill: var(--on-bright);
    font-weight: 750;
  }
</style>
