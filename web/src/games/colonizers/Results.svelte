<!-- The itemised scores and the majorities: live during the game, and as its end screen. -->
<script lang="ts">
  import type { Points } from '../../generated/colonizers';
  import { counted, listed } from '../../lib/story';
  import Scores from '../../parts/Scores.svelte';
  import Sentence from '../../parts/Sentence.svelte';
  import World from './art/World.svelte';
  import type { Controls } from './controls.svelte';
  import { TYPES } from './pack';

  let { controls, onclose }: { controls: Controls; onclose: () => void } = $props();

  const { table, pack, voice } = $derived(controls);
  const { players, majorities, colonies } = $derived(table.view);
  const { cards, colonies_to_end, majority_bonus } = $derived(pack.content);
  const [find, another] = $derived(cards.filter(({ effect }) => effect === 'discovery'));
  const sources: [keyof Points, string, string][] = $derived([
    ['settlements', 'Settling', TYPES.planet.colour],
    ['colonies', 'Colony income', TYPES.protection.colour],
    ['events', 'Events', TYPES.event.colour],
    ['discoveries', find && !another ? find.name : 'Growth cards', TYPES.growth.colour],
    ['majorities', 'Majorities', 'var(--accent)'],
  ]);
  /** The Resources that have Colonies, and that the view gives to nobody. */
  const tied = $derived(
    players
      .flatMap(({ stacks }) => stacks.filter(({ flight }) => !flight))
      .map(({ planet }) => pack.card(planet).name)
      .filter(
        (name, n, all) => all.indexOf(name) === n && majorities.every(({ resource }) => resource !== name),
      ),
  );
  const items = $derived(
    sources.map(([key, name, colour]) => ({
      name,
      colour,
      points: players.map(({ points }) => points[key]),
    })),
  );
</script>

<Scores {table} {items} {onclose}>
  {#snippet lead()}
    {#if colonies >= colonies_to_end}
      <p class={['small-print', { crowded: players.length > 3 }]}>
        The game ended at {counted(colonies_to_end, 'Colony', 'Colonies')} on the table.
      </p>
    {/if}
  {/snippet}
  <p class="quiet small-print">
    The most Colonies of a Resource {table.body.over ? 'was' : 'will be'} worth {majority_bonus} VP at the end.
    {#if colonies === 0}Nobody holds such a majority.{/if}
  </p>
  <ul class="majorities tiles small-print">
    {#each majorities as { resource, holders } (resource)}
      <li class="beside">
        <span class="world"><World {resource} /></span>
        <span>{resource}: <Sentence words={listed(holders.map(voice.whom))} /></span>
      </li>
    {/each}
    {#each tied as resource (resource)}
      <li class="beside quiet">
        <span class="world"><World {resource} /></span>
        <span>{resource}: tied, so no VP</span>
      </li>
    {/each}
  </ul>
</Scores>

<style>
  /* The bars need all the room, so they come first. */
  :global([data-shape='flat']) .crowded {
    order: 1;
  }
  .majorities {
    --least: 160px;
    gap: 4px;
  }
  .world {
    flex: none;
    width: 32px;
    height: 32px;
  }
  li {
    gap: 6px;
  }
</style>
