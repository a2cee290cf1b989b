<!-- The scores, live and as the end screen, and the piles. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import Scores from '../../parts/Scores.svelte';
  import Sentence from '../../parts/Sentence.svelte';
  import ActionCard from './ActionCard.svelte';
  import type { Controls } from './controls.svelte';
  import { POWERS } from './pack';

  let { controls }: { controls: Controls } = $props();

  const { table, pack } = $derived(controls);
  const { players, deck, discard, tasks_left } = $derived(table.view);
  const { scores, over } = $derived(table.body);
  const { task_points, condition_points, goal } = $derived(pack.content.numbers);
  const items = $derived([
    { name: 'Objectives', colour: '#ff94c8', points: players.map(({ tasks }) => tasks * task_points) },
    {
      name: 'Conditions',
      colour: '#8fe3e0',
      points: players.map(({ conditions }) => conditions * condition_points),
    },
  ]);
  const leaders = $derived.by(() => {
    const { winners, resigned } = table.body;
    const best = scores[winners[0] ?? -1];
    return [...scores.keys()].filter((seat) => scores[seat] === best && !resigned.includes(seat));
  });
  const strength = (cards: string[]) => cards.reduce((sum, card) => sum + pack.card(card).strength, 0);
  const onclose = () => (controls.dialog = null);
</script>

{#if controls.dialog === 'scores'}
  <Scores {table} {items} {onclose}>
    {#if !over}
      <p class="quiet">
        Once someone has {counted(goal, 'point')}, the round is played out and the game ends.
      </p>
    {:else if leaders.length > 1}
      <p>A tie on points goes to the most cards in hand, and then to the most Strength.</p>
      <ul class="facts tiles">
        {#each leaders as seat (seat)}
          {const hand = $derived(players[seat]?.known ?? [])}
          <li>
            <Sentence words={[controls.voice.Who(seat)]} />: {counted(hand.length, 'card')}, Strength
            {strength(hand)}
          </li>
        {/each}
      </ul>
    {/if}
  </Scores>
{:else if controls.dialog === 'discards'}
  <Dialog title="Deck and discards" {onclose}>
    <p>
      The deck holds {counted(deck, 'Action Card')}, and the discards {discard.length}. There
      {tasks_left === 1 ? 'is' : 'are'}
      {counted(tasks_left, 'objective')} still to come. {#if discard.length > 0}These cards are in the
        discards:{/if}
    </p>
    <ul class="discards tiles" aria-label="Discards">
      {#each pack.content.cards.filter(({ id }) => discard.includes(id)) as { id, copies, action } (id)}
        <li>
          <ActionCard {pack} {id} seat={table.body.seat ?? 0} bare />
          <b>{POWERS[action].kind}</b>
          <span class="quiet">{discard.filter((card) => card === id).length} of {copies}</span>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .discards {
    --least: 58px;
    --card-height: 70px;
    gap: 8px;
    font-size: 12px;
    line-height: 1.2;
    text-align: center;
  }
  .discards li {
    display: grid;
    gap: 1px;
  }
  .facts {
    --least: 300px;
    gap: 4px;
  }
</style>
