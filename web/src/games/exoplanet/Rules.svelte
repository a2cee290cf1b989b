<script lang="ts">
  import { counted, listed, plain } from '../../lib/story';
  import Face from './Face.svelte';
  import { signed, usePack } from './pack';

  const { content } = usePack();
  const { actions, hand_limit, generate, recover_cost, event_deck, production } = content;
  const sample = Object.keys(content.cards).find((id) => id === 'hydroponic-farm');
</script>

<p>
  You win or lose together. Every turn the base uses up oxygen, water, food and energy. Deploy modules until
  <b>all four production levels are 0 or more</b>, and you win on the spot.
</p>
<p>
  Each empty supply and each Emergency token raises the Emergency Level one space. Its spaces give
  {plain(listed(actions.map(String)))} actions a turn, and <b>on the last space you lose</b>. You also lose if
  all
  {event_deck} Events are gone when you must draw one.
</p>

<h3>A turn</h3>
<ol>
  <li><b>Actions,</b> in any order. You can undo them until a card is revealed.</li>
  <li><b>Update.</b> Each supply changes by its production. This follows every player's turn.</li>
  <li>
    <b>Event.</b> A card is turned up and does what it says. Where it leaves the Emergency Level sets the next turn's
    actions, whatever is mended afterwards.
  </li>
</ol>

<h3>Actions</h3>
<ul>
  <li><b>Draw</b> a card. A hand holds {hand_limit} at most, and all hands are open.</li>
  <li><b>Transfer</b> a card to or from a team-mate on your module.</li>
  <li><b>Deploy</b> a Module on a free pad beside your pawn, and discard the cards that it costs.</li>
  <li><b>Move</b> one module up, down, left or right: tap it, and press Move here.</li>
  <li><b>Generate</b> {generate} of a supply by discarding a card of its colour.</li>
  <li><b>Repair</b> a token on your module. A Loss token costs 1 production while it lies there.</li>
  <li><b>Switch</b> your module off or on: tap it. While off, it neither makes nor uses anything.</li>
  <li><b>Recover</b> from a Health Issue by discarding any {counted(recover_cost, 'card')}: tap it.</li>
  <li><b>Use your ability:</b> tap your character.</li>
</ul>
<p>No action may take a production level below {signed(production[0])} or above {signed(production[1])}.</p>

<h3>Cards</h3>
<div class="sample">
  {#if sample}<span><Face id={sample} /></span>{/if}
  <p>
    A card's colour is red for oxygen, blue for water, green for food or yellow for energy. A <b>Module</b>
    shows its cost at the top right and its production at the foot. An <b>Item</b> is used on your own turn
    and a
    <b>Plan</b> at any time; neither takes an action. A Plan also counts as a card of any colour.
  </p>
</div>

<p class="quiet">
  An unofficial edition of the game by Juan Pablo Vargas Seguel. Its rulebook lists no cards, so the cards,
  characters and planets here are our own.
</p>

<style>
  ol,
  ul {
    padding-left: 22px;
  }
  .sample {
    display: flex;
    gap: 14px;
  }
  .sample span {
    flex: 0 0 110px;
  }
</style>
