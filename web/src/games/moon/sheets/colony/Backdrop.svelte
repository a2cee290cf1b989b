<svelte:options namespace="svg" />

<script lang="ts">
  import type { IconName } from '../../../../parts/icons';
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import Plate from '../Plate.svelte';
  import {
    ANNEX,
    ANTENNA,
    ANTENNAS,
    AREAS,
    BUILDING,
    CELLS,
    centre,
    FIELDS,
    HEIGHT,
    LARGE_GREENHOUSE,
    PITCH,
    PRINTED_XS,
    QUARTERS,
    TANKS,
    TUNNELS,
  } from './spots';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const [rocket, observatory] = [centre('a1'), centre('f6')];
  const CRATERS = [
    { x: 362, y: 308, r: 20 },
    { x: 226, y: 306, r: 24 },
    { x: 640, y: 312, r: 28 },
    { x: 778, y: 172, r: 20 },
    { x: 222, y: 588, r: 26 },
    { x: 366, y: 726, r: 20 },
    { x: 440, y: 866, r: 14 },
    { x: 762, y: 864, r: 17 },
  ];
  const PLACES = ['1st', '2nd', '3rd'];
</script>

{#snippet area(x: number, width: number, title: string, icon: IconName, colour: string, height = 430)}
  <Plate x={x - width / 2} y={908} {width} {height} {colour} />
  <Glyph name={icon} {x} y={936} {colour} />
  <Caption text={title} {x} y={970} size={20} {colour} />
{/snippet}

{#snippet stem(cell: string, reach: number, colour: string)}
  {const { x, y } = $derived(centre(cell))}
  <path d="M{x} {y}l{reach} {reach}" stroke={colour} stroke-width="20" />
{/snippet}

<defs>
  <linearGradient id="{id}-ground" x2="0" y2="1">
    <stop offset="0" stop-color="#5f7f88" />
    <stop offset="0.6" stop-color="#3b5866" />
    <stop offset="1" stop-color="#182839" />
  </linearGradient>
  <radialGradient id="{id}-quarter" cx="0.4" cy="0.3" r="0.9">
    <stop offset="0" stop-color="#cfe0dc" />
    <stop offset="1" stop-color="#9ab7ba" />
  </radialGradient>
  <radialGradient id="{id}-glass" cx="0.35" cy="0.3" r="0.8">
    <stop offset="0" stop-color="#c9f3fa" />
    <stop offset="1" stop-color="#2286a8" />
  </radialGradient>
</defs>

<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-ground)" />

{#each QUARTERS as { name, left, top, side } (name)}
  {const { down, width, height } = LARGE_GREENHOUSE}
  <rect x={left} y={top} width="489" height="431" rx="26" fill="url(#{id}-quarter)" />
  <rect x={side - 33} y={top + 134} width="66" height="291" rx="16" fill="#a9d6a4" />
  <rect
    x={side - width / 2}
    y={top + down - height / 2}
    {width}
    {height}
    rx="10"
    fill={PAPER.paper}
    stroke={PAPER.plant}
    stroke-width="3"
  />
  {#each [-20, 20] as offset (offset)}
    <Glyph name="sprout" x={side} y={top + down + offset} colour={PAPER.plant} />
  {/each}
{/each}

{#each CRATERS as { x, y, r } (x)}
  <ellipse cx={x} cy={y + 3} rx={r + 3} ry={r * 0.8 + 2} fill="#e2eeea" opacity="0.7" />
  <ellipse cx={x} cy={y} rx={r} ry={r * 0.8} fill="#86a4aa" />
  <ellipse cx={x + 2} cy={y + r * 0.2} rx={r * 0.82} ry={r * 0.6} fill="#a3bebf" />
{/each}

{#each TUNNELS as { from, to, x, y, angle, built } (from + to)}
  <g transform="translate({x} {y}) rotate({angle})">
    <rect x={-PITCH / 2} y="-14" width={PITCH} height="28" fill="#eef2f6" stroke="#64798c" stroke-width="3" />
    {#if built}
      <path d="M{-PITCH / 2} 0h{PITCH}" stroke={PAPER.print} stroke-width="10" />
    {:else}
      <path d="M-11-13v26M11-13v26" stroke="#c0cbd6" stroke-width="3" />
    {/if}
  </g>
{/each}

{#each TANKS as cell (cell)}{@render stem(cell, ANNEX, PAPER.water)}{/each}
{#each ANTENNAS as cell (cell)}{@render stem(cell, -ANNEX, ANTENNA)}{/each}

{#each CELLS as cell (cell)}
  {const { x, y } = $derived(centre(cell))}
  <circle cx={x + 4} cy={y + 6} r={BUILDING / 2 + 2} fill="#22394a" opacity="0.3" />
  {#if PRINTED_XS.includes(cell)}
    <circle cx={x} cy={y} r={BUILDING / 2} fill="#d9dfe4" stroke="#64798c" stroke-width="3" />
    <path
      d="M{x - 15} {y - 17}l30 34m0-34-30 34"
      stroke={PAPER.robot}
      stroke-width="8"
      stroke-linecap="round"
    />
  {/if}
{/each}

<g transform="translate({observatory.x} {observatory.y})">
  <circle r="50" fill="url(#{id}-glass)" stroke={ANTENNA} stroke-width="3" />
  <path
    d="M0-26 25-8 15 21h-30L-25-8zM0-26v-23M25-8l22-7M15 21l14 19M-15 21l-14 19M-25-8l-22-7M0-26l29-14L25-8l22 23-32 6L0 49l-15-28-32-6 22-23-4-32z"
    fill="none"
    stroke="#effcff"
    stroke-width="2"
    stroke-linejoin="round"
  />
</g>

<g transform="translate({rocket.x} {rocket.y})" stroke-linejoin="round">
  <circle r="48" fill="#2b3c55" />
  <circle r="41" fill="none" stroke="#ffd166" stroke-width="3" stroke-dasharray="10 8" />
  <path d="M-13 4-26 22v11l15-9h22l15 9V22L13 4z" fill="#e2564a" />
  <path d="M0-38C17-23 18 4 11 26h-22C-18 4-17-23 0-38" fill={PAPER.paper} />
  <circle cy="-9" r="7" fill="#5cc4e6" stroke={PAPER.print} stroke-width="2.5" />
</g>

<!-- Which way the numbers rise. -->
<Caption text="rows rise →" x={150} y={868} size={21} />
<Caption text="columns rise ↑" x={308} y={868} size={21} />

{@render area(AREAS.missions, 112, 'Missions', 'flag', PAPER.print)}
{#each LETTERS as letter, index (letter)}
  <Caption text={letter} x={AREAS.missions - 36} y={1026 + 86 * index} size={26} />
{/each}

{#each FIELDS as { name, title, icon, colour, x } (name)}
  {@render area(x, 110, title, icon, colour)}
  <Glyph name="bolt" x={x + 37} y={928} size={22} colour={PAPER.energy} fill={PAPER.energy} />
  <Caption text="×{value(values, `${name}.4`)}" {x} y={1246} size={28} colour={PAPER.energy} />
{/each}

{@render area(AREAS.astronauts, 154, 'Astronauts', 'astronaut', PAPER.astronaut)}
{#each upTo(PLACES.length) as place (place)}
  {const x = $derived(AREAS.astronauts + 48 * (place - 2))}
  <Caption text={PLACES[place - 1] ?? ''} {x} y={1184} size={20} colour={PAPER.astronaut} />
  <Caption text={value(values, `place.${place}`)} {x} y={1218} size={28} />
{/each}

{@render area(AREAS.planning, 126, 'Planning', 'calendar', PAPER.planning)}
{@render area(AREAS.errors, 102, 'Errors', 'warning', PAPER.planning)}
{@render area(AREAS.score, 112, 'Quarters', 'building', PAPER.astronaut, 168)}

<g transform="translate({AREAS.score} 1126)" stroke-linecap="round">
  <path d="M20-10v-20m-10-4q10 10 20-2" fill="none" stroke="#cfe0dc" stroke-width="3" />
  <path d="M-38 10V-4l12-14h24l6 10h32v18z" fill="#cfe0dc" />
  <path d="M-30-4l7-9h17l5 9z" fill="#2286a8" />
  {#each [-26, 0, 26] as cx (cx)}
    <circle {cx} cy="14" r="8" fill="#182839" stroke="#9ab7ba" stroke-width="4" />
  {/each}
</g>

<Plate x={AREAS.score - 56} y={1158} width={112} height={180} />
<Glyph name="star" x={AREAS.score} y={1188} fill="#ffd166" />
<Caption text="Score" x={AREAS.score} y={1223} size={24} />
