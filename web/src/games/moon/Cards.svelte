<!-- The turn's three combinations, or in a solo game its three cards, and the pile. -->
<script lang="ts">
  import { fly } from 'svelte/transition';
  import type { Face } from '../../generated/moon';
  import { moveMs } from '../../lib/motion';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import { actionName, actionsOf, actionsOn, named, numbersOf, numeral } from './actions';
  import CardHalf from './CardHalf.svelte';
  import type { Controls } from './controls.svelte';
  import Pile from './Pile.svelte';
  import { gainOf } from './scores';
  import { upTo } from './sheets/kit';

  let { controls }: { controls: Controls } = $props();

  const { table, selection, cards, pick, spare, stage, choosingWild } = $derived(controls);
  const { turn, piles, astra } = $derived(table.view);
  const picking = $derived(stage === 'pick');
</script>

{#snippet halves(card: Face, place: number)}
  {const lit = $derived(spare === undefined && controls.canSpare(place))}
  <div class={['card', { lit, spare: spare === place }]}>
    {#each ['number', 'action'] as const as half (half)}
      {const wanted = $derived(picking && pick[half] === undefined && !(choosingWild && half === 'action'))}
      {const chosen = $derived(pick[half] === place)}
      {const idle = $derived(pick[half === 'number' ? 'action' : 'number'] === place)}
      <button
        class={{ lit: wanted && controls.fits({ ...pick, [half]: place }), chosen, dimmed: idle }}
        aria-pressed={chosen}
        aria-label={half === 'number'
          ? `Number ${numeral(...numbersOf(card))}`
          : `${actionName(actionsOf(card))} action`}
        onclick={() => controls.tapHalf(place, half)}
      >
        <CardHalf {card} {half} />
        <Pencil numbers={selection.pencilAt({ [half]: place })} />
      </button>
    {/each}
    <Pencil numbers={picking ? undefined : selection.pencilAt({ spare: place })} />
  </div>
  <p class={['under', spare === place ? 'spared' : 'quiet']}>{gainOf(table.view, card)} for ASTRA</p>
{/snippet}

{#snippet whole(card: Face, place: number)}
  {const chosen = $derived(pick.number === place)}
  {const lit = $derived(picking && !chosen && controls.fits(controls.pickAt(place)))}
  {const next = $derived(actionsOn(piles[place]?.next))}
  {const isPassedOver = $derived(picking ? !lit && !table.guide.isReading : pick.number !== undefined)}
  <button
    class={['card', { lit, chosen, dimmed: isPassedOver && !chosen }]}
    aria-pressed={chosen}
    aria-label={named(card)}
    onclick={() => controls.tapPile(place)}
  >
    <CardHalf {card} half="number" {next} />
    <CardHalf {card} half="action" />
    <Pencil numbers={selection.pencilAt({ number: place })} />
  </button>
  {#if next.length > 0}<span class="unseen">Next turn: {actionName(next)}</span>{/if}
{/snippet}

<div class={['cards', { solo: astra }]} role="group" aria-label="Cards">
  {#each cards as card, place (place)}
    {#key turn}
      <div class="place" in:fly={{ x: 40, duration: moveMs() * 0.6, delay: (place * moveMs()) / 6 }}>
        {@render (astra ? halves : whole)(card, place)}
      </div>
    {/key}
  {/each}
  <!-- An Effect card lies among the turn's cards until its choice is made. -->
  {#each upTo(3 - cards.length) as gap (gap)}
    {const effect = $derived(gap === 1 && stage === 'effect' && astra?.effects.at(-1))}
    <div>
      <p class={['gap', { effect }]}>
        <Icon name={effect ? 'warning' : 'cards'} size="22px" />
        {#if effect}<b>Effect {effect}</b>{/if}
      </p>
      {#if astra}<p class="under quiet">{effect ? 'Comes first' : 'To be drawn'}</p>{/if}
    </div>
  {/each}
  <Pile view={table.view} onclick={() => (controls.dialog = 'deck')} />
</div>

<style>
  .cards {
    --height: 52px;
    display: grid;
    flex: none;
    grid-template-columns: repeat(3, minmax(0, 1fr)) 36px;
    gap: 8px;
    width: 100%;
    max-width: 520px;
    margin: 0 auto;
    padding: 6px 3px 6px 6px;
  }
  .solo {
    --height: 48px;
    padding-bottom: 1px;
  }
  .place {
    position: relative;
  }
  .card {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
    width: 100%;
    height: var(--height);
    border-radius: 9px;
    box-shadow:
      0 0 0 1px var(--line),
      0 2px 4px var(--shadow);
  }
  .card > :global(:nth-child(1)) {
    border-radius: 9px 0 0 9px;
  }
  .card > :global(:nth-child(2)) {
    border-radius: 0 9px 9px 0;
  }
  .card button {
    position: relative;
  }
  .cards .lit {
    box-shadow: var(--glow);
  }
  .cards .chosen {
    z-index: 1;
    box-shadow:
      0 0 0 1.5px var(--space),
      0 0 0 4.5px var(--accent);
  }
  .spare {
    outline: 2px dashed var(--seat-1);
    outline-offset: 1.5px;
  }
  /* It loses its colour, and can still be read. */
  .dimmed > :global(.half) {
    filter: grayscale(0.9) brightness(0.8);
    transition: filter 0.2s;
  }
  .gap {
    display: grid;
    place-content: center;
    justify-items: center;
    height: var(--height);
    border: 2px dashed var(--line);
    border-radius: 9px;
    color: var(--quiet);
    font-size: 13px;
  }
  .effect {
    border: 2px solid var(--alarm);
    color: #fff;
    background: repeating-linear-gradient(135deg, #6b1d36 0 12px, #57172c 12px 24px);
  }
  .under {
    padding-top: 4px;
    font-size: 11px;
    line-height: 13px;
    text-align: center;
  }
  .spared {
    color: var(--seat-1);
    font-weight: 600;
  }
  :global([data-shape='wide']) {
    .cards {
      --height: clamp(128px, 21vh, 180px);
      grid-template-columns: repeat(3, minmax(0, 1fr));
      gap: 9px 10px;
      padding: 0;
    }
    .card {
      grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 1fr);
    }
    .card > :global(:nth-child(1)) {
      border-radius: 9px 9px 0 0;
    }
    .card > :global(:nth-child(2)) {
      border-radius: 0 0 9px 9px;
    }
    .under {
      padding-top: 6px;
      font-size: 12.5px;
      line-height: 1.1;
    }
  }
</style>
