<!-- The lid of a game's box. It shows the whole picture in any shape, and the picture's surroundings fill the rest. -->
<script lang="ts">
  import type { Box } from './box';
  import PlainCover from './cover/PlainCover.svelte';

  let { box }: { box: Box } = $props();
</script>

<svg class="picture" viewBox="0 0 400 200" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#if box.cover}<box.cover />{:else}<PlainCover {box} />{/if}
</svg>
