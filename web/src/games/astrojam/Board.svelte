<!-- The station, with the objectives, the players and the piles around it. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Icon from '../../parts/Icon.svelte';
  import Pile from '../../parts/Pile.svelte';
  import Zoom from '../../parts/Zoom.svelte';
  import { POWERS } from './pack';
  import { Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Crew from './Crew.svelte';
  import Objectives from './Objectives.svelte';
  import Station from './Station.svelte';

  const CLOSE_UP = 1.7;

  let { controls }: { controls: Controls } = $props();
  let scale = $state(1);

  const wide = new MediaQuery('min-width: 900px');
  const { table, pack, stage } = $derived(controls);
  const { station, deck, discard, last_discarded } = $derived(table.view);
  const chart = $derived(
    stage.is === 'board' || stage.is === 'join'
      ? new Chart(
          station,
          undefined,
          controls.selection.offered({ is: 'join' }).flatMap(({ action }) => action.spots),
        )
      : new Chart(station, wide.current ? 'wide' : 'tall'),
  );
  const top = $derived(POWERS[last_discarded ? pack.card(last_discarded).action : 'robot']);
  const openPiles = () => (controls.dialog = 'discards');
</script>

<div class="board">
  <Objectives {controls} />
  <div class="rail stack">
    <Crew {controls} />
    <div class="tools">
      {#if wide.current}
        <Pile name="Deck" count={deck} anchor="deck" onclick={openPiles} />
        <Pile name="Discards" count={discard.length} anchor="discards" {top} onclick={openPiles} />
      {:else}
        <button class="button plain" aria-label="Deck and discards" data-anchor="deck" onclick={openPiles}>
          <Icon name="cards" />
        </button>
      {/if}
      <button
        class="button plain"
        aria-label={scale > 1 ? 'Zoom out' : 'Zoom in'}
        data-repeats
        onclick={() => (scale = scale > 1 ? 1 : CLOSE_UP)}
      >
        <Icon name={scale > 1 ? 'shrink' : 'magnify'} />
      </button>
    </div>
  </div>
  <Zoom aspect={chart.width / chart.height} bind:scale follow={['.lit', '.chosen']} cue={table.body.step}>
    <Station {controls} {chart} />
  </Zoom>
</div>

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 46px minmax(0, 1fr);
    gap: 4px 3px;
    height: 100%;
    margin: 0 -4px;
  }
  .board > :global(.objectives) {
    grid-column: span 2;
  }
  .rail {
    gap: 4px;
    align-content: space-between;
    overflow: hidden auto;
    scrollbar-width: none;
  }
  .tools {
    display: grid;
  }
  @media (min-width: 900px) {
    .board {
      grid-template-columns: 232px minmax(0, 1fr);
      gap: 12px 16px;
      margin: 0;
    }
    .board > :global(.objectives) {
      grid-column: 1;
    }
    .board > :global(.zoom) {
      grid-area: 1 / 2 / span 2;
    }
    .tools {
      display: flex;
      justify-content: space-between;
    }
  }
</style>
