<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '../../generated/exoplanet';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import { CREW } from './colours';
  import { Controls } from './controls.svelte';
  import Dialogs from './Dialogs.svelte';
  import { showFlights } from './flights';
  import { celebrator } from './moments';
  import OwnHand from './OwnHand.svelte';
  import { Pack, providePack } from './pack';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import { lineOf } from './story';
  import type { ExoplanetTable } from './types';

  const HOLD = { ask: 'Wait, I want to play a Plan', askAhead: 'Play a Plan on another’s turn' };
  const SEATS = CREW.day
    .map((day, n) => `--crew-day-${n}:${day};--crew-night-${n}:${CREW.night[n]}`)
    .join(';');

  let { table, content }: { table: ExoplanetTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => new Controls(table, providePack(new Pack(content))));
  const celebrate = celebrator(controls);

  const isPlan = (card: string) => controls.pack.card(card).face.is === 'plan';

  const { own } = $derived(controls);
  const colonist = $derived(table.view.crew[own ?? -1]);
  const canInterrupt = $derived(
    table.body.seats.length > 1 &&
      (table.body.holds.length > 0 ||
        table.view.crew.some(({ seat, hand }) => seat === table.body.seat && hand.some(isPlan))),
  );
</script>

<div class="exoplanet" style={SEATS}>
  <Tabletop
    {table}
    progress="Turn {table.view.turn} of {content.event_deck + 1} · {content.planet.name}"
    hold={canInterrupt ? HOLD : undefined}
    lineOf={(event) => lineOf(event, controls.voice)}
    promptOf={() => promptOf(controls)}
    onevent={(event) => {
      showFlights(event);
      celebrate(event);
    }}
    onover={() => (controls.dialog = 'ending')}
  >
    {#snippet rules()}<Rules />{/snippet}
    {#snippet board()}<Board {controls} />{/snippet}
    {#snippet dock()}
      {#if colonist && own !== undefined}
        {#key own}<OwnHand {controls} member={own} {colonist} />{/key}
      {/if}
    {/snippet}
  </Tabletop>
  <Dialogs {controls} />
</div>

<style>
  /* A line of the ground keeps the glow apart from a green card's own edge. */
  .exoplanet {
    --glow: 0 0 0 1px var(--space), 0 0 0 3.5px var(--lit), 0 0 10px var(--lit);
  }
  .exoplanet,
  .exoplanet :global(:is(.night, .primary, [aria-pressed='true'])) {
    --seat-0: light-dark(var(--crew-day-0), var(--crew-night-0));
    --seat-1: light-dark(var(--crew-day-1), var(--crew-night-1));
    --seat-2: light-dark(var(--crew-day-2), var(--crew-night-2));
    --seat-3: light-dark(var(--crew-day-3), var(--crew-night-3));
  }
</style>
