<!-- The present chapter: its goal and its stars, its story, and what the players bring to it. -->
<script lang="ts">
  import Icon from '../../../parts/Icon.svelte';
  import ActiveEvent from './ActiveEvent.svelte';
  import Banner from './Banner.svelte';
  import Columns from './Columns.svelte';
  import Holdings from './Holdings.svelte';
  import Stars from './Stars.svelte';
  import type { Voyage } from './voyage.svelte';

  const PLACES = ['1st', '2nd', '3rd'];

  let { voyage, adventure }: { voyage: Voyage; adventure: string } = $props();

  const { table, view, contenders, isOnCourse } = $derived(voyage);
  const chapter = $derived(voyage.chapter());
  const { episode } = $derived(chapter);
  /** The mission that the goal names, if it names one. */
  const mission = $derived(table.view.missions.find(({ letter }) => episode?.goal.endsWith(` ${letter}`)));
  const awards = $derived(episode?.stars.slice(0, contenders.length) ?? []);
</script>

<Columns>
  {#snippet first()}
    <ActiveEvent {voyage} />
    <Banner {chapter}>
      <p class="caption quiet">
        <span>Adventure {episode?.adventure} · {adventure}</span>
        <span class="awards">
          {#each awards as stars, place (place)}
            {#if stars > 0}<span>{PLACES[place]} <Stars count={stars} /></span>{/if}
          {/each}
        </span>
      </p>
      <p class="goal">
        <Icon name="flag" /> <span><b>Goal: {episode?.goal}.</b> {mission ? `${mission.text}.` : ''}</span>
      </p>
      {#if isOnCourse}
        <p class="met small-print"><Icon name="check" /> It is met, if the adventure ends like this.</p>
      {:else if !table.view.astra}
        <p class="quiet small-print">Any one of you can do it for all.</p>
      {/if}
    </Banner>
  {/snippet}
  {#snippet second()}
    <p class="story">{chapter.opening}</p>
    <Holdings held={voyage.holdings(view.held)} />
  {/snippet}
</Columns>

<style>
  .caption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: space-between;
    font-size: 13px;
  }
  .awards {
    display: flex;
    gap: 7px;
  }
  .goal {
    display: flex;
    gap: 6px;
    line-height: 1.2;
  }
  .met {
    color: var(--lit);
  }
</style>
