<!-- What lies under the prompt on a phone. On its side, the sheet has the whole height, and the rest is here. -->
<script lang="ts">
  import { shape } from '../../lib/shape';
  import Bar from './Bar.svelte';
  import Cards from './Cards.svelte';
  import Choices from './Choices.svelte';
  import type { Controls } from './controls.svelte';
  import MissionGauges from './MissionGauges.svelte';

  /** It is `crowded` by a note or the coach. */
  let { controls, crowded }: { controls: Controls; crowded: boolean } = $props();

  const { table } = $derived(controls);
  const hasRoom = $derived(!crowded && table.live);
</script>

<Choices {controls} />
{#if !table.view.result}<Cards {controls} />{/if}
{#if shape.current === 'flat'}
  <Bar {controls} missions={!hasRoom} />
  {#if hasRoom}<MissionGauges {controls} worded />{/if}
{/if}
