<!-- Legacies and Event cards, each with what it does. They are spans, since a button may hold them. -->
<script lang="ts">
  import type { Holding } from '../../../generated/moon';
  import Icon from '../../../parts/Icon.svelte';

  let { held, lost = [] }: { held: Holding[]; lost?: Holding[] } = $props();
</script>

{#each held as { name, rule, story }, n (n)}
  <span class="holding">
    <span class={['card centred', story ? 'event' : 'legacy']}>
      <Icon name={story ? 'sparkles' : 'cards'} size="16px" />
    </span>
    <span>
      <b>{name}{story ? '' : ':'}</b> <span class="quiet">{story ? '(Event card): ' : ''}{rule}</span>
    </span>
  </span>
{/each}
{#each lost as { name }, n (n)}
  <span class="holding">
    <span class="card lost centred quiet"><Icon name="close" size="14px" /></span>
    <span><b>{name}</b> <span class="quiet">comes to an end.</span></span>
  </span>
{/each}

<style>
  .holding {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    align-items: center;
    font-size: 14px;
    line-height: 1.2;
  }
  .card {
    width: 22px;
    height: 29px;
    border: 1.5px solid;
    border-radius: 5px;
    background: color-mix(in srgb, currentColor 14%, transparent);
  }
  .event {
    color: var(--accent);
  }
  .legacy {
    color: var(--sky);
  }
  .lost {
    border-style: dashed;
    background: none;
  }
</style>
