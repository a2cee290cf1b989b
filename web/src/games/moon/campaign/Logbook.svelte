<!-- The campaign so far: its present goal, its map, its story and its standings. -->
<script lang="ts">
  import Dialog from '../../../parts/Dialog.svelte';
  import ScoreBars from '../../../parts/ScoreBars.svelte';
  import Brief from './Brief.svelte';
  import Chart from './Chart.svelte';
  import Story from './Story.svelte';
  import type { Tab, Voyage } from './voyage.svelte';

  const TABS: Tab[] = ['Goal', 'Map', 'Story', 'Standings'];

  let { voyage, adventure, onclose }: { voyage: Voyage; adventure: string; onclose: () => void } = $props();

  const { table, view, contenders, starItems } = $derived(voyage);
</script>

<Dialog title="Logbook" {onclose}>
  {#key voyage.open}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class={['page', { stack: voyage.open !== 'Map' }]} tabindex="0">
      {#if voyage.open === 'Goal'}
        <Brief {voyage} {adventure} />
      {:else if voyage.open === 'Map'}
        <Chart {voyage} />
      {:else if voyage.open === 'Story'}
        <Story {voyage} />
      {:else}
        <p class="quiet small-print breakable">
          The most stars win the campaign, and later adventures award more. The points of all adventures break
          a tie. {table.view.astra ? '' : `${table.name(view.captain)} is captain.`}
        </p>
        <ScoreBars {table} items={starItems} {contenders} unit="Stars" />
      {/if}
    </div>
  {/key}
  {#snippet foot()}
    {#each TABS as tab (tab)}
      <button class="button" aria-pressed={voyage.open === tab} onclick={() => (voyage.open = tab)}>
        {tab}
      </button>
    {/each}
  {/snippet}
</Dialog>

<style>
  /* Every page is as high as the others, so that the tabs stay under the finger. */
  .page {
    align-content: start;
    height: min(90dvh - 120px, 460px);
    margin: -6px -16px -18px;
    padding: 0 16px 8px;
    overflow: hidden auto;
    outline-offset: -3px;
  }
  :global([data-shape='flat']) .page {
    height: calc(100dvh - 106px);
  }
  .button {
    flex: 1 1 auto;
    padding: 0 6px;
  }
</style>
