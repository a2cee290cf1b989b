<!-- The Player Deck and its discards, and the button with which people point. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import Pile from '../../parts/Pile.svelte';
  import type { Controls } from './controls.svelte';
  import { lastDiscarded } from './history';

  let { controls, roomy }: { controls: Controls; roomy: boolean } = $props();

  const { table, pack, selection, sketch } = $derived(controls);
  const { deck, discard } = $derived(table.view);
  const top = $derived(lastDiscarded(table.events, discard));
  const pointing = $derived(controls.first?.is === 'point');
</script>

<div class={['piles', { narrow: !roomy }]}>
  <div class="plate panel">
    <Pile
      name="deck"
      count={deck}
      anchor="deck"
      lit={controls.isAdvised({ is: 'deck' })}
      onclick={() => selection.choose({ is: 'deck' })}
    />
    <Pencil numbers={sketch.numbersAt({ is: 'deck' })} />
  </div>
  <div class="plate panel">
    <Pile
      name="used"
      count={discard.length}
      anchor="discards"
      top={top ? pack.card(top).look : undefined}
      lit={controls.isAdvised({ is: 'discards' })}
      onclick={() => (controls.dialog = 'discards')}
    />
    <Pencil numbers={sketch.numbersAt({ is: 'discards' })} />
  </div>
  {#if controls.canPoint}
    <button
      class="button"
      title="Point"
      aria-pressed={pointing}
      onclick={() => (pointing ? selection.clear() : selection.choose({ is: 'point' }))}
    >
      <Icon name="pointer" /><span class={{ unseen: !roomy }}>Point</span>
    </button>
  {/if}
</div>

<style>
  .piles {
    display: grid;
    grid-area: piles;
    gap: 7px;
    align-content: start;
    padding-top: 8px;
  }
  .plate {
    position: relative;
    padding: 3px 7px;
    border-radius: 8px;
  }
  .button {
    gap: 3px;
    padding: 0;
    font-size: 14px;
  }
  .narrow {
    gap: 3px;
    padding-top: 3px;
  }
  .narrow .button {
    min-height: 34px;
  }
  /* The pile shrinks to a sign beside its count, over its name. */
  .narrow .plate {
    padding: 0;
  }
  .narrow .plate :global(button) {
    display: grid;
    grid-template-columns: auto auto;
    gap: 1px 4px;
    place-content: center;
    width: 42px;
    min-height: 35px;
  }
  .narrow :global(.cards) {
    width: 13px;
    height: 17px;
    border-radius: 3px;
  }
  .narrow :global(.cards svg) {
    max-width: 11px;
  }
  .narrow .plate :global(.words) {
    display: contents;
    font-size: 13px;
  }
  .narrow .plate :global(.quiet) {
    grid-column: span 2;
    font-size: 11px;
    text-align: center;
  }
</style>
