<!-- The sheet on the table, at a size that can be played on, with the view on what matters now. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { fade } from 'svelte/transition';
  import { moveMs } from '../../lib/motion';
  import { shape } from '../../lib/shape';
  import Zoom from '../../parts/Zoom.svelte';
  import { adviceOf } from './advice';
  import type { Controls } from './controls.svelte';
  import { boundsOf, spotsOf, subjectsOf } from './lessons/subjects';
  import { lyingOf } from './lying';
  import { SHEET_WIDTH, type SheetDesign } from './sheets/layout';
  import Sheet from './sheets/Sheet.svelte';
  import { FOLLOW, hasSight } from './sight';

  let { controls, design }: { controls: Controls; design: SheetDesign } = $props();

  /** A tablet has room for more of the sheet, and needs it no larger than this. */
  const AMPLE = 600;

  let pane: HTMLDivElement;
  let paneWidth = $state(0);
  let paneHeight = $state(0);
  /** Otherwise the view stays where it is. */
  let seeking = $state(true);
  let scale = $state(1);
  /** The player's wider view, which is put aside while a mark is to be made. */
  let overview: number | undefined;

  const { table, content, selection, viewing, front, facingPlay, stage } = $derived(controls);
  const own = $derived(viewing === table.body.seat);
  const { marks, totals, seating } = $derived(lyingOf(controls));
  const layout = $derived(design(seating));
  const least = $derived(
    Math.max(layout.leastWidth, shape.current === 'wide' ? 0 : Math.min(paneWidth, AMPLE)),
  );

  const targets = $derived(facingPlay ? controls.targets : []);
  const lit = $derived(
    new Map(
      targets.map((target) => [target.at, { ...target, chosen: selection.isChosen({ at: target.at }) }]),
    ),
  );
  const advised = $derived(facingPlay ? adviceOf(table.pencilled, viewing, front?.number) : []);
  const subjects = $derived(facingPlay ? subjectsOf(content.adventure, table.guide.page) : []);
  const outlined = $derived(subjects.map((subject) => boundsOf(spotsOf(subject, layout.spots))));
  const spreading = $derived(own && !table.guide.isReading ? controls.spreading : undefined);

  /** The spaces to look at while nothing is lit. With none, the view goes to the newest marks. */
  const resting = $derived.by(() => {
    const filled = content.spaces.filter((space) => marks.some(({ at }) => at === space));
    const isPicking = facingPlay && stage === 'pick';
    if (table.cue && facingPlay) {
      // A lesson's note speaks of the space that it fills next, or else of those that it has filled.
      const next = table.cue.moves
        .flatMap((move) => move.split(' '))
        .find((word) => content.spaces.includes(word));
      if (next) return [next];
      if (isPicking && filled.length > 0) return filled;
    }
    const takes = isPicking ? (table.body.legal as typeof table.legal) : [];
    const open = takes.flatMap(({ action }) => (action.is === 'take' ? action.spaces : []));
    if (open.length > 0) return [...new Set(open)];
    if (marks.some(({ fresh }) => fresh)) return [];
    return filled.length > 0 ? filled : content.spaces;
  });

  const asked = $derived(targets.map(({ move }) => move).join());
  const sheet = $derived(`${viewing} ${front?.number}`);
  /** While this is the same, the player is in the midst of one turn on one picture. */
  const scene = $derived(
    [
      sheet,
      table.view.turn,
      advised.flatMap(({ at, number }) => (number ? [at] : [])),
      controls.zoom?.showsAll(),
      scale < 1,
      paneWidth,
    ].join(),
  );
  const topic = $derived(subjects.join());
  const cue = $derived([scene, topic, stage, asked, table.cue?.number].join());

  // The sheet must not move between two taps of a turn, unless the second would be out of sight.
  let last = { scene: '', topic: '' };
  $effect(() => {
    void cue;
    const isNew = scene !== last.scene || (topic !== '' && topic !== last.topic);
    last = { scene, topic };
    seeking = isNew || !hasSight(pane);
  });

  // A longer prompt may cover what was in sight.
  $effect(() => {
    void paneHeight;
    if (!hasSight(pane)) seeking = true;
  });

  $effect(() => {
    const isAsked = asked !== '';
    untrack(() => {
      if (isAsked && scale < 1) {
        overview = scale;
        scale = 1;
      } else if (!isAsked && overview) {
        if (scale === 1) scale = overview;
        overview = undefined;
      }
    });
  });

  function tap(name: string, about: string): void {
    // What a tap reads out can resize the pane, which is no reason to move.
    seeking = false;
    controls.tapSpot(name, about);
  }
</script>

<div class="pane" bind:this={pane} bind:clientWidth={paneWidth} bind:clientHeight={paneHeight}>
  <Zoom
    bind:this={controls.zoom}
    aspect={SHEET_WIDTH / layout.height}
    {least}
    bind:scale
    follow={FOLLOW}
    cue="{cue} {seeking}"
  >
    {#key sheet}
      <div class={['picture', { seeking }]} in:fade={{ duration: moveMs() * 0.6 }}>
        <Sheet
          {layout}
          values={content.values}
          label={own ? 'Your sheet' : `${table.name(viewing)}’s sheet`}
          {marks}
          {totals}
          {lit}
          {advised}
          {resting}
          pointed={controls.remark?.spot ?? spreading}
          {outlined}
          ontap={tap}
        />
      </div>
    {/key}
  </Zoom>
</div>

<style>
  .pane {
    display: grid;
    grid-area: sheet;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
</style>
