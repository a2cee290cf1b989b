<script lang="ts">
  import { counted } from '../../lib/story';
  import { POWERS } from './pack';
  import ActionCard from './ActionCard.svelte';
  import type { Controls } from './controls.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, pack } = $derived(controls);
  const { options, seat } = $derived(table.body);
  const { boards, cards, numbers } = $derived(pack.content);
  const powers = $derived([...new Set(cards.map(({ action }) => action))]);
</script>

<p>
  The space station needs repairs, and every part is in the wrong place. Bring items to the rooms that want
  them. Once someone has <b>{counted(numbers.goal, 'point')}</b> the round is played out, and the most points win.
</p>

<h3>Scoring</h3>
<p>
  Each objective names an item and a room. Make that item stop on the room’s <b>sign</b> (in the printed
  rules, its Destination) during your turn, by any means, for
  <b>{counted(numbers.task_points, 'point')}</b>. A tag on the sign shows what it wants. An item that is there
  already has to leave and come back.
</p>
<p>
  Its Condition is worth <b>{numbers.condition_points} more</b>: in the same turn,
  {options.visit === 'item' ? 'the item' : 'any astronaut of yours'} must start on, cross or stop on the sign that
  it names. Elsewhere in that room does not count. Then a new objective is dealt, and the item stays where it is.
</p>

<h3>A turn</h3>
<ol class="phases">
  <li>
    Play as many cards as you like, but keep one.
    {options.delivery === 'ends' ? 'A delivery ends this phase.' : 'You may play on after a delivery.'}
  </li>
  <li>
    Discard one card, and draw as many as its <b>Strength</b>, the number at its top. Strength has no bearing
    on a move.
  </li>
</ol>
<p>
  A hand holds {numbers.hand_limit} cards. Each time you draw one more, in your turn or out of it, you discard one.
  Undo takes back any card that has neither delivered nor made a rival draw, so you can try a plan out.
</p>

<h3>The cards</h3>
<p>
  Astronauts, robots and crates are pieces. They go along a row or column, as far as you like, through free
  spaces only. Items block nothing, and CARGO Sites are only where they start. A throw flies over every piece,
  but not across a gap.
</p>
<ul class="cards">
  {#each powers as power (power)}
    {const faces = $derived(cards.filter(({ action }) => action === power))}
    <li>
      {#if faces[0]}<ActionCard {pack} id={faces[0].id} seat={seat ?? 0} bare />{/if}
      <p>
        <b>{faces[0]?.name}</b>
        <span class="quiet">× {faces.reduce((sum, { copies }) => sum + copies, 0)}</span><br />
        {POWERS[power].does}
      </p>
    </li>
  {/each}
</ul>
<p>
  A rival draws {counted(numbers.compensation, 'card')} for each of their astronauts that you move,
  {options.swap_draw === 'on' ? 'swap,' : ''} throw over, steal from or send outside.
</p>

<h3>Setting up by hand</h3>
<p>
  In turn, place your astronauts on Starting Spaces, and then the robots next to CARGO Sites. The items are
  dealt onto those Sites. Then {options.crates === 'turns' ? 'all in turn place' : 'the last player places'} the
  crates, anywhere but on CARGO: {boards.map(({ name, crates }) => `${crates} in the ${name}`).join(', ')}.
</p>

<h3>Finding your way</h3>
<p>
  Drag or pinch the station, or tap the small map to see all of it. North is at the top, and pins on the edge
  point to what lies beyond it. Taps on an objective go to its item, its sign and its Condition, and taps on a
  player go to each of their astronauts.
</p>

<h3>Ties</h3>
<p>The most cards in hand win a tie, and then the most Strength in hand. After that the win is shared.</p>

<p class="quiet">
  AstroJam is by Michał Kołos and Wojciech Rządek, and published by Trefl. This edition is unofficial.
  {#if boards.some(({ source }) => source === 'ours')}Its boards and its mix of cards are not the printed
    ones.{/if}
</p>

<style>
  .phases {
    padding-left: 22px;
    list-style: decimal;
  }
  .cards {
    --card-height: 68px;
    display: grid;
    gap: 10px;
  }
  .cards li {
    display: grid;
    grid-template-columns: 52px minmax(0, 1fr);
    gap: 12px;
    align-items: center;
  }
</style>
