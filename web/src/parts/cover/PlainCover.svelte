<!-- For a box that has no cover of its own: its icon over a planet in its hue. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Box } from '../box';
  import Sign from './Sign.svelte';
  import Sky from './Sky.svelte';

  let { box }: { box: Box } = $props();

  const tone = (lightness: number, turn = 0) => `oklch(${lightness} 0.1 ${box.hue + turn})`;
</script>

<Sky top="#0e1330" bottom={tone(0.42)} />
<circle cx="200" cy="88" r="72" fill="none" stroke="#fff6" stroke-dasharray="4 6" />
<circle cx="264" cy="55" r="11" fill={tone(0.8, 130)} />
<circle cx="200" cy="88" r="48" fill={tone(0.84)} />
<Sign name={box.icon} x={200} y={88} size={58} colour={tone(0.28)} />
<circle cx="200" cy="760" r="596" fill={tone(0.6)} stroke="#fff3" stroke-width="10" />
