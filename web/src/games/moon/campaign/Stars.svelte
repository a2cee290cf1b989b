<!-- A number of stars. -->
<script lang="ts">
  import { counted } from '../../../lib/story';
  import Icon from '../../../parts/Icon.svelte';

  let { count }: { count: number } = $props();
</script>

<b role="img" aria-label={counted(count, 'star')}>{count}<Icon name="star" size="1.05em" /></b>

<style>
  b {
    display: inline-flex;
    gap: 1px;
    align-items: center;
    color: var(--accent);
  }
  b :global(path) {
    fill: light-dark(#ffc83d, #ffc857);
  }
</style>
