<!-- The coach's line, pencilled in: a numbered route for each card, and a ghost where its piece or item ends. -->
<script lang="ts">
  import Arrow from './Arrow.svelte';
  import { arcOf, between, bounds, CELL, distance, OUTSIDE, type Chart, type Point } from './chart';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';
  import PieceArt from './PieceArt.svelte';
  import type { Stroke } from './plan';

  /** How far apart two numbers must be, in the drawing's units. */
  const APART = 50;
  /** How far a route runs from the middle of its row or column. */
  const LANE = 13;

  let { controls, chart }: { controls: Controls; chart: Chart } = $props();

  const { table, pack, plan } = $derived(controls);

  /** Where the piece ends. Crates that touch it in the direction of its move go along. */
  function ghostsOf({ verb, piece, view }: Stroke, from: Point, to: Point): Point[] {
    if (['throw', 'steal', 'swap'].includes(verb)) return [];
    if (verb !== 'move' || piece.is !== 'crate') return [to];
    const along = (spaces: number) => between(from, to, (spaces * CELL) / distance(from, to));
    const hasCrate = (point: Point) =>
      view.pieces.some(({ piece, space }) => piece.is === 'crate' && distance(chart.at(space), point) < 1);
    let crates = 1;
    while (hasCrate(along(crates)) && crates * CELL < distance(from, to)) crates++;
    return Array.from({ length: crates }, (_, n) => along(distance(from, to) / CELL - n));
  }

  /** A point to one side of a route, by half a space and a little. A piece that is only placed has no route. */
  function beside({ x, y }: Point, from: Point, to: Point, side: number): Point {
    const step = side * 0.55 * CELL;
    return from.x === to.x ? { x: x + step, y } : { x, y: y + step };
  }

  const routes = $derived.by(() => {
    // A Destination has signs on its upper corners.
    const taken = table.view.objectives.flatMap(({ goal }): Point[] => {
      const { x, y } = chart.at(pack.destination(goal.destination) ?? '');
      return [-1, 1].map((side) => ({ x: x + (side * CELL) / 2, y: y - CELL / 2 }));
    });
    return plan.flatMap(({ number, when, stroke }) => {
      if (!stroke) return [];
      const own = chart.at(stroke.from);
      const other = chart.at(stroke.verb === 'send' ? OUTSIDE : stroke.to);
      const from = stroke.verb === 'steal' ? other : own;
      const to = stroke.verb === 'steal' ? own : other;
      const isNear = distance(from, to) < 1.5 * CELL;
      const bow = ['throw', 'send'].includes(stroke.verb) ? arcOf(from, to) : 0;
      // Routes keep to the right, so that a way there and a way back do not merge.
      const lane = (share: number) => between(from, to, share, bow, isNear || bow ? 0 : LANE);
      // A number stands near the start of its route, or beside one that is too short to carry it.
      const places = isNear
        ? [0.5, 0, 1].flatMap((share) =>
            [1, -1].map((side) => beside(between(from, to, share), from, to, side)),
          )
        : [0.8, 1.4, 2].map((spaces) => lane((spaces * CELL) / distance(from, to)));
      const badge = places.find((place) => taken.every((other) => distance(place, other) >= APART)) ?? from;
      taken.push(badge);
      return {
        number,
        when,
        stroke,
        from,
        to,
        bow,
        badge,
        start: lane(0),
        end: lane(1),
        ghosts: ghostsOf(stroke, from, to),
      };
    });
  });
</script>

{#each routes as { number, when, stroke: { verb, piece, item }, from, to, start, end, bow, ghosts } (number)}
  <g data-pencil>
    {#if when !== 'past'}
      {#each ghosts as { x, y }, n (n)}
        <g transform="translate({x} {y})">
          <g class="ghost" transform="scale(.84)">
            <PieceArt {piece} own={'seat' in piece && piece.seat === table.body.seat} />
          </g>
          <rect x="-45" y="-45" width="90" height="90" rx="14" />
        </g>
      {/each}
      {#if verb === 'swap' || verb === 'steal'}
        <rect class="pair" {...bounds([from, to], 0.6 * CELL)} rx="26" />
      {/if}
      {#if item}
        <g transform="translate({to.x + 26} {to.y + 26})">
          <g class="ghost" transform="scale(.64)"><Glyph look={pack.item(item)} token /></g>
          <circle class="around" r="29" />
        </g>
      {/if}
    {/if}
    {#if verb !== 'place'}
      <Arrow
        from={start}
        to={end}
        {bow}
        colour="var(--pencil)"
        line={bow ? 'dotted' : 'dashed'}
        faint={when === 'past'}
      />
    {/if}
    {#if verb === 'swap'}<Arrow from={to} to={from} colour="var(--pencil)" faint={when === 'past'} />{/if}
  </g>
{/each}
{#if plan.length > 1}
  {#each routes as { number, when, badge } (number)}
    <g class={['number', when]} transform="translate({badge.x} {badge.y})">
      <circle r="23" />
      <text y="12">{number}</text>
    </g>
  {/each}
{/if}

<style>
  .ghost {
    opacity: 0.55;
  }
  rect,
  .around {
    fill: none;
    stroke: var(--pencil);
    stroke-dasharray: 12 9;
    stroke-width: 5;
  }
  .pair {
    stroke-dasharray: 18 10;
    stroke-width: 8;
  }
  .number circle {
    fill: var(--panel);
    stroke: var(--pencil);
    stroke-width: 5;
  }
  text {
    fill: var(--pencil);
    font-size: 34px;
    font-weight: 750;
    text-anchor: middle;
  }
  .now circle {
    fill: var(--pencil);
    stroke: var(--panel);
  }
  .now text {
    fill: var(--on-bright);
  }
</style>
