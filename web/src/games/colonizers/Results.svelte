<!-- The itemised scores and the majorities: live during the game, and as its end screen. -->
<script lang="ts">
  import type { Points } from '../../generated/colonizers';
  import { listed } from '../../lib/story';
  import Scores from '../../parts/Scores.svelte';
  import Sentence from '../../parts/Sentence.svelte';
  import World from './art/World.svelte';
  import type { Controls } from './controls.svelte';
  import { TYPES } from './pack';

  const SOURCES: [keyof Points, string, string][] = [
    ['settlements', 'Settling', TYPES.planet.colour],
    ['colonies', 'Colony income', TYPES.protection.colour],
    ['events', 'Events', TYPES.event.colour],
    ['discoveries', 'Discoveries', TYPES.growth.colour],
    ['majorities', 'Majorities', 'var(--accent)'],
  ];

  let { controls, onclose }: { controls: Controls; onclose: () => void } = $props();

  const { table, pack, voice } = $derived(controls);
  const { players, majorities } = $derived(table.view);
  const items = $derived(
    SOURCES.map(([key, name, colour]) => ({
      name,
      colour,
      points: players.map(({ points }) => points[key]),
    })),
  );
</script>

<Scores {table} {items} {onclose}>
  <p class="quiet small-print">
    The most Colonies of a Resource {table.body.over ? 'was' : 'will be'} worth {pack.content.majority_bonus} VP
    at the end.
    {#if majorities.length === 0}Nobody holds such a majority.{/if}
  </p>
  <ul class="majorities tiles small-print">
    {#each majorities as { resource, holders } (resource)}
      <li class="beside">
        <span class="world"><World {resource} /></span>
        <span>{resource}: <Sentence words={listed(holders.map(voice.whom))} /></span>
      </li>
    {/each}
  </ul>
</Scores>

<style>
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
