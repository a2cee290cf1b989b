<svelte:options namespace="svg" />

<script lang="ts">
  import { upTo } from './kit';
  import { SHEET_WIDTH } from './layout';

  let { height }: { height: number } = $props();

  // Steps of irrational size scatter points evenly, without a pattern that the eye finds.
  const star = (n: number) => ({
    cx: ((n * n * 0.7548777) % 1) * SHEET_WIDTH,
    cy: ((n * 0.618034) % 1) * height,
    r: 1 + (n % 4) * 0.5,
  });
</script>

<g fill="#fff" opacity="0.6">
  {#each upTo(90) as n (n)}<circle {...star(n)} />{/each}
</g>
