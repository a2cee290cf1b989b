<svelte:options namespace="svg" />

<!-- The spots that can be marked now, each with a target that a finger can hit. -->
<script lang="ts" module>
  import type { Mark } from '../../../generated/moon';

  /** By name: what a tap does, the mark that it leaves, and the Astronauts that it spends. */
  export type Lit = ReadonlyMap<string, Partial<Mark> & { label: string; spends?: number; chosen: boolean }>;
</script>

<script lang="ts">
  import Drawn from './Drawn.svelte';
  import { priceTag } from './kit';
  import { frameOf, LEAST_TARGET, SHEET_WIDTH, type Layout, type Spot } from './layout';
  import type { ValueWriter } from './text';

  interface Props {
    layout: Layout;
    lit: Lit;
    /** One pixel of the screen, in the sheet's units. */
    pixel: number;
    write: ValueWriter;
    onpress: (spot: Spot) => void;
  }

  let { layout, lit, pixel, write, onpress }: Props = $props();

  const spots = $derived(layout.spots.filter(({ name }) => lit.has(name)));
  const groups = $derived(new Map(spots.map(({ name, group }) => [group, lit.get(name)?.spends])));
  const grounds = $derived(
    layout.spots.filter(({ shape, group }) => shape === 'none' && group && groups.has(group)),
  );
  const isSought = ({ name }: Spot) => !layout.lastResort || !name.startsWith(layout.lastResort);

  /** A light lies just inside a frame, so that neighbours stay apart, and around a symbol that has none. */
  function lightOf(spot: Spot) {
    const inset = spot.shape === 'none' ? 0 : 3 * pixel;
    return frameOf({ ...spot, width: spot.width - inset, height: spot.height - inset }, 22 * pixel);
  }

  /** It stays on the sheet, where scrolling can reach all of it. */
  function targetOf(spot: Spot) {
    const side = (LEAST_TARGET + 0.5) * pixel;
    const x = Math.max(side / 2, Math.min(spot.x, SHEET_WIDTH - side / 2));
    return frameOf({ ...spot, x }, side);
  }

  function press(event: KeyboardEvent, spot: Spot) {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onpress(spot);
  }
</script>

{#each grounds as { name, group, x, y, width } (name)}
  {const spends = $derived(groups.get(group))}
  <g class="ground" data-sought>
    <circle class="rim" cx={x} cy={y} r={width / 2 + 5} />
    <circle class="ring" cx={x} cy={y} r={width / 2 + 5} />
  </g>
  {#if spends}<Drawn drawing={priceTag(spends, [x - width * 0.2, y - width / 2 - 10])} {write} />{/if}
{/each}
{#each spots as spot (spot.name)}
  <g data-sought={isSought(spot) ? '' : undefined}>
    <!-- It keeps the spot from the very edge of the view. -->
    <rect fill="none" {...frameOf(spot, 2.5 * LEAST_TARGET * pixel)} />
    <rect class="rim" {...lightOf(spot)} />
    <rect class={['ring', { washed: !spot.text && !spot.icon }]} {...lightOf(spot)} />
    <rect
      class={['target', { chosen: lit.get(spot.name)?.chosen }]}
      {...targetOf(spot)}
      data-spot={spot.name}
      role="button"
      tabindex="0"
      aria-label={lit.get(spot.name)?.label}
      onkeydown={(event) => press(event, spot)}
    />
  </g>
{/each}

<style>
  .rim,
  .ring {
    fill: none;
    pointer-events: none;
  }

  .rim {
    stroke: #04553a;
    stroke-width: calc(4 * var(--pixel));
  }

  .ring {
    stroke: #3df5a9;
    stroke-width: calc(2.2 * var(--pixel));
  }

  .ground .rim {
    stroke-width: calc(6 * var(--pixel));
  }

  .ground .ring {
    stroke-width: calc(4 * var(--pixel));
  }

  .washed {
    fill: #3df5a938;
  }

  .target {
    fill: transparent;
    outline: none;
  }

  .target:focus-visible {
    fill: #ffc85780;
    stroke: var(--focus);
    stroke-width: calc(4 * var(--pixel));
  }
</style>
