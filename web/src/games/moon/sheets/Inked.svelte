<svelte:options namespace="svg" />

<!-- A mark of the view, as its spot has it drawn. -->
<script lang="ts">
  import type { Mark } from '../../../generated/moon';
  import Handwriting from './Handwriting.svelte';
  import type { Spot } from './layout';
  import { insigniaOf, type Pen } from './pen';

  interface Props extends Pick<Mark, 'what' | 'by'> {
    spot: Spot;
    pen: Pen;
    /** Where an insignia stands among two that share a flag: −1 or 1. */
    beside?: number;
  }

  let { what, by = 0, spot, pen, beside = 0 }: Props = $props();
</script>

{#if what === 'insignia'}
  {const size = $derived(Math.min(spot.width, spot.height) * (beside === 0 ? 0.8 : 0.66))}
  <!-- The seats' bright colours stand out against the ink. -->
  <g class="night">
    <Handwriting
      what={insigniaOf(by)}
      spot={{ ...spot, x: spot.x + (beside * spot.width) / 4, width: size, height: size }}
      fill={pen === 'advice' ? '#fff' : `var(--seat-${by === 'astra' ? 1 : by})`}
      {pen}
    />
  </g>
{:else if what === 'cross' && spot.infectable}
  <Handwriting what="blot" {spot} fill={pen === 'advice' ? '#fff' : '#9fd13c'} {pen} />
{:else}
  <Handwriting {what} {spot} {pen} />
{/if}
