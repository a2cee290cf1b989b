<!-- The last lines of the log, as many as there is room for. -->
<script lang="ts">
  import type { Line } from '../lib/story';
  import Sentence from './Sentence.svelte';

  const MOST = 12;

  /** While `quiet`, it takes only the room that nothing else wants. */
  let { lines, quiet }: { lines: Line[]; quiet: boolean } = $props();

  const told = $derived(lines.filter((line) => !line.heading));
  const first = $derived(Math.max(0, told.length - MOST));
</script>

<div class={['latest', { hushed: quiet }]} aria-live="polite" data-abridged>
  {#each told.slice(first).reverse() as { words, flagged }, n (told.length - n)}
    <p class={['clipped quiet', { flagged }]}><Sentence {words} /></p>
  {/each}
</div>

<style>
  /* A line that does not fit wraps into a second column, out of sight. */
  .latest {
    display: flex;
    flex-flow: column-reverse wrap;
    height: 18px;
    overflow: hidden;
    font-size: 12.5px;
    line-height: 18px;
  }
  p {
    width: 100%;
    padding: 0 10px;
  }
  .flagged {
    color: var(--ink);
    background: var(--flag);
  }
  @media (min-height: 680px) {
    .latest {
      height: 36px;
    }
  }
  .latest.hushed {
    display: none;
  }
  :global([data-shape='flat']) {
    .latest {
      container-type: size;
      display: flex;
      flex: 1 1 0;
    }
    .latest.hushed {
      display: flex;
    }
    @container (max-height: 17px) {
      p {
        display: none;
      }
    }
  }
</style>
