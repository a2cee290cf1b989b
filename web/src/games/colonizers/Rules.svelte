<script lang="ts">
  import Spread from '../../parts/Spread.svelte';
  import Chip from './Chip.svelte';
  import Face from './Face.svelte';
  import { iconFor, TYPES, usePack } from './pack';

  let { handLimit }: { handLimit: number } = $props();

  const { content, about } = usePack();
  const { cards, colonies_to_end, majority_bonus } = content;
  const planets = cards.filter((card) => card.type === 'planet');
  const first = (test: (card: (typeof cards)[number]) => boolean) => cards.filter(test).slice(0, 1);
  const example = planets
    .slice(-1)
    .flatMap((planet) => [
      planet,
      ...planet.needs.flatMap((name) => first((card) => card.name === name)),
      ...first((card) => card.type === 'ship'),
      ...first((card) => card.type === 'distance' && card.ship === null),
    ]);
  /** Each Hazard with its Protection, and each Resource with its Extractor. */
  const pairs = [
    ['protection', new Map(planets.map(({ detail, needs }) => [detail ?? '', needs[0] ?? '']))],
    ['extractor', new Map(planets.map(({ name, needs }) => [name, needs[1] ?? '']))],
  ] as const;
</script>

<p>
  Send Missions to far planets and turn them into Colonies. The game stops the moment the table has
  <b>{colonies_to_end} Colonies</b> between all players, and whoever has the most Victory Points (VP) wins.
</p>

<h3 class="chapter">A Mission is five cards</h3>
<Spread {Face} {about} ids={example.map((card) => card.id)} />
<p>
  The two signs on a Planet’s picture show the Protection and the Extractor that it needs. In your hand, a
  sign is hollow while you lack that card. Any Ship goes with any Distance, unless the Distance rules that
  Ship out. The strip under the players shows which Missions you are close to.
</p>

<h3 class="chapter">Who runs it, and who lives there</h3>
<p>
  A Protection card also says who runs the Colony, such as Private or Government. An Extractor says who lives
  there, such as Robots or Scientists. That word sets the card’s ★. Some Events steal a Colony by who runs it,
  and some Growth pays by who lives there.
</p>

<h3 class="chapter">A turn</h3>
<ol class="phases">
  <li>
    <b>Draw.</b> Everybody takes a card, whoever’s turn it is. A table option limits this to one player.
  </li>
  <li>
    <b>Trade.</b> Any two players may swap cards, Missions or Colonies, until you move on or time runs out.
  </li>
  <li><b>Event.</b> You may play one Event, or put one Growth card on a Colony of yours that has none.</li>
  <li><b>Travel.</b> Each of your Missions advances by its Ship’s speed.</li>
  <li><b>Launch.</b> You may lay down one new Mission.</li>
  <li>
    <b>Settlement.</b> A Mission that has covered its Distance becomes a Colony, and scores the ★ on its cards.
  </li>
  <li><b>Scoring.</b> Each of your Colonies pays you, and so does some Growth.</li>
  <li><b>End.</b> Discard down to {handLimit} cards.</li>
</ol>
<p>
  The table runs the phases for you. Just keep the order: trade first, then play a card, then launch, because
  each step closes the ones before it.
</p>

<h3 class="chapter">Answering an Event</h3>
<p>
  Before an Event takes effect, every other player may cancel it with Backup Plans, and that can be cancelled
  in turn. Everyone is asked, so that a pause gives nobody away. Growth cannot be cancelled.
</p>

<h3 class="chapter">The end</h3>
<p>
  The last Colony scores its ★, and nobody collects income after that. Then, for each Resource, the player
  with the most Colonies of it gains {majority_bonus} VP. A tie for the most pays nobody, unless a table option
  says so. Players level on points share the win.
</p>

<h3 class="chapter">What goes with what</h3>
<dl>
  {#each pairs as [type, needs] (type)}
    {#each needs as [name, needed] (name)}
      <div class="beside">
        <dt>{name}</dt>
        <dd><Chip {type} icon={iconFor(needed, type)} text={needed} /></dd>
      </div>
    {/each}
  {/each}
</dl>

{#each ['event', 'growth'] as const as type (type)}
  <h3 class="chapter">{TYPES[type].name} cards</h3>
  <Spread {Face} {about} ids={cards.filter((card) => card.type === type).map((card) => card.id)} />
{/each}

<p class="quiet">
  Colonizers is by Warpspawn Games. This is an unofficial edition, with our own words and art.
</p>

<style>
  ol.phases {
    display: grid;
    gap: 5px;
    padding-left: 22px;
    list-style: decimal;
  }
  dl {
    columns: 290px;
    margin: 0;
    font-size: 14px;
  }
  dl div {
    justify-content: space-between;
    padding: 2px 0;
    break-inside: avoid;
  }
</style>
