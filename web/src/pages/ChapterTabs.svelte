<!-- A campaign's chapters under its chart. Each can be opened across the whole width. -->
<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import type { Stretch } from './review';

  interface Props {
    chapters: Stretch[];
    /** Whose wins are ticked. */
    seat: number;
    opened: number | null;
  }

  let { chapters, seat, opened = $bindable() }: Props = $props();
</script>

<div class="chapters" role="group" aria-label="Chapters">
  {#each chapters as { title, from, chances }, n (from)}
    {const isWon = $derived(chances.at(-1)?.seats[seat] === 1)}
    <button
      class="button"
      {title}
      aria-label="Chapter {n + 1}, {title}{isWon ? ', won' : ''}"
      aria-pressed={opened === n}
      onclick={() => (opened = opened === n ? null : n)}
    >
      {n + 1}{#if isWon}<Icon name="check" size="12px" />{/if}
    </button>
  {/each}
</div>

<style>
  .chapters {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-column: 2;
    gap: 1px;
    margin: 5px 0 -4px;
  }
  .button {
    gap: 1px;
    min-width: 0;
    min-height: 34px;
    padding: 0;
    border-radius: 7px;
    font-size: 13px;
  }
</style>
