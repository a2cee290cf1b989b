<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from './Caption.svelte';
  import Glyph from './Glyph.svelte';
  import type { Point } from './kit';
  import { PAPER } from './layout';

  /** The stored Astronauts that it takes to reach a lit space. */
  let { astronauts, x, y }: Point & { astronauts: number } = $props();
</script>

<g aria-hidden="true">
  <rect
    x={x - 42}
    y={y - 20}
    width="84"
    height="40"
    rx="20"
    fill={PAPER.astronaut}
    stroke="#fff"
    stroke-width="3"
  />
  <Caption text="−{astronauts}" x={x - 16} {y} size={29} colour="#fff" />
  <Glyph name="astronaut" x={x + 19} {y} size={30} colour="#fff" />
</g>
