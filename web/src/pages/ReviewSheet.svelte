<!-- The coach's review: how the chances went, and the decisions that cost most. -->
<script lang="ts">
  import { estimate, inWords } from '../lib/coach.svelte';
  import type { Replay } from '../lib/replay.svelte';
  import Alert from '../parts/Alert.svelte';
  import Dialog from '../parts/Dialog.svelte';
  import { messageOf } from '../transport/transport';
  import ChanceChart from './ChanceChart.svelte';

  let { replay, onclose }: { replay: Replay; onclose: () => void } = $props();

  const { step, seat } = $derived(replay.place);
  const { seats, steps } = $derived(replay.about);
</script>

<Dialog title="Review" {onclose}>
  {#await replay.review(seat)}
    <p role="status">The coach is going through the game…</p>
  {:then review}
    <ChanceChart {review} {seats} {steps} {step} />
    {#if seat === null}
      <p class="quiet">Watch as a player to see the decisions that cost them most.</p>
    {:else if review.mistakes.length === 0}
      <p>The coach finds no fault with {replay.table.name(seat)}’s decisions.</p>
    {:else}
      <h3>What cost {replay.table.name(seat)} most</h3>
      {#each review.mistakes as mistake, n (mistake.step)}
        <button class="mistake small-print button" onclick={() => replay.revisit(mistake)}>
          <b class="number">{n + 1}</b>
          {#each [['Played', mistake.played], ['Better', mistake.better]] as const as [title, line] (title)}
            <span><b>{title}:</b> {inWords(line.moves)} <span class="quiet">({estimate(line)})</span></span>
          {/each}
        </button>
      {/each}
      <p class="quiet">
        Judged on what was known then, not on how the cards fell. Tap one to see it on the table.
      </p>
    {/if}
  {:catch error}
    <Alert message={messageOf(error)} />
  {/await}
</Dialog>

<style>
  .mistake {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 12px;
    min-height: max-content;
    padding: 8px 12px;
    font-weight: 400;
    text-align: left;
  }
  .number {
    grid-row: span 2;
    color: var(--accent);
    font-size: 20px;
  }
</style>
