<!-- The story so far, with the captains' orders. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import { lookOf } from './looks';
  import type { Voyage } from './voyage.svelte';

  let { voyage }: { voyage: Voyage } = $props();

  const { table, view, path } = $derived(voyage);
</script>

{#each path as id (id)}
  {const { title, opening, episode } = $derived(voyage.chapter(id))}
  {const { colour, icon } = $derived(lookOf(episode?.adventure))}
  {const entry = $derived(view.logbook.find(({ chapter }) => chapter === id))}
  <section class="story">
    <h3 class="beside">
      <span class="sign centred" style:background={colour}><Icon name={icon} size="19px" /></span>
      {title}
    </h3>
    <p>{opening}</p>
    {#if entry && episode}
      <p>{(entry.success ? episode.success : episode.failure).story} {episode.question}</p>
      {#if entry.choice && episode.question}
        <p class="order breakable">
          <Icon name="crown" />
          {table.name(entry.captain)}: “{voyage.choice(entry.choice)?.text}.”
        </p>
      {/if}
    {:else if episode}
      <p class="order"><Icon name="flag" /> Goal: {episode.goal}.</p>
    {/if}
  </section>
{/each}

<style>
  section {
    display: grid;
    gap: 8px;
  }
  h3 {
    gap: 8px;
  }
  .sign {
    flex: none;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    color: #10142a;
  }
  .order {
    color: var(--accent);
  }
</style>
