<!-- Whatever the player has opened to look at. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Spread from '../../parts/Spread.svelte';
  import World from './art/World.svelte';
  import type { Controls } from './controls.svelte';
  import { fullName } from './pack';
  import Face from './Face.svelte';
  import { NO_TERMS } from './offer';
  import Results from './Results.svelte';
  import { stackOn } from './spots';
  import TradeDialog from './TradeDialog.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, pack, dialog } = $derived(controls);
  const { view } = $derived(table);
  const onclose = () => (controls.dialog = null);
</script>

{#snippet spread(ids: string[])}<Spread {ids} {Face} about={pack.about} />{/snippet}

{#if dialog?.is === 'trade'}
  <TradeDialog {controls} asking={dialog.asking} to={dialog.to} />
{:else if dialog?.is === 'scores'}
  <Results {controls} {onclose} />
{:else if dialog?.is === 'piles'}
  <Dialog title="The deck and the discards" {onclose}>
    <p>
      The deck has {counted(view.deck, 'card')}, face down.
      {#if view.deck_known.length > 0}You have seen these, from the top:{/if}
    </p>
    {#if view.deck_known.length > 0}{@render spread(view.deck_known)}{/if}
    <p>The discards have {counted(view.discard.length, 'card')}. They become the deck when that runs out.</p>
    {@render spread(view.discard)}
  </Dialog>
{:else if dialog?.is === 'player'}
  {const { seat } = $derived(dialog)}
  {const player = $derived(view.players[seat])}
  <Dialog title={table.name(seat)} {onclose}>
    {#if player}
      <p>
        {table.body.scores[seat]} VP, and {player.income} more each turn. Holds
        {counted(player.hand_size, 'card')}, with a limit of {player.hand_limit}.
        {player.known.length > 0
          ? 'The eye sign means that you know some of them:'
          : 'You know none of them.'}
      </p>
      {@render spread(player.known)}
      <ul class="holdings" style:--colour="var(--seat-{seat})">
        {#each player.stacks as stack (stack.planet)}
          <li class="beside">
            <span><World resource={pack.card(stack.planet).name} settled={!stack.flight} /></span>
            {pack.aboutStack(stack)}.
          </li>
        {/each}
      </ul>
    {/if}
    {#snippet foot()}
      <button class="button" onclick={() => (controls.dialog = { is: 'scores' })}>
        <Icon name="chart" /> Scores
      </button>
      {#if controls.selection.offered({ verb: 'offer', seat }).length > 0}
        <button class="button primary" onclick={() => controls.openTrade(NO_TERMS, seat)}>
          <Icon name="swap" /> Make an offer
        </button>
      {/if}
    {/snippet}
  </Dialog>
{:else if dialog?.is === 'stack'}
  {const stack = $derived(stackOn(view, dialog.planet))}
  <Dialog title={fullName(pack.card(dialog.planet))} {onclose}>
    {#if stack}
      {const { planet, protection, extractor, flight, growth, points } = $derived(stack)}
      <p>
        {#if flight}
          This Mission has {flight.markers} of {flight.length} Travel Markers. It arrives in
          {counted(flight.turns_left, 'turn')} and scores {points} VP.
        {:else}
          This Colony scored {points} VP on settling, and pays its owner every turn.
        {/if}
      </p>
      {const [control, colonists] = $derived([pack.card(protection).detail, pack.card(extractor).detail])}
      <p class="quiet small-print">
        {control} is who runs it, and {colonists} who lives there. Each sets its card’s ★, and some Events and Growth
        cards go by these words.
      </p>
      {const cards = $derived([planet, protection, extractor, flight?.ship, flight?.distance, growth])}
      {@render spread(cards.filter((id) => id != null))}
    {:else}
      <p>It is no longer in play.</p>
    {/if}
  </Dialog>
{/if}

<style>
  .holdings {
    display: grid;
    gap: 6px;
    font-size: 14px;
  }
  .holdings span {
    flex: none;
    width: 40px;
    height: 40px;
    margin-right: 8px;
  }
</style>
