<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '../../generated/colonizers';
  import Hand from '../../parts/Hand.svelte';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import { Controls } from './controls.svelte';
  import Dialogs from './Dialogs.svelte';
  import Face from './Face.svelte';
  import { showFlights } from './flights';
  import { Pack, providePack } from './pack';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import { lineOf } from './story';
  import type { ColonizersTable } from './types';

  const HOLD = { ask: 'Wait, I want to trade', askAhead: 'Trade on another’s turn' };

  let { table, content }: { table: ColonizersTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => new Controls(table, providePack(new Pack(content))));
  const { view } = $derived(table);
  const { over, seat } = $derived(table.body);
  // The phase would mislead: a player plays, launches and ends the turn straight from the Trade Phase.
  const turn = $derived(!over && view.current === seat ? ' · Your turn' : '');
  const held = $derived(controls.hand.map(({ id }) => controls.pack.card(id).name));
</script>

<Tabletop
  {table}
  progress="Round {view.round}{turn}"
  hold={table.body.options.trading === 'off' ? undefined : HOLD}
  lineOf={(event) => lineOf(event, controls.voice)}
  promptOf={(autoMs) => promptOf(controls, autoMs)}
  onevent={(event) => {
    showFlights(event, seat);
    // What a card let the player see is shown to them, not just noted.
    if (event.is === 'spied' && event.seat === seat) controls.dialog = { is: 'player', seat: event.victim };
    if (event.is === 'probed' && event.seat === seat) controls.dialog = { is: 'piles' };
  }}
  onover={() => (controls.dialog = { is: 'scores' })}
>
  {#snippet rules()}<Rules handLimit={view.players[seat ?? 0]?.hand_limit ?? 0} />{/snippet}
  {#snippet board()}<Board {controls} />{/snippet}
  {#snippet dock()}
    {#if !over && view.own}
      <Hand
        cards={controls.hand}
        cue="{controls.hand.length} {controls.task.is} {table.advised?.move} {view.own.picked} {controls.plan
          ?.planet}"
      >
        {#snippet card(copy)}
          <Face id={copy.id} {held} {...controls.marksOfCard(copy)} onclick={() => controls.tapCard(copy)} />
        {/snippet}
      </Hand>
    {/if}
  {/snippet}
</Tabletop>

<Dialogs {controls} />
