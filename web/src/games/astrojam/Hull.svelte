<!-- Boards, with what is printed on them and built onto them. -->
<script lang="ts">
  import type { Spot } from '../../generated/astrojam';
  import { icons } from '../../parts/icons';
  import { CELL, type Point } from './chart';
  import { Fittings, tiles } from './fittings';
  import Glyph from './Glyph.svelte';
  import type { Pack } from './pack';

  interface Props {
    pack: Pack;
    spaces: Spot[];
    /** Starting Spaces are marked only for as long as they matter. */
    manning?: boolean;
    /** A finished station has name plates and wings, which keep clear of this point. */
    outside?: Point;
  }

  let { pack, spaces, manning = true, outside }: Props = $props();

  const squares = $derived(
    spaces.map(({ space, x, y }) => ({
      x,
      y,
      room: pack.space(space).board.id,
      mark: pack.space(space).mark,
    })),
  );
  const fittings = $derived(new Fittings(squares));
  const outline = $derived(tiles(squares, CELL));
  const rooms = $derived([...new Set(squares.map(({ room }) => room))]);
  const plates = $derived(outside ? rooms.map((room) => fittings.plate(room)) : []);
  const wings = $derived(outside ? fittings.wings([outside, ...plates.flatMap((plate) => plate ?? [])]) : []);
  const isDark = ({ x, y }: Point) => Math.round((x + y) / CELL) % 2 === 0;
</script>

{#each wings as { x, y, degrees }, n (n)}
  <g class="wing" transform="translate({x} {y}) rotate({degrees})">
    <path class="boom" d="M50 0h290" />
    <path class="cells" d="M112-86h220v72H112zM112 14h220v72H112z" />
    <path
      d="M156-86v72m44-72v72m44-72v72m44-72v72M156 14v72m44-72v72m44-72v72m44-72v72M112-50h220M112 50h220"
    />
  </g>
{/each}
<path class="edge" d={outline} />
<path class="wall" d={outline} />
<path class="seam" d={outline} />

{#each rooms as room, n (room)}
  {const look = $derived(pack.board(room))}
  {const own = $derived(squares.filter((square) => square.room === room))}
  {const plate = $derived(plates[n])}
  <!-- The print on a board shrinks with it, and only repeats what its signs and colours say. -->
  <g style:--colour={look.colour} data-fine-print>
    <path class="windows stroked" d={fittings.windows(room)} />
    <path class="floor" d={tiles(own, 95, 8)} />
    <path class="shade" d={tiles(own.filter(isDark), 95, 8)} />
    {#each own.filter(({ mark }) => mark !== null) as { x, y, mark } (`${x} ${y}`)}
      <g transform="translate({x} {y})">
        {#if mark === 'destination'}
          <rect class="pad" x="-47" y="-47" width="94" height="94" rx="9" />
          <circle class="ring" r="39" />
          <g transform="scale(.82)"><Glyph {look} /></g>
        {:else if mark === 'cargo'}
          <rect class="hazard" x="-41" y="-41" width="82" height="82" rx="4" />
          <rect class="hazard stripes" x="-41" y="-41" width="82" height="82" rx="4" />
          <text class="cargo" y="7">CARGO</text>
        {:else if manning}
          <path class="helmet" d={icons.astronaut} transform="scale(2) translate(-12 -12)" />
        {/if}
      </g>
    {/each}
    {#if plate}
      {const width = $derived(Math.min(290, 36 + 19 * look.name.length))}
      <g transform="translate({plate.x} {plate.y})">
        <rect class="plate" x={-width / 2} y="-20" {width} height="40" rx="12" />
        <text
          y="11"
          textLength={look.name.length > 13 ? width - 24 : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {look.name}
        </text>
      </g>
    {/if}
  </g>
{/each}
<path class="hatches" d={fittings.hatches} />

<style>
  .edge,
  .wall,
  .seam {
    stroke-linejoin: round;
  }
  .edge {
    stroke: light-dark(#56648a, #0a0716);
    stroke-width: 52;
  }
  .wall {
    stroke: light-dark(#fff, #574d7d);
    stroke-width: 44;
  }
  .seam {
    fill: light-dark(#a9b3cc, #130e24);
    stroke: light-dark(#a9b3cc, #130e24);
    stroke-width: 7;
  }
  .windows {
    stroke: var(--colour);
    stroke-width: 8;
  }
  .floor {
    --deck: light-dark(#fff, #1b1533);
    fill: color-mix(in srgb, var(--colour) 24%, var(--deck));
  }
  .shade {
    fill: var(--colour);
    fill-opacity: 0.08;
  }
  .pad,
  .plate {
    fill: var(--colour);
  }
  .ring {
    fill: #1b1533;
    stroke: #fff;
    stroke-width: 4;
  }
  .plate {
    stroke: light-dark(#56648a, #0a0716);
    stroke-width: 4;
  }
  .helmet {
    fill: none;
    stroke: light-dark(#56648a, #a59cc9);
    stroke-width: 1.6;
  }
  .hazard,
  .hatches {
    fill: none;
    stroke-width: 6;
  }
  .hazard {
    stroke: light-dark(#f2bd2c, #c9a53f);
  }
  .stripes {
    stroke: #2b2440;
    stroke-dasharray: 10 10;
  }
  .hatches {
    stroke: light-dark(#56648a, #8a7fb8);
    stroke-dasharray: 12 5;
  }
  text {
    fill: #140d22;
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
  .cargo {
    fill: light-dark(#6b5200, #dcc27a);
    font-size: 19px;
  }
  .wing {
    fill: none;
    stroke: light-dark(#cfe2ff, #5f74c4);
    stroke-width: 3;
  }
  .boom {
    stroke: light-dark(#fff, #574d7d);
    stroke-width: 14;
  }
  .cells {
    fill: light-dark(#5b86d6, #212a66);
    stroke-width: 5;
  }
</style>
