<!-- A small map that shows which part of the station is on screen. A tap shows all of it, or comes close again. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import type { Camera } from './camera.svelte';
  import type { Controls } from './controls.svelte';
  import { tiles } from './fittings';
  import { cropped } from './framing';

  interface Props {
    controls: Controls;
    camera: Camera;
    showsAll: boolean;
    onclick: () => void;
  }

  let { controls, camera, showsAll, onclick }: Props = $props();

  const { table, pack, plan } = $derived(controls);
  const { chart } = $derived(camera);
  const label = $derived(showsAll ? 'Zoom in' : 'Show the whole station');
</script>

<button class="overview" aria-label={label} title={label} data-repeats {onclick}>
  <svg class="picture" viewBox="0 0 {chart.width} {chart.height}" aria-hidden="true">
    {#each pack.content.boards as board (board.id)}
      {const own = $derived(chart.spaces.filter(({ space }) => pack.space(space).board === board))}
      <path class="room" d={tiles(own, 102)} fill={pack.board(board.id).colour} />
    {/each}
    {#each controls.crewOf(table.body.seat).map(chart.at) as { x, y }, n (n)}
      <circle cx={x} cy={y} r="66" />
    {/each}
    {#each plan as { number, stroke } (number)}
      {#if stroke}
        {const from = $derived(chart.at(stroke.from))}
        {const to = $derived(chart.at(stroke.to))}
        <path class="route stroked" d="M{from.x} {from.y}L{to.x} {to.y}" />
      {/if}
    {/each}
    {#if !showsAll}<rect {...cropped(camera.window, chart)} rx="60" />{/if}
  </svg>
  <!-- Moves are worded by the compass. -->
  <svg class="compass stroked" viewBox="0 0 15 11" aria-hidden="true">
    <path d="M1.5 9.5V2l5 7.5V2M11.5 10V1.5M9 4l2.5-2.5L14 4" />
  </svg>
  <span class="lens centred"><Icon name={showsAll ? 'magnify' : 'shrink'} size="13px" /></span>
</button>

<style>
  .overview {
    position: relative;
    grid-area: map;
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: light-dark(#f2f8ff, #0e0920);
  }
  svg.picture {
    position: absolute;
    inset: 2px;
    width: calc(100% - 4px);
    height: calc(100% - 4px);
  }
  .room {
    fill-opacity: 0.7;
  }
  circle {
    fill: var(--ink);
  }
  .route {
    stroke: var(--pencil);
    stroke-width: 60;
  }
  rect {
    fill: light-dark(#0001, #fff2);
    stroke: var(--ink);
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
  .compass {
    position: absolute;
    bottom: 2px;
    left: 2px;
    width: 14px;
    stroke: var(--ink);
    stroke-width: 1.3;
  }
  .lens {
    position: absolute;
    right: 1px;
    bottom: 1px;
    border-radius: 50%;
    background: inherit;
  }
</style>
