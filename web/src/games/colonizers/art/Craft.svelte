<!-- A Ship in flight, filling the space it is given. -->
<script lang="ts">
  import { outlined } from './draw';
  import { craftOf } from './flight';
  import Sketch from './Sketch.svelte';

  let { ship }: { ship: string } = $props();
</script>

<Sketch drawing={outlined(craftOf(ship), 1.3)} across={30} down={18} />
