<!-- The turn's three combinations, or in a solo game its three cards and the pile. -->
<script lang="ts">
  import { fly } from 'svelte/transition';
  import { legible } from '../../lib/colours';
  import { moveMs } from '../../lib/motion';
  import ActionIcons from './ActionIcons.svelte';
  import { actionName, ACTIONS, actionsOf, actionsOn, named, numbersOf, numeral } from './actions';
  import CardHalf from './CardHalf.svelte';
  import type { Controls } from './controls.svelte';
  import EffectCard from './EffectCard.svelte';
  import Pile from './Pile.svelte';
  import { worthTo } from './scores';
  import { upTo } from './sheets/kit';

  let { controls }: { controls: Controls } = $props();

  const { table, cards, pick, stage, choosingWild } = $derived(controls);
  const { turn, piles, astra } = $derived(table.view);
  const picking = $derived(stage === 'pick');
</script>

<div class={['cards', { solo: astra }]} role="group" aria-label="Cards">
  {#each cards as card, place (place)}
    <div class="place">
      {#key turn}
        <div class="dealt" in:fly={{ x: 40, duration: moveMs() * 0.6, delay: (place * moveMs()) / 6 }}>
          {#if astra}
            {const spared = $derived(controls.spare === place)}
            <div
              class={[
                'card',
                { chosen: spared, lit: controls.spare === undefined && controls.canSpare(place) },
              ]}
            >
              {#each ['number', 'action'] as const as half (half)}
                {const other = $derived(half === 'number' ? 'action' : 'number')}
                {const wanted = $derived(
                  picking && pick[half] === undefined && !(choosingWild && half === 'action'),
                )}
                <button
                  class={{
                    lit: wanted && controls.fits({ ...pick, [half]: place }),
                    chosen: pick[half] === place,
                    idle: pick[other] === place,
                  }}
                  aria-pressed={pick[half] === place}
                  aria-label={half === 'number'
                    ? `Number ${numeral(...numbersOf(card))}`
                    : `${actionName(actionsOf(card))} action`}
                  onclick={() => controls.tapHalf(place, half)}
                >
                  <CardHalf {card} {half} />
                </button>
              {/each}
            </div>
          {:else}
            {const fits = $derived(
              controls.fits(choosingWild ? { ...pick, number: place } : { number: place, action: place }),
            )}
            <button
              class={[
                'card',
                {
                  lit: picking && fits,
                  chosen: pick.number === place,
                  idle: picking ? !fits : pick.number !== undefined && pick.number !== place,
                },
              ]}
              aria-pressed={pick.number === place}
              aria-label={named(card)}
              onclick={() => controls.tapPile(place)}
            >
              <CardHalf {card} half="number" />
              <CardHalf {card} half="action" />
            </button>
          {/if}
        </div>
      {/key}
      <p class="under quiet">
        {const next = $derived(actionsOn(piles[place]?.next))}
        {#if next[0]}
          Next: <span style:color={legible(ACTIONS[next[0]].glow)}>
            <ActionIcons actions={next} />
            <span class={{ unseen: next.length === 2 }}>{actionName(next)}</span>
          </span>
        {:else if astra}
          <span class={{ spared: controls.spare === place }}>
            ASTRA +{worthTo(astra, card)}
          </span>
        {/if}
      </p>
    </div>
  {/each}
  {#each upTo(3 - cards.length) as gap (gap)}
    <EffectCard letter={gap === 1 && stage === 'effect' ? astra?.effects.at(-1) : undefined} />
  {/each}
  <Pile view={table.view} onclick={() => (controls.dialog = 'deck')} />
</div>

<style>
  .cards {
    --height: 76px;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) 44px;
    gap: 8px;
    max-width: 520px;
    margin: 0 auto;
    padding: 6px 8px 2px;
  }
  .card {
    display: grid;
    grid-template-columns: 1fr 1fr;
    width: 100%;
    height: var(--height);
    border-radius: 10px;
    transition:
      translate 0.15s,
      filter 0.2s;
  }
  .card > :global(:first-child) {
    border-radius: 10px 0 0 10px;
  }
  .card > :global(:last-child) {
    border-radius: 0 10px 10px 0;
  }
  .card button {
    min-width: 0;
  }
  .lit {
    box-shadow: var(--glow);
  }
  .chosen {
    z-index: 1;
    translate: 0 -3px;
    box-shadow:
      0 0 0 2px var(--space),
      0 0 0 5px var(--accent);
  }
  .idle {
    filter: grayscale(0.8) brightness(0.75);
  }
  .under {
    padding-top: 3px;
    font-size: 12px;
    text-align: center;
    white-space: nowrap;
  }
  .spared {
    color: var(--accent);
    font-weight: 650;
  }
  @media (min-width: 900px) {
    .cards {
      --height: 140px;
      grid-template-columns: repeat(3, minmax(0, 1fr)) 56px;
      gap: 10px;
      width: 100%;
      padding: 6px 3px 0;
    }
    .card {
      grid-template: 1fr 1fr / minmax(0, 1fr);
    }
    .card > :global(:first-child) {
      border-radius: 10px 10px 0 0;
    }
    .card > :global(:last-child) {
      border-radius: 0 0 10px 10px;
    }
  }
</style>
