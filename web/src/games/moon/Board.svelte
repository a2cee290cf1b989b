<!-- The sheet, and around it all that a player looks up while filling it in. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { fly } from 'svelte/transition';
  import { moveMs } from '../../lib/motion';
  import IconButton from '../../parts/IconButton.svelte';
  import Zoom from '../../parts/Zoom.svelte';
  import Areas from './Areas.svelte';
  import Astra from './Astra.svelte';
  import Strip from './campaign/Strip.svelte';
  import Cards from './Cards.svelte';
  import Choices from './Choices.svelte';
  import type { Controls } from './controls.svelte';
  import Fronts from './Fronts.svelte';
  import { lyingOf } from './lying';
  import Missions from './Missions.svelte';
  import Players from './Players.svelte';
  import { SHEET_WIDTH, type SheetDesign } from './sheets/layout';
  import Sheet from './sheets/Sheet.svelte';

  let { controls, design, wide }: { controls: Controls; design: SheetDesign; wide: boolean } = $props();

  /** The scale after a doubtful tap. Unlike the player's own, it lasts for one mark. */
  const MAGNIFIED = 2.3;

  const touch = new MediaQuery('pointer: coarse');
  let zoom: Zoom;
  let scale = $state(1);
  const zooming = $derived(scale > 1 ? 'Zoom out' : 'Zoom in');

  function magnify({ x, y }: MouseEvent): void {
    zoom.zoom(MAGNIFIED, x, y);
    controls.say('Now tap the one that you mean.');
  }

  function tap(name: string, about: string): void {
    if (scale === MAGNIFIED && targets.some(({ at }) => at === name)) scale = 1;
    controls.tapSpot(name, about);
  }

  const { table, content, viewing, front, targets } = $derived(controls);
  const { sheets, astra } = $derived(table.view);
  const sheet = $derived(sheets[viewing]);
  const own = $derived(viewing === table.body.seat);
  const { marks, totals, seating } = $derived(lyingOf(controls));
  const lit = $derived(new Map(controls.facingPlay ? targets.map((target) => [target.at, target]) : []));
  const layout = $derived(design(seating));
</script>

<div class={['board', { wide }]}>
  <div class="side">
    <div class="top">
      <Players {controls} />
      <IconButton icon="chart" label="Scores" title="Scores" onclick={() => (controls.dialog = 'scores')} />
      <IconButton
        icon={scale > 1 ? 'shrink' : 'magnify'}
        label={zooming}
        title={zooming}
        data-repeats
        onclick={() => (scale = scale > 1 ? 1 : 2)}
      />
    </div>
    {#if controls.voyage}<Strip voyage={controls.voyage} />{/if}
    {#if wide && !table.view.result}
      <Cards {controls} />
      <Choices {controls} />
    {/if}
    {#if front && wide}<Fronts {controls} />{/if}
    <Missions {controls} brief={!wide} />
    {#if front && !wide}<Fronts {controls} />{/if}
    {#if wide}
      {#if sheet}<Areas {sheet} whose={own ? 'Your' : `${table.name(viewing)}’s`} />{/if}
      {#if astra}<div class="astra panel"><Astra {astra} {controls} /></div>{/if}
    {/if}
  </div>

  <Zoom
    bind:this={zoom}
    aspect={SHEET_WIDTH / layout.height}
    bind:scale
    follow={['[data-spot]']}
    cue={controls.stage}
  >
    {#key `${viewing} ${front?.number}`}
      <div class="lying" in:fly={{ x: front?.hand === 'Left' ? -60 : 60, duration: moveMs() * 0.6 }}>
        <Sheet
          {layout}
          values={content.values}
          label={own ? 'Your sheet' : `${table.name(viewing)}’s sheet`}
          {marks}
          {totals}
          {lit}
          pointed={controls.remark?.spot ?? (own ? controls.spreading : undefined)}
          ontap={tap}
          ondoubt={touch.current && scale === 1 ? magnify : undefined}
        />
      </div>
    {/key}
  </Zoom>
</div>

<style>
  .board {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
  }
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: start;
  }
  .wide {
    grid-template: minmax(0, 1fr) / clamp(290px, 34%, 440px) minmax(0, 1fr);
    gap: 12px;
  }
  .wide .side {
    gap: 8px;
    padding: 3px;
    overflow: hidden auto;
    scrollbar-color: var(--line) transparent;
  }
  .lying {
    height: 100%;
  }
  .astra {
    padding: 8px 10px;
  }
</style>
