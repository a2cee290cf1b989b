<!-- A window on the station, which goes to where the play is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shape } from '../../lib/shape';
  import Zoom from '../../parts/Zoom.svelte';
  import type { Camera } from './camera.svelte';
  import { CELL, middleOf, nearest } from './chart';
  import type { Controls } from './controls.svelte';
  import Joining from './Joining.svelte';
  import Pointers from './Pointers.svelte';
  import Spaces from './Spaces.svelte';
  import Station from './Station.svelte';

  /** The side of a space at rest, in pixels. A mouse needs less than a finger. */
  const REST = { tall: 38, flat: 38, wide: 36 };

  let { controls, camera }: { controls: Controls; camera: Camera } = $props();
  let zoom = $state<ReturnType<typeof Zoom>>();
  let frame: HTMLElement;
  let drawing: HTMLElement;
  /** The middle of the window when the player drew back to see the whole station. */
  let left: string | undefined;

  const { table, isJoining } = $derived(controls);
  const { chart, sight } = $derived(camera);
  const rest = $derived(REST[shape.current]);

  export const showsAll = (): boolean => zoom?.showsAll() ?? true;

  /** Between the whole station, and the place where the player was. */
  export function toggle(): void {
    const back = left;
    left = showsAll() ? undefined : nearest(chart.spaces, middleOf(camera.window))?.space;
    zoom?.toggle();
    look();
    if (back) camera.centreOn(back);
  }

  function look(): void {
    // A scroll can end after the table has gone.
    if (!frame || !drawing) return;
    const outer = frame.getBoundingClientRect();
    const inner = drawing.getBoundingClientRect();
    if (inner.width === 0) return;
    const units = chart.width / inner.width;
    camera.cell = CELL / units;
    camera.window = {
      x: (outer.x - inner.x) * units,
      y: (outer.y - inner.y) * units,
      width: outer.width * units,
      height: outer.height * units,
    };
  }

  /** From afar a space is too small to hit for sure, so a tap on it comes closer. */
  function tap(space: string): void {
    if (!camera.isFar) return void controls.tapSpace(space);
    const { x, y, width, height } = drawing.getBoundingClientRect();
    const at = chart.at(space);
    zoom?.zoom(rest / camera.cell, x + (width * at.x) / chart.width, y + (height * at.y) / chart.height);
    look();
    left = undefined;
    camera.show(space);
  }

  let framedFor = shape.current;
  $effect(() => {
    if (shape.current === framedFor) return;
    framedFor = shape.current;
    untrack(() => camera.reframe());
  });

  $effect(() => {
    const resizing = new ResizeObserver(look);
    resizing.observe(frame);
    resizing.observe(drawing);
    return () => resizing.disconnect();
  });
</script>

<div
  class="viewport"
  bind:this={frame}
  onscrollcapture={look}
  onpointerdowncapture={camera.release}
  onwheelcapture={camera.release}
>
  <Zoom
    bind:this={zoom}
    aspect={chart.width / chart.height}
    least={isJoining ? 0 : (rest * chart.width) / CELL}
    follow={['.sight']}
    cue="{table.body.step} {sight && Object.values(sight).map(Math.round)}"
  >
    <div class="station" role="group" aria-label="Station" bind:this={drawing}>
      {#if isJoining}
        <Joining {controls} {chart} />
      {:else}
        {#if sight}<span class="sight" style={chart.cover(sight)}></span>{/if}
        <Station {controls} {chart}><Spaces {controls} {camera} ontap={tap} /></Station>
      {/if}
    </div>
  </Zoom>
  {#if camera.cell > 0 && !isJoining}<Pointers {controls} {camera} />{/if}
</div>

<style>
  /* The station is in orbit: over the planet's day side in the light theme, and over its night side in the dark one. */
  .viewport {
    position: relative;
    display: grid;
    grid-area: station;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
    border-radius: 10px;
    background:
      radial-gradient(22% 5% at 14% 93%, light-dark(#fffc, #ffd98a1f), transparent),
      radial-gradient(26% 6% at 78% 96%, light-dark(#fffc, #ffd98a1a), transparent),
      radial-gradient(
        150% 62% at 40% 134%,
        light-dark(#58b4d9, #0d1238) 80%,
        light-dark(#a5e3f0, #27307a) 97%,
        light-dark(#fff, #8a7bff) 100%,
        light-dark(#ffffff80, #6a4fd655) 103%,
        transparent 125%
      ),
      radial-gradient(circle, light-dark(#fff0, #fffb) 0.7px, transparent 1.3px) 14px 22px / 83px 67px,
      radial-gradient(circle, light-dark(#fff0, #ffd6f0) 1px, transparent 1.7px) 50px 40px / 139px 113px,
      radial-gradient(60% 60% at 92% 0, light-dark(#fff6d6, #6b1f6866), transparent),
      linear-gradient(light-dark(#a4cdf5, #0e0920), light-dark(#dcefff, #170d2e));
  }
  .station {
    position: relative;
    height: 100%;
    isolation: isolate;
  }
  .sight {
    position: absolute;
    visibility: hidden;
  }
</style>
