<!-- The campaign so far: its map, its story and its standings. -->
<script lang="ts">
  import Dialog from '../../../parts/Dialog.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import ScoreBars from '../../../parts/ScoreBars.svelte';
  import Chart from './Chart.svelte';
  import Holdings from './Holdings.svelte';
  import type { Tab, Voyage } from './voyage.svelte';

  const TABS: Tab[] = ['Map', 'Story', 'Standings'];

  let { voyage, onclose }: { voyage: Voyage; onclose: () => void } = $props();

  const { table, view, contenders, starItems } = $derived(voyage);
</script>

<Dialog title="Logbook" {onclose}>
  <div class="tabs">
    {#each TABS as tab (tab)}
      <button class="button" aria-pressed={voyage.open === tab} onclick={() => (voyage.open = tab)}>
        {tab}
      </button>
    {/each}
  </div>
  {#if voyage.open === 'Map'}
    <Chart {voyage} />
  {:else if voyage.open === 'Story'}
    {#each voyage.path as id (id)}
      {const { title, opening, episode } = $derived(voyage.chapter(id))}
      {const entry = $derived(view.logbook.find(({ chapter }) => chapter === id))}
      <section>
        <h3>{title}</h3>
        <p>{opening}</p>
        {#if entry && episode}
          <p>{(entry.success ? episode.success : episode.failure).story} {episode.question}</p>
          {#if entry.choice && episode.question}
            <p class="order">
              <Icon name="crown" />
              {table.name(entry.captain)}: “{voyage.choice(entry.choice)?.text}.”
            </p>
          {/if}
        {:else if episode}
          <p class="order"><Icon name="flag" /> Goal: {episode.goal}.</p>
        {/if}
      </section>
    {/each}
    {#if view.held.length > 0}
      <section>
        <h3>What you carry</h3>
        <Holdings held={voyage.holdings(view.held)} />
      </section>
    {/if}
  {:else}
    <ScoreBars {table} items={starItems} {contenders} unit="Stars" />
    <p class="quiet">
      {table.name(view.captain)} is captain. Later adventures award more stars. The most stars win the campaign,
      and the points of all adventures break a tie.
    </p>
  {/if}
</Dialog>

<style>
  .tabs {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  section {
    display: grid;
    gap: 8px;
    line-height: 1.5;
  }
  .order {
    color: var(--accent);
  }
</style>
