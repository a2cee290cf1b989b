<!-- The station, with the objectives, the crews and the piles along its edges. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shape } from '../../lib/shape';
  import Icon from '../../parts/Icon.svelte';
  import Pile from '../../parts/Pile.svelte';
  import { Camera } from './camera.svelte';
  import { CARD_COLOURS } from './colours';
  import type { Controls } from './controls.svelte';
  import Crew from './Crew.svelte';
  import Objectives from './Objectives.svelte';
  import Overview from './Overview.svelte';
  import { POWERS } from './pack';
  import Viewport from './Viewport.svelte';

  let { controls }: { controls: Controls } = $props();
  let viewport = $state<ReturnType<typeof Viewport>>();

  const camera = untrack(() => new Camera(controls));
  const { table, pack } = $derived(controls);
  const { round, deck, discard, last_discarded } = $derived(table.view);
  const power = $derived(last_discarded ? pack.card(last_discarded).action : 'robot');
  const top = $derived({ colour: CARD_COLOURS[power], icon: POWERS[power].icon });
  const openPiles = () => (controls.dialog = 'discards');
</script>

<div class={['bridge', { manning: round === 0 }]}>
  {#if round > 0}<Objectives {controls} {camera} />{/if}
  <Viewport bind:this={viewport} {controls} {camera} />
  <Crew {controls} {camera} />
  <div class="tools">
    {#if shape.current === 'wide'}
      <Pile name="Deck" count={deck} anchor="deck" onclick={openPiles} />
      <Pile name="Discards" count={discard.length} anchor="discards" {top} onclick={openPiles} />
    {:else}
      <button class="tool centred" aria-label="Deck and discards" data-anchor="deck" onclick={openPiles}>
        <span class="centred" data-anchor="discards"><Icon name="cards" /></span>
      </button>
    {/if}
    <button
      class="tool centred"
      aria-label="Scores"
      title="Scores"
      onclick={() => (controls.dialog = 'scores')}
    >
      <Icon name="chart" />
    </button>
  </div>
  <Overview {controls} {camera} showsAll={viewport?.showsAll() ?? true} onclick={() => viewport?.toggle()} />
</div>

<style>
  .bridge {
    display: grid;
    grid-template:
      'objectives objectives objectives' auto
      'station station station' minmax(0, 1fr)
      'crew tools map' 38px / minmax(0, 1fr) auto 74px;
    gap: 3px 0;
    height: calc(100% + 4px);
    margin: -2px;
  }
  .tools {
    display: flex;
    grid-area: tools;
    justify-content: space-between;
  }
  .tool {
    flex: none;
    width: 32px;
    min-height: 38px;
    border-radius: 8px;
  }
  :global([data-shape='flat']) .bridge {
    grid-template:
      'objectives map' 44px
      'station crew' minmax(0, 1fr)
      'station tools' auto / minmax(0, 1fr) 70px;
    gap: 3px;
  }
  :global([data-shape='flat']) .manning > :global(.viewport) {
    grid-row-start: objectives;
  }
  :global([data-shape='wide']) {
    .bridge {
      grid-template:
        'objectives station' auto
        'crew station' minmax(0, 1fr)
        'tools station' auto / 224px minmax(0, 1fr);
      gap: 6px 10px;
    }
    .bridge > :global(.overview) {
      z-index: 3;
      grid-area: station;
      place-self: end;
      width: 96px;
      height: 62px;
      margin: 6px;
    }
    .tool {
      width: 40px;
    }
  }
</style>
