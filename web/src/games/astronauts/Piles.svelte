<!-- The deck, and the scrapyard with its top card. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import Art from './Art.svelte';
  import { bandOf } from './colours';
  import type { Controls } from './controls.svelte';
  import { numbersOf } from './sketch';

  const DECK = { zone: 'deck' } as const;

  let { controls }: { controls: Controls } = $props();

  const { table, pack, selection, sketch } = $derived(controls);
  const { deck, scrapyard, last_scrapped } = $derived(table.view);
  const top = $derived(scrapyard.length > 0 && last_scrapped ? pack.card(last_scrapped) : undefined);
</script>

<div class="piles beside">
  <button
    class={['spot', { lit: selection.isLit(DECK), chosen: selection.isChosen(DECK) }]}
    onclick={() => selection.tap(DECK)}
  >
    <span class={['pile centred', deck > 0 ? 'back' : 'bare']} data-anchor="deck">
      {#if deck > 0}<Icon name="astronaut" size="62%" />{/if}
    </span>
    <span class="words">Deck <b>{deck}</b></span>
    <Pencil numbers={numbersOf(sketch.at(DECK))} />
  </button>
  <button title={top && `${top.name} is on top`} onclick={() => (controls.dialog = { is: 'scrapyard' })}>
    <span class={['pile', top ? 'top' : 'bare']} style:--colour={top && bandOf(top)} data-anchor="scrapyard">
      {#if top}<Art shapes={pack.shapes(top.id)} />{/if}
    </span>
    <span class="words">Scrapyard <b>{scrapyard.length}</b></span>
    <Pencil numbers={numbersOf(sketch.at({ zone: 'scrapyard' }))} />
  </button>
</div>

<style>
  .piles {
    --height: 27px;
    gap: 6px;
  }
  button {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 32px;
    padding: 0 3px 0 1px;
    border-radius: 6px;
    font-size: 11px;
    line-height: 1.1;
  }
  /* The board ends just above. */
  button :global(.pencil b) {
    top: -1px;
  }
  .words {
    display: grid;
    text-align: left;
  }
  b {
    font-size: 1.25em;
  }
  .pile {
    flex: none;
    width: calc(var(--height) * 0.78);
    height: var(--height);
    border: 1px solid #2a1c38;
    border-radius: calc(var(--height) / 14 + 1px);
    box-shadow:
      1.5px 1.5px 0 #f3d9bf,
      2.5px 2.5px 0 #2a1c38;
  }
  .back {
    border-color: #ffb98a;
    color: #ffe2c9;
    background:
      radial-gradient(90% 35% at 50% 108%, #e2703a 98%, transparent), linear-gradient(#2b1a45, #7a2f3e);
  }
  .top {
    padding: calc(var(--height) * 0.18) calc(var(--height) * 0.07) 0;
    background: linear-gradient(var(--colour) 18%, #3a2b55 0);
  }
  .bare {
    border: 1px dashed var(--quiet);
    box-shadow: none;
  }
  :global([data-shape='wide']) {
    .piles {
      --height: calc(var(--draft-height) * 0.7);
      gap: 10px;
    }
    button {
      flex-direction: column;
      padding: 3px;
      font-size: 13px;
    }
    .words {
      display: block;
      white-space: nowrap;
    }
  }
</style>
