<!-- The Event Deck, which is the game's clock, and the card last turned from it. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import { moveMs } from '../../lib/motion';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';
  import Picture from './Picture.svelte';

  /** So few Events are a warning. */
  const FEW = 3;

  let { controls, roomy }: { controls: Controls; roomy: boolean } = $props();

  const { left, last, foreseen } = $derived(controls.table.view.events);
  const event = $derived(last ? controls.pack.event(last) : undefined);
</script>

<button class={['events panel', { roomy }]} onclick={() => (controls.dialog = 'events')}>
  <span class={['count', { alarm: left <= FEW }]}>
    <b>
      {#if foreseen.length > 0}<Icon name="eye" size="0.7em" />{/if}{left}
    </b>
    {left === 1 ? 'Event' : 'Events'}{roomy ? ' left' : ''}
  </span>
  {#key last}
    <span class="last centred night" style:--colour={event?.colour} in:scale={{ duration: moveMs() }}>
      {#if event}<Picture drawing={event.drawing} colour={event.colour} />{:else}<Icon name="comet" />{/if}
    </span>
  {/key}
  <span class={roomy ? 'words' : 'unseen'} data-abridged>
    {#if event}<b>{event.name}</b> {event.text}{:else}An Event ends every turn.{/if}
  </span>
  <Pencil numbers={controls.sketch.numbersAt({ is: 'events' })} />
</button>

<style>
  .events {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 29px;
    align-items: center;
    padding: 2px;
    border-radius: 8px;
    font-size: 11px;
    line-height: 1.05;
  }
  .count b,
  .words b {
    display: block;
  }
  .count b {
    font-size: 1.6em;
  }
  .last {
    --colour: #b9d3dc;
    height: 34px;
    border: 1px solid var(--colour);
    border-radius: 5px;
    font-size: 14px;
    background: color-mix(in srgb, var(--colour) 22%, #10162b);
  }
  .roomy {
    grid-template-columns: minmax(0, 1fr) 60px;
    gap: 5px;
    padding: 6px;
    font-size: 14px;
  }
  .roomy .last {
    height: 56px;
  }
  .words {
    grid-column: span 2;
    max-height: 7em;
    overflow: hidden;
    font-size: 12.5px;
    line-height: 1.15;
  }
  .words b {
    font-size: 14px;
  }
</style>
