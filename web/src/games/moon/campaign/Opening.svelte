<!-- The start of a chapter. -->
<script lang="ts">
  import Dialog from '../../../parts/Dialog.svelte';
  import Brief from './Brief.svelte';
  import type { Voyage } from './voyage.svelte';

  let { voyage, adventure, onclose }: { voyage: Voyage; adventure: string; onclose: () => void } = $props();
</script>

<Dialog title={voyage.chapter().title} {onclose}>
  <Brief {voyage} {adventure} />
  {#snippet foot()}<button class="button primary" onclick={onclose}>To the sheet</button>{/snippet}
</Dialog>
