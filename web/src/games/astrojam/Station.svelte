<!-- The drawing of the station, with all that stands on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Arrow from './Arrow.svelte';
  import { arcOf, nearest, OUTSIDE, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Hull from './Hull.svelte';
  import Pieces from './Pieces.svelte';
  import Plan from './Plan.svelte';
  import Routes from './Routes.svelte';
  import { trailsOf } from './story';

  /** `children` lie over the pieces, and under the arrows and tags. */
  let { controls, chart, children }: { controls: Controls; chart: Chart; children: Snippet } = $props();

  const { table, pack, stage, plan } = $derived(controls);
  const outside = $derived(chart.at(OUTSIDE));
  const isBusy = $derived(stage.is === 'pick' || stage.is === 'aim' || plan.length > 0);
  const trails = $derived(isBusy ? [] : trailsOf(table.events));
</script>

<svg class="picture" viewBox="0 0 {chart.width} {chart.height}" aria-hidden="true">
  {#if table.view.outside}
    {const { x, y } = $derived(nearest(chart.spaces, outside) ?? outside)}
    <path
      class="tether stroked"
      d="M{x} {y}C{x + 110} {y + 70} {outside.x - 110} {outside.y - 70} {outside.x} {outside.y}"
    />
  {/if}
  <Hull {pack} spaces={chart.spaces} manning={table.view.round === 0} {outside} />
  {#each trails as trail, n (n)}
    {const from = $derived(chart.at(trail.from))}
    {const to = $derived(chart.at(trail.to))}
    {const colour = $derived(`var(--seat-${trail.seat})`)}
    <circle class="footprint" cx={from.x} cy={from.y} r="22" style:stroke={colour} />
    <Arrow
      {from}
      {to}
      {colour}
      bow={trail.thrown ? arcOf(from, to) : 0}
      line={trail.thrown ? 'dotted' : 'solid'}
      faint
    />
  {/each}
  <Plan {controls} {chart} when="later" />
  <Pieces {controls} {chart} />
</svg>
{@render children()}
<svg class="picture overlay" viewBox="0 0 {chart.width} {chart.height}" aria-hidden="true">
  <Routes {controls} {chart} />
  <Plan {controls} {chart} when="now" />
</svg>

<style>
  .overlay {
    z-index: 1;
    pointer-events: none;
  }
  .footprint {
    fill: none;
    opacity: 0.6;
    stroke-width: 6;
  }
  .tether {
    stroke: light-dark(#56648a, #b9b1dd);
    stroke-width: 5;
  }
</style>
