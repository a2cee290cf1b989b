<svelte:options namespace="svg" />

<!-- Rings what a lesson's page is about. -->
<script lang="ts">
  import type { Box } from './drawing';
  import { SHEET_WIDTH } from './layout';

  /** `pixel` is one pixel of the screen, in the sheet's units. */
  let { boxes, pixel }: { boxes: Box[]; pixel: number } = $props();

  /** It leaves room inside for the light of a lit spot, and stays on the sheet. */
  function around([left, top, width, height]: Box) {
    const gap = 4 * pixel;
    const x = Math.max(left - gap, gap / 2);
    const y = Math.max(top - gap, gap / 2);
    const right = Math.min(left + width + gap, SHEET_WIDTH - gap / 2);
    return { x, y, width: right - x, height: top + height + gap - y, rx: 2 * gap };
  }
</script>

{#each boxes as box (box.join())}
  <rect class="halo" {...around(box)} />
  <rect class="ring" {...around(box)} data-subject />
{/each}

<style>
  rect {
    fill: none;
    pointer-events: none;
  }

  .halo {
    stroke: #fff;
    stroke-width: calc(5.5 * var(--pixel));
  }

  .ring {
    stroke: #f56a00;
    stroke-width: calc(3 * var(--pixel));
  }
</style>
