<svelte:options namespace="svg" />

<!-- The coach's line, pencilled on the sheet. -->
<script lang="ts" module>
  import type { Mark } from '../../../generated/moon';

  export interface Advised extends Mark {
    /** Of the move that makes it. A mark that only follows from a move has none. */
    number?: number;
    /** The sheet already bears it in ink. */
    isMade: boolean;
  }
</script>

<script lang="ts">
  import Inked from './Inked.svelte';
  import { frameOf, SHEET_WIDTH, type Spot } from './layout';
  import { keyOf } from './pen';

  interface Props {
    advised: Advised[];
    named: ReadonlyMap<string, Spot>;
    /** One pixel of the screen, in the sheet's units. */
    pixel: number;
  }

  let { advised, named, pixel }: Props = $props();

  const next = $derived(advised.find(({ number, isMade }) => number && !isMade));
  const radius = $derived(8 * pixel);

  /** It leaves room inside for the light of a lit spot. */
  const around = (spot: Spot) =>
    frameOf({ ...spot, width: spot.width + 4 * pixel, height: spot.height + 4 * pixel }, 30 * pixel);

  /** The lower right corner of a spot, or the edge of one that is turned. */
  function cornerOf({ x, y, width, height, angle }: Spot, what: Mark['what']) {
    // Boxes to cross stand in close rows, where only the point between four of them hides no number.
    if (what === 'cross' && !angle)
      return { x: Math.min(x + width / 2, SHEET_WIDTH - radius), y: y + height / 2 };
    const reach = (side: number) => Math.max((angle ? Math.min(width, height) : side) / 2, 15 * pixel);
    return { x: Math.min(x + reach(width), SHEET_WIDTH - radius), y: y + reach(height) - radius / 2 };
  }
</script>

<g aria-hidden="true">
  {#each advised as mark (keyOf(mark))}
    {const spot = $derived(named.get(mark.at))}
    {#if spot && !mark.isMade}
      <g data-pencil={mark.number ?? ''} data-next={mark === next ? '' : undefined}>
        <!-- It keeps the mark and its number from the very edge of the view. -->
        {#if mark.number}<rect {...frameOf(spot, 56 * pixel)} />{/if}
        {#if mark.number && mark.what !== 'line'}
          <rect class="halo" {...around(spot)} />
          <rect class="dashes" {...around(spot)} />
        {/if}
        <Inked what={mark.what} by={mark.by} {spot} pen="advice" />
      </g>
    {/if}
  {/each}
  {#each advised as mark (keyOf(mark))}
    {const spot = $derived(named.get(mark.at))}
    {#if spot && mark.number}
      {const { x, y } = $derived(cornerOf(spot, mark.what))}
      <circle cx={x} cy={y} r={radius} />
      <text {x} {y} dy="0.35em" font-size={12 * pixel}>{mark.number}</text>
    {/if}
  {/each}
</g>

<style>
  g {
    pointer-events: none;
  }

  rect {
    fill: none;
  }

  .halo {
    stroke: #fff;
    stroke-width: calc(4.5 * var(--pixel));
  }

  .dashes {
    stroke: var(--coach);
    stroke-width: calc(2.5 * var(--pixel));
    stroke-dasharray: calc(5 * var(--pixel)) calc(3 * var(--pixel));
  }

  circle {
    fill: var(--coach);
    stroke: #fff;
    stroke-width: var(--pixel);
  }

  text {
    font-weight: 700;
    text-anchor: middle;
    fill: #fff;
  }
</style>
