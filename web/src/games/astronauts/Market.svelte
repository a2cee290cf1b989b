<!-- The middle of the table: the deck, the draft and the scrapyard. Cards to choose among cover the draft. -->
<script lang="ts">
  import { land } from '../../lib/motion';
  import Checklist from './Checklist.svelte';
  import { ROW, type Controls } from './controls.svelte';
  import Face from './Face.svelte';
  import Piles from './Piles.svelte';

  let { controls }: { controls: Controls } = $props();

  const { tray, draft } = $derived(controls);
  const cards = $derived(tray.length > 0 ? tray : draft);
</script>

<div class="market">
  <div class="piles"><Piles {controls} /></div>
  <ul
    class={['cards', { tray: tray.length > 0, many: cards.length > ROW }]}
    aria-label={tray.length > 0 ? 'Cards to choose from' : 'The draft'}
    data-anchor="draft"
  >
    {#each cards as thing (thing.key)}
      <li in:land><Face {...controls.faceOf(thing)} /></li>
    {/each}
  </ul>
  <div class="checklist"><Checklist {controls} /></div>
</div>

<style>
  .market {
    position: relative;
    display: grid;
    grid-template: 'piles checklist' auto 'cards cards' auto / minmax(0, 1fr) auto;
    gap: 4px 6px;
    align-items: center;
  }
  .piles {
    grid-area: piles;
  }
  .checklist {
    grid-area: checklist;
  }
  .cards {
    --card-height: var(--draft-height);
    --gap: 4px;
    display: flex;
    flex-wrap: wrap;
    grid-area: cards;
    gap: var(--gap);
    justify-content: center;
    min-height: var(--draft-height);
    border-radius: 8px;
  }
  .many {
    --card-height: 62px;
  }
  li {
    width: min((100% - 5 * var(--gap) - 0.5px) / 6, var(--draft-height) * 0.8);
  }
  .tray {
    background: var(--warm);
    box-shadow:
      0 0 0 2px var(--warm),
      0 0 0 3px var(--accent);
  }
  :global([data-shape='wide']) {
    .market {
      grid-template: 'piles cards checklist' auto / auto minmax(0, 1fr) auto;
      gap: 14px;
    }
    .cards {
      --gap: 9px;
    }
  }
</style>
