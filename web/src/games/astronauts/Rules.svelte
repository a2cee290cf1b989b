<script lang="ts">
  import { counted } from '../../lib/story';
  import Icon from '../../parts/Icon.svelte';
  import Art from './Art.svelte';
  import { usePack } from './pack';

  const pack = usePack();
  const { cards, numbers, wall_blocks_reward, has_stand_ins } = pack.content;
  const { name: populate, power } = pack.populate;
  const SECTIONS = [
    ['blueprint', 'Constructions'],
    ['action', 'Actions'],
    ['supply', 'Supplies'],
  ] as const;
</script>

<p>
  Be the first to house <b>{numbers.goal} astronauts</b> on planet T2853. Gather supplies, build a Base from
  them, and activate a {populate} on it for {power.amount} astronauts. Only then may you build your next Base.
</p>

<h3 class="chapter">Your turn</h3>
<p>Do any of these, in any order. Nothing is drawn for free.</p>
<ul>
  <li><b>Draft:</b> take {counted(numbers.takes, 'card')} from the {numbers.draft_size} that lie face up.</li>
  <li>
    <b>Action:</b> play {counted(numbers.actions, 'action card')}. Activating {populate} does not count.
  </li>
  <li>
    <b>Build:</b> lay down {counted(numbers.builds, 'blueprint')}, scrap the supplies shown on it, and collect
    its reward.
  </li>
  <li><b>Sell:</b> scrap up to {counted(numbers.sales, 'card')} with a $, and draw one for each.</li>
  <li><b>Use</b> your constructions, even one that you have just built.</li>
</ul>
<p>
  Tap a card to read it, and press its button to play it. On a blueprint, a tick marks each supply that you
  have. Tap a rival to see their colony in full.
</p>
<p>
  A card’s corner shows its kind: <Icon name="gem" /> supply, <Icon name="dome" /> blueprint, <Icon
    name="sparkles"
  /> action or <Icon name="astronaut" />
  {populate}.
</p>

<h3 class="chapter">Limits</h3>
<p>
  You cannot end a turn with more than {counted(numbers.base_limit, 'Base')} or {counted(
    numbers.populate_limit,
    `${populate} card`,
  )}, counting those on the table: sell the rest, or discard them once your sales are used up. Then you
  discard down to
  {counted(numbers.hand_limit, 'card')} in hand and {counted(numbers.supply_limit, 'supply', 'supplies')}.
</p>
<p>
  When the deck runs out, the scrapyard and the draft are shuffled into a new one. The colony to your right is
  the one that plays before you. At this table a Wall {wall_blocks_reward ? 'also stops' : 'does not stop'} a reward
  that steals.
</p>

{#each SECTIONS as [sort, title] (sort)}
  <h3 class="chapter">{title}</h3>
  <ul class="cards small-print tiles">
    {#each cards.filter((card) => card.class === sort) as { id, name, copies, sellable, text, recipe, reward } (id)}
      <li>
        <span class="art"><Art shapes={pack.shapes(id)} /></span>
        <p>
          <b>{name}</b> <span class="quiet">× {copies}{sellable ? ' · $' : ''}</span><br />{text}
          {#if recipe.length > 0}
            <span class="quiet">Built from {pack.names(recipe)}. {reward ? `Reward: ${reward}` : ''}</span>
          {/if}
        </p>
      </li>
    {/each}
  </ul>
{/each}

<p class="quiet">
  100 Astronauts is by RRW Studios. This is an unofficial edition, with our own words and art.
  {#if has_stand_ins}The amounts in the recipes, the rewards and most $ marks are our stand-ins, and may
    differ from the printed cards.{/if}
</p>

<style>
  .cards {
    --least: 280px;
    gap: 10px 18px;
  }
  .cards li {
    display: flex;
    gap: 12px;
  }
  .art {
    flex: none;
    width: 48px;
    height: 48px;
  }
</style>
