<!-- Draws a drawing, so that `across` and `down` from its middle are sure to show. -->
<script lang="ts">
  import { shapesOf, type Drawing } from './draw';

  let { drawing, across, down = across }: { drawing: Drawing; across: number; down?: number } = $props();
</script>

<svg class="picture stroked" viewBox="{-across} {-down} {2 * across} {2 * down}" aria-hidden="true">
  {#each shapesOf(drawing) as { d, fill, stroke, width, opacity, transform }, n (n)}
    <path {d} {fill} {stroke} stroke-width={width} {opacity} {transform} />
  {/each}
</svg>

<style>
  svg {
    color: var(--colour, var(--accent));
  }
</style>
