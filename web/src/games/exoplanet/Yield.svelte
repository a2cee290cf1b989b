<!-- What a module does to production, in symbols, with the greatest gain first. -->
<script lang="ts">
  import type { Levels } from '../../generated/exoplanet';
  import { legible } from '../../lib/colours';
  import Icon from '../../parts/Icon.svelte';
  import { amounts, LOOKS, signed } from './pack';

  let { production }: { production: Levels } = $props();

  const changes = $derived(amounts(production).toSorted((a, b) => b.amount - a.amount));
</script>

<span class="yield">
  {#each changes as { resource, amount } (resource)}
    <span class="beside" style:color={legible(LOOKS[resource].colour)}>
      {signed(amount)}<Icon name={LOOKS[resource].icon} size="0.95em" />
    </span>
  {:else}
    <span>+0</span>
  {/each}
</span>

<style>
  .yield {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.12em;
    justify-content: center;
    font-weight: 700;
    letter-spacing: -0.04em;
    white-space: nowrap;
  }
  .yield :global(svg) {
    stroke-width: 2.6;
  }
</style>
