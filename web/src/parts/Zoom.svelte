<!-- Shows a board at a size that can be played on, goes to where the choice is, and lets it be pinched and dragged. -->
<script lang="ts">
  import { flushSync, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { follows } from '../lib/reveal.svelte';

  interface Props {
    /** The board's width over its height. */
    aspect: number;
    /** At rest the whole board shows, unless it would then be narrower than this many pixels. */
    least?: number;
    /** The player's own zoom. It is 1 at rest. */
    scale?: number;
    /** Selectors, most urgent first. What they select is brought into view whenever `cue` changes. */
    follow?: string[];
    cue?: unknown;
    children: Snippet;
  }

  const MOST = 3;
  /** A mouse that moves fewer pixels than this has clicked. */
  const SLACK = 8;

  let { aspect, least = 0, scale = $bindable(1), follow = [], cue, children }: Props = $props();

  let pane: HTMLDivElement;
  let board: HTMLDivElement;
  let room = $state({ width: 0, height: 0 });
  /** The edges beyond which there is more to choose from. */
  let beyond = $state<string[]>([]);
  let dragged: number | undefined;
  let pinch = 0;

  const whole = $derived(Math.min(room.width, room.height * aspect));
  const rest = $derived(Math.max(whole, least));
  const width = $derived(Math.max(whole, rest * scale));

  /** Keeps the point under (x, y) where it is. */
  export function zoom(factor: number, x: number, y: number): void {
    const before = board.getBoundingClientRect();
    flushSync(() => (scale = Math.min(MOST, Math.max(whole, width * factor) / rest)));
    const after = board.getBoundingClientRect();
    const grown = after.width / before.width;
    pane.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
  }

  export const showsAll = (): boolean => width <= whole + 1;

  /** For a button: between the whole board and a size to play on. */
  export function toggle(): void {
    const { x, y, width: across, height } = pane.getBoundingClientRect();
    const closer = rest > 1.2 * whole ? rest : 2 * whole;
    zoom((showsAll() ? closer : whole) / width, x + across / 2, y + height / 2);
  }

  /** One finger scrolls as it does anywhere. Two zoom the board, and not the page. */
  function touch(event: TouchEvent): void {
    const [a, b] = event.touches;
    const last = pinch;
    pinch = a && b ? Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)) : 0;
    if (!a || !b) return;
    if (event.cancelable) event.preventDefault();
    if (event.type === 'touchmove' && last)
      zoom(pinch / last, (a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2);
  }

  function drag({ buttons, movementX, movementY }: PointerEvent): void {
    if (dragged === undefined || buttons === 0 || showsAll()) return;
    dragged += Math.hypot(movementX, movementY);
    pane.scrollBy(-movementX, -movementY);
  }

  function swallowDrag(event: MouseEvent): void {
    if ((dragged ?? 0) > SLACK) event.stopPropagation();
    dragged = undefined;
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad arrives as small turns of the wheel, with the control key.
    zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event.x, event.y);
  }

  function lookBeyond(): void {
    // A scroll can end after the board has gone.
    if (!pane) return;
    const view = pane.getBoundingClientRect();
    const boxes = [...board.querySelectorAll('.lit, [data-spot]')].map((thing) =>
      thing.getBoundingClientRect(),
    );
    const isPast = {
      top: (box: DOMRect) => box.top + box.height / 2 < view.top,
      bottom: (box: DOMRect) => box.top + box.height / 2 > view.bottom,
      left: (box: DOMRect) => box.left + box.width / 2 < view.left,
      right: (box: DOMRect) => box.left + box.width / 2 > view.right,
    };
    beyond = Object.entries(isPast).flatMap(([edge, test]) => (boxes.some(test) ? [edge] : []));
  }

  $effect(() => {
    void [cue, width, room.height];
    const frame = requestAnimationFrame(lookBeyond);
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window onpointermove={drag} onpointerdowncapture={() => (dragged = undefined)} />

<div class="zoom" bind:clientWidth={room.width} bind:clientHeight={room.height}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div
    class="pane overlay"
    role="group"
    aria-label="Board"
    tabindex={showsAll() ? -1 : 0}
    bind:this={pane}
    onpointerdown={({ pointerType }) => (dragged = pointerType === 'mouse' ? 0 : undefined)}
    onwheel={wheel}
    onscroll={lookBeyond}
    onclickcapture={swallowDrag}
    {@attach (element) => on(element, 'touchstart', touch, { passive: false })}
    {@attach (element) => on(element, 'touchmove', touch, { passive: false })}
    {@attach follows(follow, () => `${String(cue)} ${rest}`)}
  >
    <div class="sized" style:width="{width}px" style:height="{width / aspect}px" bind:this={board}>
      {@render children()}
    </div>
  </div>
  {#each beyond as edge (edge)}<span class={['more overlay', edge]} data-glaze></span>{/each}
</div>

<style>
  .zoom {
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .pane {
    display: flex;
    overflow: auto;
    border-radius: 10px;
    outline-offset: -3px;
    overscroll-behavior: contain;
    scrollbar-width: none;
  }
  .sized {
    flex: none;
    margin: auto;
  }
  .more {
    border-radius: 10px;
    background: linear-gradient(var(--inwards), #19d996 3px, #19d99666 3px, transparent 14px);
    pointer-events: none;
  }
  .top {
    --inwards: to bottom;
  }
  .bottom {
    --inwards: to top;
  }
  .left {
    --inwards: to right;
  }
  .right {
    --inwards: to left;
  }
</style>
