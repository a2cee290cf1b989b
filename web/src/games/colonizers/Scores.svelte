<!-- The itemised scores and the majorities: live during the game, and as its end screen. -->
<script lang="ts">
  import type { Points } from '../../generated/colonizers';
  import { listed } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import EndScreen from '../../parts/EndScreen.svelte';
  import Globe from '../../parts/Globe.svelte';
  import ScoreBars from '../../parts/ScoreBars.svelte';
  import Sentence from '../../parts/Sentence.svelte';
  import type { Controls } from './controls.svelte';
  import { hueOf, TYPES } from './deck';

  const SOURCES: [keyof Points, string, string][] = [
    ['settlements', 'Settling', TYPES.planet.colour],
    ['colonies', 'Colony income', TYPES.protection.colour],
    ['events', 'Events', TYPES.event.colour],
    ['discoveries', 'Discoveries', TYPES.growth.colour],
    ['majorities', 'Majorities', 'var(--accent)'],
  ];

  let { controls, onclose }: { controls: Controls; onclose: () => void } = $props();

  const { table, deck, voice } = $derived(controls);
  const { players, majorities } = $derived(table.view);
  const items = $derived(
    SOURCES.map(([key, name, colour]) => ({
      name,
      colour,
      points: players.map(({ points }) => points[key]),
    })),
  );
</script>

{#snippet holders()}
  <p class="quiet">
    The most Colonies of a Resource {table.body.over ? 'was' : 'will be'} worth {deck.content.majority_bonus} VP
    at the end.
    {#if majorities.length === 0}Nobody holds such a majority.{/if}
  </p>
  <ul class="majorities">
    {#each majorities as { resource, holders } (resource)}
      <li>
        <Globe hue={hueOf(resource)} size="28px" />
        <span>{resource}: <Sentence words={listed(holders.map(voice.whom))} /></span>
      </li>
    {/each}
  </ul>
{/snippet}

{#if table.body.over}
  <EndScreen {table} {items} {onclose}>{@render holders()}</EndScreen>
{:else}
  <Dialog title="Scores" {onclose}><ScoreBars {table} {items} />{@render holders()}</Dialog>
{/if}

<style>
  p,
  .majorities {
    font-size: 14px;
  }
  .majorities {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 4px;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
  }
</style>
