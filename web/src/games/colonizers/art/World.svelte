<!-- The world of a Resource, filling the space it is given. A settled one has its domes on top. -->
<script lang="ts">
  import { at, line } from './draw';
  import { DOME } from './props';
  import Sketch from './Sketch.svelte';
  import { worldOf } from './worlds';

  let { resource, settled = false }: { resource: string; settled?: boolean } = $props();

  // The outline holds a pale dome against a daytime sky.
  const COLONY = [line('M-12 0v-2a12 12 0 0 1 24 0v2z', '#27407c', 2.4), DOME];
  const drawing = $derived(
    settled ? [at(0, 4, worldOf(resource), 0.95), at(0, -7.5, COLONY, 0.88)] : worldOf(resource),
  );
</script>

<Sketch {drawing} across={21} />
