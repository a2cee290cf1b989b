<svelte:options namespace="svg" />

<script lang="ts">
  import type { Spot } from './layout';
  import { strokes, type Pen, type Written } from './pen';

  interface Props {
    what: Written;
    spot: Pick<Spot, 'name' | 'x' | 'y' | 'width' | 'height' | 'angle'>;
    pen?: Pen;
    /** Colours in the shape of the first stroke. */
    fill?: string;
  }

  let { what, spot, pen = 'ink', fill }: Props = $props();

  const angle = $derived(typeof what === 'number' ? 0 : (spot.angle ?? 0));
  const straight = $derived(what === 'line' || what === 'cut');
  const full = $derived(straight ? 8 : Math.min(6.5, 2 + Math.min(spot.width, spot.height) / 19));
  const weight = $derived(pen === 'advice' && !straight ? 0.7 * full : full);
</script>

<g
  class={['stroked', pen, { straight }]}
  data-ink
  transform="translate({spot.x} {spot.y}) rotate({angle})"
  stroke-width={weight}
>
  {#each strokes(what, spot.width, spot.height, spot.name) as d, order (d)}
    {#if pen !== 'pencil' && !fill}<path
        class="halo"
        {d}
        pathLength="1"
        stroke-width={weight + 4}
        style:--order={order}
      />{/if}
    <path
      {d}
      pathLength={pen === 'advice' ? undefined : 1}
      style:--order={order}
      style:fill={order === 0 ? fill : undefined}
    />
  {/each}
</g>

<style>
  g {
    stroke: #15309a;
    pointer-events: none;
    transition: stroke 0.6s;
  }

  .fresh {
    stroke: #b8146e;
  }

  .pencil {
    stroke: #4d5672;
  }

  .advice {
    stroke: var(--coach);
  }

  /* Faint and broken, like a letter to be traced, so that it cannot pass for ink. */
  .advice path:not(.halo) {
    stroke-opacity: 0.68;
    stroke-dasharray: 9 4;
    stroke-linecap: butt;
  }

  /* Keeps ink readable where it strays onto a dark backdrop. */
  .halo {
    stroke: #fbf8efb0;
  }

  .fresh path {
    stroke-dasharray: 1 2;
    animation: write 0.18s calc(var(--order) * 0.16s) ease-in-out backwards;
  }

  @keyframes write {
    from {
      stroke-dashoffset: 1.05;
    }
  }
</style>
