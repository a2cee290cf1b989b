<!-- A card's picture, filling its positioned parent. -->
<script lang="ts">
  import { pictureOf, type Subject } from './pictures';
  import Sketch from './Sketch.svelte';

  let { subject }: { subject: Subject } = $props();

  const { sky, drawing } = $derived(pictureOf(subject));
</script>

<span class="overlay" style:background="linear-gradient({sky.join()})">
  <Sketch {drawing} across={31} down={18} />
</span>
