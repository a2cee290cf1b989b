<!-- Everyone's score, or in The Launch how near lift-off they are. A tap lays that player's sheet on the table. -->
<script lang="ts">
  import type { Owner } from '../../generated/moon';
  import { initialOf } from '../../lib/names';
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';
  import { astraMarks, TRACK_BOXES } from './scores';
  import { insigniaOf, strokes } from './sheets/pen';
  import { signed } from './sheets/text';

  /** With `compact`, they share one line. */
  let { controls, compact = false }: { controls: Controls; compact?: boolean } = $props();

  /** That a player must cross off in The Launch. */
  const ROCKETS = 31;

  const { table, racing, front } = $derived(controls);
  const { sheets, astra } = $derived(table.view);
  const { seats, due, over } = $derived(table.body);
  const crowded = $derived(compact && sheets.length > 2);
</script>

{#snippet standing(owner: Owner, score: number, done: number, goal: number)}
  {const name = $derived(owner === 'astra' ? 'ASTRA' : (seats[owner]?.name ?? ''))}
  <span class={['token centred', { filled: !front }]} aria-hidden="true">
    {#if front}
      <svg viewBox="-10 -10 20 20"><path d={strokes(insigniaOf(owner), 19, 19, '').join('')} /></svg>
    {:else if owner === 'astra'}
      <Icon name="bot" size="1.05em" />
    {:else}{initialOf(name)}{/if}
  </span>
  <span class={crowded ? 'unseen' : 'name clipped'} data-abridged>{controls.nameOf(owner)}</span>
  {#if racing}
    {#if !compact}<small class="quiet">{signed(score)} points</small>{/if}
    <b class="count">{done}<small>/{goal}</small></b>
    <span class="unseen">{owner === 'astra' ? 'boxes' : 'rockets'}</span>
    <span class="way" style:width="{(100 * done) / goal}%"></span>
  {:else}
    <b>{signed(score)}</b><span class="unseen">points</span>
  {/if}
{/snippet}

<div class={['players', { compact, crowded }]} role="group" aria-label="Players">
  {#each sheets as { score, marks }, seat (seat)}
    <button
      class="panel beside"
      style:--colour="var(--seat-{seat})"
      aria-pressed={controls.viewing === seat}
      title="See {table.name(seat)}’s sheet"
      onclick={() => controls.tapPlayer(seat)}
    >
      {@render standing(seat, score, marks.filter(({ at }) => at.startsWith('rocket.')).length, ROCKETS)}
      {#if !astra && !over && !due.includes(seat)}
        <span class="ready"><Icon name="check" size="10px" /><span class="unseen">has confirmed</span></span>
      {/if}
    </button>
  {/each}
  {#if astra}
    <button
      class="panel beside"
      style:--colour="var(--seat-1)"
      title="See ASTRA’s cards"
      onclick={() => (controls.dialog = 'astra')}
    >
      {@render standing('astra', astra.score, astraMarks(astra, 'track', 'cross'), TRACK_BOXES)}
    </button>
  {/if}
</div>

<style>
  .players {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }
  button {
    position: relative;
    gap: 7px;
    height: 34px;
    padding: 0 9px 0 6px;
    border-radius: 8px;
    font-size: 14px;
    line-height: 1.1;
  }
  [aria-pressed='true'] {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 16%, var(--panel));
    box-shadow: inset 0 0 0 1px var(--colour);
  }
  .token {
    flex: none;
    width: var(--token, 22px);
    height: var(--token, 22px);
    border-radius: 50%;
    font-weight: 700;
  }
  svg {
    width: 100%;
    fill: var(--colour);
  }
  .name {
    flex: 1;
    text-align: left;
  }
  b {
    font-size: 1.25em;
  }
  small {
    font-size: 11px;
    white-space: nowrap;
  }
  .count small {
    font-weight: 500;
  }
  .ready {
    position: absolute;
    top: 1px;
    left: 22px;
    display: flex;
    border-radius: 50%;
    color: var(--on-bright);
    background: var(--lit);
    box-shadow: 0 0 0 1px var(--panel);
  }
  /* How near lift-off the rocket is. */
  .way {
    position: absolute;
    bottom: -1px;
    left: 0;
    height: 3px;
    border-radius: 2px;
    background: var(--colour);
    transition: width 0.4s;
  }
  .compact {
    --token: 16px;
    flex: 1;
    grid-template-columns: none;
    grid-auto-columns: minmax(32px, 1fr);
    grid-auto-flow: column;
    gap: 1px;
    min-width: 0;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .compact button {
    outline-offset: -3px;
    gap: 3px;
    padding: 0 5px 0 4px;
    font-size: 12px;
  }
  .compact .ready {
    top: 0;
    right: 0;
    left: auto;
  }
  .crowded button {
    flex-direction: column;
    gap: 0;
    justify-content: center;
    padding: 0;
    font-size: 11px;
  }
  .crowded b {
    font-size: 13px;
  }
  .crowded .count {
    font-size: 11px;
    letter-spacing: -0.03em;
  }
</style>
