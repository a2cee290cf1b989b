<!-- Two parts of a page: one above the other on an upright phone, and else side by side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { first, second }: { first: Snippet; second: Snippet } = $props();
</script>

<div class="columns">
  <div>{@render first()}</div>
  <div>{@render second()}</div>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    align-content: start;
  }
  :global(:is([data-shape='flat'], [data-shape='wide'])) .columns {
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 16px;
  }
</style>
