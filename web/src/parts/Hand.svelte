<!-- A hand of cards: one row on a laptop, two or three on a phone. -->
<script lang="ts" generics="T extends { key: string }">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import { land, moveMs } from '../lib/motion';

  let { cards, card }: { cards: T[]; card: Snippet<[T]> } = $props();
</script>

<ul class="hand" aria-label="Your hand" data-anchor="hand" style:--per-row={cards.length > 10 ? 6 : 5}>
  {#each cards as held (held.key)}
    <li animate:flip={{ duration: moveMs() / 2 }} in:land>{@render card(held)}</li>
  {:else}
    <li class="empty quiet">Your hand is empty.</li>
  {/each}
</ul>

<style>
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-content: start;
    justify-content: center;
    max-height: 34dvh;
    padding: 9px 8px max(8px, env(safe-area-inset-bottom));
    overflow: hidden auto;
  }
  li {
    width: min(calc((100% + 6px) / var(--per-row) - 6.1px), 10dvh);
  }
  .empty {
    width: auto;
    padding: 24px;
  }
  @media (min-width: 900px) {
    .hand {
      gap: 8px;
      min-height: calc(clamp(80px, 13dvh, 124px) * 1.36 + 26px);
      padding: 12px 16px 14px;
    }
    li {
      flex: 1 1 72px;
      width: auto;
      max-width: clamp(80px, 13dvh, 124px);
    }
    .empty {
      flex: none;
      max-width: none;
    }
  }
</style>
