<!-- The coach's line over the base: walks as numbered arrows, and Modules as ghosts on their pads. -->
<script lang="ts">
  import type { Cell } from '../../generated/exoplanet';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Grid } from './layout';
  import { usePack } from './pack';
  import Picture from './Picture.svelte';
  import type { Sketch, Walk } from './sketch';

  let { sketch, grid }: { sketch: Sketch; grid: Grid } = $props();

  const pack = usePack();

  /** An arrow bows to its left, so that the way there and the way back lie apart. */
  function arrowOf({ from, to }: Walk): { shaft: string; head: string; middle: Cell } {
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const east = (to.x - from.x) / length;
    const south = (to.y - from.y) / length;
    const at = (along: number, left: number): Cell => ({
      x: from.x + east * along + south * left,
      y: from.y + south * along - east * left,
    });
    const path = (...points: Cell[]) => points.map(({ x, y }) => `${x} ${y}`).join(' ');
    return {
      shaft: `M${path(at(0, 0.05))}Q${path(at(length / 2, 0.7), at(length - 0.1, 0.17))}`,
      head: `M${path(at(length + 0.03, 0.02), at(length - 0.02, 0.29), at(length - 0.23, 0.1))}z`,
      middle: at(length / 2 - 0.04, 0.42),
    };
  }
</script>

{#each sketch.ghosts as { number, card, cell } (number)}
  {const { drawing, look } = $derived(pack.card(card))}
  <div class="place" style={grid.place(cell)}>
    <span class="ghost" data-pencil>
      <span class="faint"><Picture {drawing} colour={look.colour} /></span>
      <Pencil numbers={String(number)} />
    </span>
  </div>
{/each}
<svg class="picture overlay" viewBox={grid.viewBox} aria-hidden="true" data-glaze>
  {#each sketch.walks as walk (walk.number)}
    {const { shaft, head } = $derived(arrowOf(walk))}
    <g data-pencil>
      <path class="halo stroked" d={shaft} />
      <path class="shaft stroked" d={shaft} />
      <path class="head" d={head} />
    </g>
  {/each}
</svg>
{#each sketch.walks as walk (walk.number)}
  <div class="place centred" style={grid.place(arrowOf(walk).middle)}>
    <b class="filled" data-pencil><span class="unseen">Coach’s move </span>{walk.number}</b>
  </div>
{/each}

<style>
  .place,
  svg {
    position: absolute;
    z-index: 2;
    pointer-events: none;
  }
  .ghost {
    position: absolute;
    inset: 15%;
    border-radius: 16%;
  }
  .faint {
    position: absolute;
    inset: 6%;
    opacity: 0.7;
  }
  .halo {
    stroke: var(--panel);
    stroke-width: 0.12;
  }
  .shaft {
    stroke: var(--pencil);
    stroke-width: 0.06;
    stroke-dasharray: 0.08 0.1;
  }
  .head {
    fill: var(--pencil);
    stroke: var(--panel);
    stroke-width: 0.05;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  b {
    --colour: var(--pencil);
    min-width: 17px;
    border-radius: 9px;
    font-size: 12px;
    line-height: 17px;
    text-align: center;
  }
</style>
