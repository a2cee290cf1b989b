<svelte:options namespace="svg" />

<script lang="ts">
  import { capitalised } from '../../../../lib/story';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import { GAPS, spaceAt, STATION_HEIGHT, STATIONS, TANKS, TRAJECTORY } from './route';
  import Sky from './Sky.svelte';
  import {
    AREAS,
    ASTRONAUTS,
    ENERGY,
    HEIGHT,
    MISSIONS,
    PAIR_STEP,
    PLANNING,
    REWARD_DROP,
    TOTALS,
  } from './spots';

  let { values }: { values: Values } = $props();

  const RIBBON = '#c3def2';
  const TETHER = '#8fdc9a';
</script>

<!-- Each pair shares a strip with what it earns. -->
{#snippet pairs(count: number, track: typeof ENERGY, tint: string, colour: string)}
  {#each upTo(count) as n (n)}
    <g transform="translate({track.x + (n - 1) * track.dx} {track.y})">
      <rect x="-26" y="-26" width="52" height={REWARD_DROP + 52} rx="26" fill={tint} />
      <path d="M-8 {PAIR_STEP + 32}h16l-8 9z" fill={colour} />
    </g>
  {/each}
{/snippet}

<Sky />

{#each STATIONS as { dock, port, x, y, width }, index (dock)}
  {const joint = $derived(spaceAt(dock))}
  <path d="M{port.x} {port.y} {joint.x} {joint.y}" stroke={TETHER} stroke-width="14" />
  <g transform="translate({x} {y})">
    <rect
      x="22"
      y="-14"
      width={width - 44}
      height="20"
      rx="3"
      fill="#3f74c9"
      stroke="#a9c8f5"
      stroke-width="2"
    />
    {#each upTo(11) as n (n)}
      <path d="M{22 + (n * (width - 44)) / 12} -14v14" stroke="#a9c8f5" stroke-width="2" />
    {/each}
    <rect {width} height={STATION_HEIGHT} rx="20" fill="#eef7ea" stroke={TETHER} stroke-width="4" />
    <rect x="18" y="-24" width="108" height="28" rx="10" fill={TETHER} />
    <text x="72" y="-3" font-size="20" font-weight="700" text-anchor="middle" fill={PAPER.print}>
      Station {index + 1}
    </text>
  </g>
{/each}

<path d={TRAJECTORY} fill="none" stroke={RIBBON} stroke-width="76" stroke-linecap="round" />
{#each GAPS as { x, y, heading }, index (index)}
  <path
    d="M-3-8 4 0-3 8"
    transform="translate({x} {y}) rotate({heading})"
    fill="none"
    stroke="#5d8db8"
    stroke-width="3.5"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/each}
{#each STATIONS as { dock } (dock)}
  <circle cx={spaceAt(dock).x} cy={spaceAt(dock).y} r="47" fill={TETHER} />
{/each}

{#each TANKS as { space, x, y }, index (space)}
  <circle cx={x} cy={y} r="37" fill="#d6edff" />
  <Glyph name="drop" x={x - 11} {y} size={24} colour={PAPER.water} fill="#62b8f5" />
  <text x={x + 10} y={y + 10} font-size="29" font-weight="800" text-anchor="middle" fill={PAPER.water}>
    {value(values, `tank.${index + 1}`)}
  </text>
{/each}

<rect x="12" y="12" width="368" height="196" rx="20" fill={PAPER.paper} />
{@render pairs(6, ENERGY, '#e9dcf7', PAPER.energy)}
<circle cx={ENERGY.x} cy={ENERGY.y} r="27" fill="none" stroke={PAPER.print} stroke-width="4" />
<Glyph name="bolt" x={ENERGY.x} y={ENERGY.y} colour={PAPER.energy} />
{#each upTo(6) as n (n)}
  <g transform="translate({ENERGY.x + (n - 1) * ENERGY.dx} {ENERGY.y + REWARD_DROP})" stroke-linecap="round">
    <path d="M-16 0h32" stroke="#8fb6d8" stroke-width="12" />
    <path d="M0-15v30" stroke={PAPER.energy} stroke-width="5" />
  </g>
{/each}

<rect x="638" y="812" width="354" height="194" rx="20" fill={PAPER.paper} />
{@render pairs(3, ASTRONAUTS, '#fce3c2', PAPER.astronaut)}
{@render pairs(3, PLANNING, '#fbdadc', PAPER.planning)}

<rect x="654" y="1180" width="336" height="72" rx="20" fill="#fff0ee" />
{#each [829, 909] as x (x)}
  <Glyph name="bolt" {x} y={1216} size={22} colour={PAPER.energy} fill="#e9dcf7" />
{/each}

<rect y="1260" width={SHEET_WIDTH} height={HEIGHT - 1260} fill="#e4e9f5" />
<g font-size="21" font-weight="700" text-anchor="middle" fill={PAPER.print}>
  <text x="707" y="1212" fill={PAPER.planning}>System</text>
  <text x="707" y="1235" fill={PAPER.planning}>Errors</text>
  {#each LETTERS as letter, index (letter)}
    <text x={MISSIONS.x + index * MISSIONS.dx} y="1283">{letter}</text>
  {/each}
  {#each AREAS as area, index (area)}
    {const x = $derived(TOTALS.x + index * TOTALS.dx)}
    <text {x} y="1283">{capitalised(area)}</text>
    <text x={x - TOTALS.dx / 2} y={TOTALS.y + 7}>
      {area === 'missions' ? '›' : area === 'score' ? '=' : '+'}
    </text>
  {/each}
</g>
