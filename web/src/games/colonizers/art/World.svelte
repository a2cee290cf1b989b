<!-- The world of a Resource, filling the space it is given. A settled one has a dome, and a flag in `--colour`. -->
<script lang="ts" module>
  import { at, outlined } from './draw';
  import { DOME, flag } from './props';

  const SETTLEMENT = [
    at(6, -8, outlined(flag('currentColor'), 0.7), 0.8, 8),
    at(-6.5, -6, outlined(DOME, 1), 0.8, -28),
  ];
</script>

<script lang="ts">
  import Sketch from './Sketch.svelte';
  import { worldOf } from './worlds';

  let { resource, settled = false }: { resource: string; settled?: boolean } = $props();

  const drawing = $derived(
    settled ? [at(0, 4, worldOf(resource), 0.95), at(0, 1, SETTLEMENT)] : worldOf(resource),
  );
</script>

<Sketch {drawing} across={21} />
