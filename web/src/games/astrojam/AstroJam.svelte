<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Content, Event } from '../../generated/astrojam';
  import { after } from '../../lib/clock';
  import { flyCards, handAnchor, moveMs } from '../../lib/motion';
  import { counted, type Undid } from '../../lib/story';
  import { flourish } from '../../parts/Flourish.svelte';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import { Pack } from './pack';
  import Cards from './Cards.svelte';
  import { Controls } from './controls.svelte';
  import Modules from './Modules.svelte';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import Dialogs from './Dialogs.svelte';
  import { lineOf } from './story';
  import type { JamTable } from './types';

  let { table, content }: { table: JamTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => {
    const visitor = table.body.options.visit === 'item' ? 'the item' : 'an astronaut of yours';
    return new Controls(table, new Pack(content, visitor));
  });
  const { round, last_round } = $derived(table.view);
  const { seat } = $derived(table.body);

  /** Each cancels a flourish that is still to come. */
  const timers: (() => void)[] = [];
  onDestroy(() => timers.forEach((cancel) => cancel()));

  function show(event: Event | Undid): void {
    if (event.is === 'drew') flyCards('deck', handAnchor(event.seat, seat), event.count);
    if ('card' in event) flyCards(handAnchor(event.seat, seat), 'discards');
    if (event.is !== 'delivered') return;
    const { destination, task } = event.objective;
    const { name, colour } = controls.pack.item(task);
    const words = `${name}: ${counted(event.points, 'point')}`;
    const anchor = controls.pack.destination(destination);
    if (controls.notes.pinned === destination) controls.note({ pinned: undefined, about: undefined });
    // The item must arrive first.
    const icon = event.met ? 'star' : 'check';
    timers.push(after(moveMs(), () => flourish({ icon, words, colour, anchor })));
  }
</script>

<div class="astrojam">
  <Tabletop
    {table}
    progress={round === 0 ? 'Set-up' : `Round ${round}${last_round ? ' · the last' : ''}`}
    lineOf={(event) => lineOf(event, controls.voice)}
    promptOf={() => promptOf(controls)}
    undo={controls.undo}
    onevent={show}
    onover={() => (controls.dialog = 'scores')}
  >
    {#snippet rules()}<Rules {controls} />{/snippet}
    {#snippet board()}<Board {controls} />{/snippet}
    {#snippet dock()}
      {#if controls.isJoining}
        <Modules {controls} />
      {:else if seat !== null && round > 0}
        <Cards {controls} {seat} />
      {/if}
    {/snippet}
  </Tabletop>
  <Dialogs {controls} />
</div>

<style>
  /* The prompt keeps room for a card's text, so that the station does not shift under a finger. */
  :global([data-shape='tall']) .astrojam :global(.prompt) {
    min-height: 60px;
  }
</style>
