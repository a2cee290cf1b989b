<!-- Pins on the edge of the screen, which point at what matters now and lies beyond it. A tap goes there. -->
<script lang="ts">
  import type { Piece } from '../../generated/astrojam';
  import type { Camera } from './camera.svelte';
  import { CELL, type Point } from './chart';
  import type { Controls } from './controls.svelte';
  import { holds, POINTER, pointerAt } from './framing';
  import Glyph from './Glyph.svelte';
  import type { Look } from './pack';
  import PieceArt from './PieceArt.svelte';

  /** More would hide the station. */
  const MOST = 4;

  interface Target {
    space: string;
    name: string;
    piece?: Piece;
    item?: Look;
    room?: Look;
  }

  let { controls, camera }: { controls: Controls; camera: Camera } = $props();

  const { table, pack, selection, stage, focus, plan } = $derived(controls);
  const { chart, window, cell } = $derived(camera);
  const lit = $derived(chart.spaces.filter(({ space }) => selection.movesWith(space).length > 0));

  const itemAt = (id: string): Target => ({
    space: controls.placeOf(id),
    name: `the ${pack.item(id).name}`,
    item: pack.item(id),
  });

  function roomAt(id: string | null): Target[] {
    const space = pack.destination(id);
    return id && space ? [{ space, name: `the ${pack.board(id).name} sign`, room: pack.board(id) }] : [];
  }

  const targets = $derived.by((): Target[] => {
    if (plan.length > 0 || table.body.over) return [];
    const pieces = lit.flatMap(({ space }) => {
      const piece = controls.pieceOn(space);
      return piece ? { space, piece, name: `the ${piece.is} in the ${pack.space(space).board.name}` } : [];
    });
    const choices = pieces.length <= MOST ? pieces : [];
    if (table.advised && !controls.notes.pinned) return choices;
    if (focus)
      return [...choices, itemAt(focus.task), ...roomAt(focus.destination), ...roomAt(focus.condition)];
    const wanted = table.view.objectives.map(({ goal }) => itemAt(goal.task));
    return stage.is === 'pick' ? choices : [...choices, ...wanted];
  });

  const pointers = $derived.by(() => {
    const size = (POINTER * CELL) / cell;
    const obstacles: Point[] = [...lit, ...(stage.is === 'aim' ? [chart.at(stage.piece)] : [])];
    // A pointer never lies on a choice, and on a piece or an item only for want of room.
    const things = [...table.view.pieces, ...table.view.items].map(({ space }) => chart.at(space));
    const distinct = targets.filter(
      ({ space }, n) => targets.findIndex((other) => other.space === space) === n,
    );
    return distinct.flatMap((target) => {
      const point = chart.at(target.space);
      if (holds(window, point)) return [];
      const place =
        pointerAt(point, window, [...obstacles, ...things], size) ??
        pointerAt(point, window, obstacles, size);
      if (!place) return [];
      obstacles.push(place);
      return {
        ...target,
        left: ((place.x - window.x) * cell) / CELL,
        top: ((place.y - window.y) * cell) / CELL,
        angle: Math.atan2(point.y - place.y, point.x - place.x),
      };
    });
  });
</script>

{#each pointers as { space, name, piece, item, room, left, top, angle } (space)}
  <button
    class={{ choice: piece }}
    style:left="{left}px"
    style:top="{top}px"
    style:width="{POINTER}px"
    style:height="{POINTER}px"
    aria-label="Show {name}"
    title="Show {name}"
    onclick={() => camera.show(space)}
  >
    <svg class="picture" viewBox="-50 -50 100 100" aria-hidden="true">
      <path d="M61 0 27 32a42 42 0 1 1 0-64z" style:rotate="{angle}rad" />
      <circle r="34" fill="#1b1533" />
      {#if piece}
        <g transform="scale(.6)">
          <PieceArt {piece} own={'seat' in piece && piece.seat === table.body.seat} />
        </g>
      {:else if item}
        <g transform="scale(.76)"><Glyph look={item} token /></g>
      {:else if room}
        <g transform="scale(.8)"><Glyph look={room} /></g>
      {/if}
    </svg>
  </button>
{/each}

<style>
  button {
    position: absolute;
    z-index: 2;
    border-radius: 50%;
    filter: drop-shadow(0 1px 2px #0008);
    translate: -50% -50%;
    transition:
      left 0.12s,
      top 0.12s;
  }
  svg {
    overflow: visible;
  }
  path {
    fill: #ffc857;
    stroke: #140d22;
    stroke-linejoin: round;
    stroke-width: 3;
  }
  .choice path {
    fill: #7df9c4;
  }
</style>
