<!-- The piles, the clock for trading, and the way to the end of the game. -->
<script lang="ts">
  import { shape } from '../../lib/shape';
  import Countdown from '../../parts/Countdown.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Pile from '../../parts/Pile.svelte';
  import type { Controls } from './controls.svelte';
  import { iconOf, TYPES } from './pack';
  import { PHASES, phaseOf } from './phases';

  /** When `ample`, it has a row to itself. */
  let { controls, ample = false }: { controls: Controls; ample?: boolean } = $props();

  const { table, pack } = $derived(controls);
  const { view, body } = $derived(table);
  const goal = $derived(pack.content.colonies_to_end);
  const top = $derived.by(() => {
    const id = view.last_discarded.at(-1);
    return id === undefined
      ? undefined
      : { colour: TYPES[pack.card(id).type].colour, icon: iconOf(pack.card(id)) };
  });
  const openPiles = () => (controls.dialog = { is: 'piles' });
</script>

<div class={['supply beside', { ample }]}>
  {#if ample || shape.current === 'wide'}
    <Pile
      name="deck"
      anchor="deck"
      count={view.deck}
      note={view.deck_known.length > 0 ? `${view.deck_known.length} seen` : undefined}
      onclick={openPiles}
    />
    <Pile name="discards" anchor="discards" count={view.discard.length} {top} onclick={openPiles} />
  {:else}
    <button class="piles" aria-label="{view.deck} in the deck, and the discards" onclick={openPiles}>
      <span class="back centred" data-anchor="deck"><b data-anchor="discards">{view.deck}</b></span>
    </button>
  {/if}
  {#if ample}
    <ol class="phases" aria-label="Phases of the turn">
      {#each PHASES as phase (phase)}
        <li aria-current={phase === phaseOf(view.stage) ? 'step' : undefined}>{phase}</li>
      {/each}
    </ol>
  {/if}
  {#if body.deadline !== null}
    <span class="clock quiet" title="Time left for trading">
      <Icon name="swap" /><span class="unseen">Trading ends in</span><Countdown
        until={table.localTime(body.deadline)}
      />
    </span>
  {/if}
  <button class="goal" onclick={() => (controls.dialog = { is: 'scores' })}>
    <span><b>{view.colonies} of {goal}</b> <span class="noun quiet">Colonies</span></span>
    <span class="pips">
      {#each { length: goal }, n (n)}<i class={{ founded: n < view.colonies }}></i>{/each}
    </span>
  </button>
</div>

<style>
  .supply {
    flex: none;
    gap: 4px;
    font-size: 11px;
    line-height: 1.1;
  }
  .ample {
    gap: 14px;
    padding: 0 4px;
    font-size: 13px;
  }
  .piles {
    width: 32px;
    height: 40px;
  }
  .back {
    width: 27px;
    height: 35px;
    border: 1px solid #b4bfff;
    border-radius: 4px;
    color: #fff;
    font-size: 12px;
    background: linear-gradient(150deg, #4a54c8, #2a2470);
    box-shadow: 2px 2px 0 var(--line);
  }
  .phases {
    display: none;
  }
  .clock {
    display: grid;
    justify-items: center;
    min-width: 26px;
    margin-left: auto;
  }
  .goal {
    display: grid;
    gap: 2px;
    align-content: center;
    min-height: 40px;
    margin-left: auto;
    white-space: nowrap;
  }
  .clock + .goal {
    margin-left: 0;
  }
  .goal b {
    font-size: 1.15em;
  }
  .noun {
    display: block;
  }
  .ample .noun {
    display: inline;
  }
  .pips {
    display: flex;
    gap: 1px;
  }
  i {
    flex: 1;
    height: 0.45em;
    border-radius: 3px;
    background: var(--line);
    transition: background 0.45s;
  }
  .founded {
    background: var(--accent);
  }
  :global([data-shape='wide']) {
    .supply {
      gap: 18px;
      font-size: 14px;
    }
    .noun {
      display: inline;
    }
  }
  @container board (min-width: 960px) {
    .phases {
      display: flex;
      margin-left: 12px;
      color: var(--quiet);
      font-size: 13px;
    }
    .phases li {
      padding: 4px 9px;
      border-radius: 12px;
    }
    [aria-current] {
      color: var(--on-bright);
      background: var(--ink);
    }
  }
</style>
