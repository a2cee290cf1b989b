<!-- The Event card in force, if there is one. -->
<script lang="ts">
  import { counted } from '../../../lib/story';
  import Icon from '../../../parts/Icon.svelte';
  import type { Voyage } from './voyage.svelte';

  let { voyage }: { voyage: Voyage } = $props();

  const { event } = $derived(voyage);
</script>

{#if event}
  <p class="small-print" role="status">
    <b><Icon name="sparkles" /> {event.name}.</b>
    {event.rule} <b>{counted(event.turnsLeft, 'turn')} left.</b>
  </p>
{/if}

<style>
  p {
    padding: 5px 9px;
    border: 1px solid var(--accent);
    border-radius: 10px;
    background: var(--warm);
  }
  b {
    color: var(--accent);
  }
</style>
