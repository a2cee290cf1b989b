<!-- A hand of cards: in one row if they fit, else in two rows of squat cards, which scroll if they must. -->
<script lang="ts" generics="T extends { key: string }">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import { land, moveMs } from '../lib/motion';
  import { follows } from '../lib/reveal.svelte';

  interface Props {
    cards: T[];
    card: Snippet<[T]>;
    /** The width in pixels below which a card cannot be read. */
    least?: number;
    /** The hand scrolls to its lit cards whenever this changes. */
    cue?: unknown;
  }

  const GAP = 5;
  const PADDING = 6;

  let { cards, card, least = 66, cue }: Props = $props();
  let width = $state(375);

  const fit = $derived(Math.floor((width - 2 * PADDING + GAP) / (least + GAP)));
  const rows = $derived(cards.length > fit ? 2 : 1);
</script>

<ul
  class={['hand', { double: rows > 1, scrolls: cards.length > 2 * fit }]}
  aria-label="Your hand"
  data-anchor="hand"
  style:--least="{least}px"
  style:--columns={Math.max(1, Math.ceil(cards.length / rows))}
  style:gap="{GAP}px"
  style:padding="{PADDING}px"
  bind:clientWidth={width}
  {@attach follows(['.chosen', '.lit'], () => cue ?? cards.length)}
>
  {#each cards as held (held.key)}
    <li animate:flip={{ duration: moveMs() / 2 }} in:land>{@render card(held)}</li>
  {:else}
    <li class="empty quiet centred">Your hand is empty.</li>
  {/each}
</ul>

<style>
  .hand {
    --card-height: clamp(88px, 14dvh, 116px);
    --most: max(76px, var(--card-height) * 0.8);
    display: grid;
    flex: none;
    grid-template-columns: repeat(var(--columns), minmax(var(--least), var(--most)));
    justify-content: center;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  .scrolls {
    justify-content: start;
  }
  .empty {
    height: 40px;
    white-space: nowrap;
  }
  :global([data-shape='wide']) .hand {
    --card-height: clamp(108px, 17dvh, 164px);
  }
  .hand.hand.double {
    --card-height: clamp(60px, 10dvh, 78px);
    --most: 92px;
  }
</style>
