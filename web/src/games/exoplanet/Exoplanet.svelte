<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '../../generated/exoplanet';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import Colonist from './Colonist.svelte';
  import { Controls } from './controls.svelte';
  import Dialogs from './Dialogs.svelte';
  import { showFlights } from './flights';
  import { Pack, providePack } from './pack';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import { lineOf } from './story';
  import type { ExoplanetTable } from './types';

  const HOLD = { ask: 'Wait, I want to play a Plan', askAhead: 'Play a Plan on another’s turn' };

  let { table, content }: { table: ExoplanetTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => new Controls(table, providePack(new Pack(content))));

  const isPlan = (card: string) => controls.pack.card(card).face.is === 'plan';

  const { own } = $derived(controls);
  const colonist = $derived(table.view.crew[own ?? -1]);
  const canInterrupt = $derived(
    table.body.seats.length > 1 &&
      (table.body.holds.length > 0 ||
        table.view.crew.some(({ seat, hand }) => seat === table.body.seat && hand.some(isPlan))),
  );
</script>

<div class="exoplanet">
  <Tabletop
    {table}
    progress="Turn {table.view.turn} of {content.event_deck + 1}"
    hold={canInterrupt ? HOLD : undefined}
    lineOf={(event) => lineOf(event, controls.voice)}
    promptOf={() => promptOf(controls)}
    onevent={showFlights}
    onover={() => (controls.dialog = 'ending')}
  >
    {#snippet rules()}<Rules />{/snippet}
    {#snippet board()}<Board {controls} />{/snippet}
    {#snippet dock()}
      {#if colonist && own !== undefined}
        {#key own}<Colonist {controls} member={own} {colonist} form="own" />{/key}
      {/if}
    {/snippet}
  </Tabletop>
  <Dialogs {controls} />
</div>

<style>
  /* The four resources take the usual colours of the seats, so the crew has others. */
  .exoplanet,
  .exoplanet :global(:is(.night, .primary, [aria-pressed='true'])) {
    --seat-0: light-dark(#2b3a42, #f2f6f8);
    --seat-1: light-dark(#a04400, #ffb26b);
    --seat-2: light-dark(#5f3dc4, #c5abff);
    --seat-3: light-dark(#006b68, #5fe6e0);
  }
</style>
