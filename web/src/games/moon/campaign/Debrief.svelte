<!-- The end of a chapter, in two pages: how it went and who won its stars, and then the captain's choice. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Action, LogbookEntry } from '../../../generated/moon';
  import { Selection } from '../../../lib/selection.svelte';
  import Dialog from '../../../parts/Dialog.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import IconButton from '../../../parts/IconButton.svelte';
  import Banner from './Banner.svelte';
  import Columns from './Columns.svelte';
  import Holdings from './Holdings.svelte';
  import Orders from './Orders.svelte';
  import Ranking from './Ranking.svelte';
  import type { Voyage } from './voyage.svelte';

  interface Props {
    voyage: Voyage;
    entry: LogbookEntry;
    /** The adventure's itemised scores. */
    scores: Snippet;
    onclose: () => void;
  }

  let { voyage, entry, scores, onclose }: Props = $props();

  const selection = new Selection<Action, string>(
    untrack(() => voyage.table),
    { spell: (action) => (action.is === 'choose' ? [[action.choice]] : []) },
    () => entry.chapter,
  );

  let isAtChoice = $state(false);
  let question = $state<HTMLElement>();

  const { table, view } = $derived(voyage);
  const chapter = $derived(voyage.chapter());
  const { title, episode } = $derived(chapter);
  const aftermath = $derived(entry.success ? episode?.success : episode?.failure);
  const choices = $derived(view.choices.flatMap((id) => voyage.choice(id) ?? []));
  const choosing = $derived(selection.offered({ is: 'choose' }).length > 0);

  // The button that turned the page is gone, and the page before may have been scrolled.
  $effect(() => question?.focus());
</script>

<Dialog title="{title}: {entry.success ? 'success' : 'a setback'}" {onclose}>
  {#if isAtChoice}
    <p class="story question" tabindex="-1" bind:this={question}>{episode?.question}</p>
    <Orders {voyage} {choices} {selection} />
  {:else}
    <Columns>
      {#snippet first()}
        <Banner {chapter}>
          <p class={['verdict', entry.success ? 'met' : 'alarm']}>
            <Icon name={entry.success ? 'check' : 'close'} />
            <b>Goal {entry.success ? 'met' : 'missed'}: {episode?.goal}.</b>
          </p>
          <p class="story">{aftermath?.story}</p>
        </Banner>
      {/snippet}
      {#snippet second()}
        <Holdings held={voyage.holdings(aftermath?.gains ?? [])} />
        <Ranking {voyage} {entry} />
      {/snippet}
    </Columns>
    <details>
      <summary class="quiet small-print">Where the points came from</summary>
      <div class="stack">{@render scores()}</div>
    </details>
  {/if}

  {#snippet foot()}
    {#if isAtChoice}
      <IconButton icon="previous" label="Back to the result" onclick={() => (isAtChoice = false)} />
    {/if}
    <span class="status quiet breakable" role="status">{table.notice ?? voyage.awaited}</span>
    {#if choices.length > 1 && !isAtChoice}
      <button class="button primary" onclick={() => (isAtChoice = true)}>
        What next? <Icon name="next" />
      </button>
    {:else if choosing}
      <button
        class="button primary"
        disabled={!selection.move}
        onclick={() => selection.play(selection.move)}
      >
        Give the order
      </button>
    {:else if table.mustAct}
      <button class="button primary" onclick={() => selection.playEach({ is: 'ready' })}>Go on</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .verdict {
    display: flex;
    gap: 6px;
    line-height: 1.2;
  }
  .met {
    color: var(--lit);
  }
  details {
    margin-block: -12px;
  }
  .question {
    outline: none;
  }
  .status {
    flex: 1;
    font-size: 13px;
    line-height: 1.15;
  }
</style>
