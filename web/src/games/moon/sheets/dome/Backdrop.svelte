<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, signed, upTo } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import Plate from '../Plate.svelte';
  import {
    FIELDS,
    HEIGHT,
    JOINTS,
    levelY,
    MISSION_ROWS,
    rate,
    RESEARCH_LEVELS,
    rowY,
    SECTIONS,
    SKYSCRAPERS,
    STOREY,
    SURFACE,
    TABLE,
    tableWidth,
    TOWER_X,
  } from './spots';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const GOLD = '#ffd166';
  const START = '#0f7682';
  const STEEL = '#55658a';
  const arch = JOINTS.map(({ x, y }) => `${x},${y}`).join(' ');
  const STARS = upTo(70).map((n) => ({ x: (n * n * 37) % 997, y: (n * 83) % 380, r: 1 + (n % 3) * 0.6 }));

  /** A level's walkway to the research tower. Level 3 passes under the foot of the third skyscraper. */
  function walkway(level: number): string {
    const start = SKYSCRAPERS.find(({ highest }) => highest >= level)?.x;
    return `M${start} ${levelY(level)}${level === 3 ? 'H386v56h168v-56' : ''}H${TOWER_X}`;
  }
</script>

<defs>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop offset="0" stop-color="#0c1230" />
    <stop offset="1" stop-color="#2b4478" />
  </linearGradient>
  <linearGradient id="{id}-glass" x2="1" y2="1">
    <stop offset="0" stop-color="#9d9bf0" stop-opacity="0.45" />
    <stop offset="1" stop-color="#4fe0d8" stop-opacity="0.45" />
  </linearGradient>
  <linearGradient id="{id}-rock" x2="0" y2="1">
    <stop offset="0" stop-color="#a5a6bd" />
    <stop offset="0.55" stop-color="#64678a" />
    <stop offset="1" stop-color="#1e2340" />
  </linearGradient>
  <linearGradient id="{id}-wall">
    <stop offset="0" stop-color="#f3f6fb" />
    <stop offset="1" stop-color="#b4c2da" />
  </linearGradient>
  <pattern id="{id}-rubble" width="210" height="150" patternUnits="userSpaceOnUse">
    <path
      d="m14 36 20-18 28 8 4 22-30 12zM116 14l22-4 14 16-16 14-20-6zM146 90l26-14 24 14-6 24-34 2zM48 108l18-8 16 14-8 18-24-4z"
      fill="#1e2340"
      opacity="0.13"
    />
  </pattern>
</defs>

<rect width={SHEET_WIDTH} height={SURFACE} fill="url(#{id}-sky)" />
{#each STARS as { x, y, r }, index (index)}
  <circle cx={x} cy={y} {r} fill="#fff" opacity="0.7" />
{/each}
<circle cx="940" cy="58" r="36" fill="#4a9be0" />
<path d="M918 38l18-8 10 10-12 10 4 14-12-4zM948 62l16-6 6 12-14 16-8-8z" fill="#8fd6a0" />
<path d="M0 420l80-60 150 110 160-80 150 90 150-70 120 40 110-90 80 70V{SURFACE}H0z" fill="#7385b4" />
<path d="M0 500l90-50 140 70 170-44 160 56 160-50 190 30 90-40V{SURFACE}H0z" fill="#b3bfdd" />

<polygon points={arch} fill="url(#{id}-glass)" />
{#each JOINTS as { x, y } (x)}
  <path d="M500 {SURFACE}L{x} {y}" stroke="#fff" stroke-width="2" opacity="0.2" />
{/each}

<rect y={SURFACE} width={SHEET_WIDTH} height={HEIGHT - SURFACE} fill="url(#{id}-rock)" />
<rect y={SURFACE} width={SHEET_WIDTH} height={HEIGHT - SURFACE} fill="url(#{id}-rubble)" />
<path d="M0 {SURFACE}h{SHEET_WIDTH}" stroke="#eef0f8" stroke-width="8" />

{#each SECTIONS as { number, parity, length, angle, along } (number)}
  {const { x, y } = $derived(along(0.5))}
  <g transform="translate({x} {y}) rotate({angle})">
    <rect
      x={-length / 2}
      y="-19"
      width={length}
      height="38"
      fill={parity === 'odd' ? '#ffe3a3' : '#c6efff'}
    />
    <path d="M0-19v8M0 19v-8" stroke={STEEL} stroke-width="3" />
    <Caption text={parity} x={-length / 4 + 4} y={-1} size={26} />
    <Caption text={parity} x={length / 4 - 4} y={-1} size={26} />
  </g>
{/each}
{#each JOINTS as { x, y } (x)}
  <circle cx={x} cy={y} r="19" fill={STEEL} stroke="#eef0f8" stroke-width="4" />
  {#if y === SURFACE}<Glyph name="bot" {x} {y} size={26} colour="#fff" />{/if}
{/each}

{#each RESEARCH_LEVELS as level (level)}
  <g fill="none" stroke-linejoin="round">
    <path d={walkway(level)} stroke={STEEL} stroke-width="20" />
    <path d={walkway(level)} stroke="#dcefe4" stroke-width="13" />
    <path d={walkway(level)} stroke="#5fae86" stroke-width="5" stroke-dasharray="9 8" />
  </g>
{/each}

{#each SKYSCRAPERS as { x, lowest, highest, top, bottom } (x)}
  {const roof = $derived(levelY(highest) - STOREY / 2 - 6)}
  {#if top.x === x}
    <path d="M{x - 16} {top.y - 32}q13-6 16-44 3 38 16 44z" fill="#dfe6f3" />
    <circle cx={x} cy={top.y - 72} r="5" fill="#ff8a7a" />
  {/if}
  {#each [top, bottom] as end (end.y)}
    <rect
      x={end.x - 60}
      y={end.y - 33}
      width="120"
      height="66"
      rx="33"
      fill={GOLD}
      stroke={STEEL}
      stroke-width="3"
    />
  {/each}
  <rect
    x={x - 56}
    y={roof}
    width="112"
    height={(highest - lowest + 1) * STOREY + 12}
    rx="16"
    fill="url(#{id}-wall)"
    stroke={STEEL}
    stroke-width="3"
  />
  <rect x={x - 56} y={SURFACE - STOREY} width="112" height={2 * STOREY} fill={START} />
  {#each [highest, lowest] as level (level)}
    <rect x={x - 54} y={levelY(level) - 38} width="108" height="76" rx="14" fill={GOLD} />
  {/each}
{/each}
<path d="M104 {SURFACE + 28}H44a17 17 0 0 0 0 34h60z" fill={START} />
<Caption text="start" x={68} y={SURFACE + 44} size={22} colour="#fff" />

<path d="M{TOWER_X - 76} 282c10-52 110-52 120 0z" fill="#a9e3c4" stroke={STEEL} stroke-width="3" />
<Glyph name="flask" x={TOWER_X - 16} y={263} size={28} />
<Plate x={TOWER_X - 90} y={levelY(10) - 38} width={180} height={8 * STOREY + 4} colour={PAPER.plant} />
{#each RESEARCH_LEVELS.slice(1) as level (level)}
  <path d="M{TOWER_X - 90} {levelY(level - 0.5)}h180" stroke={PAPER.plant} stroke-width="2" opacity="0.35" />
{/each}

<Plate x={346} y={925} width={210} height={62} />
<Caption text="Bonuses" x={360} y={956} anchor="start" />
<Plate x={696} y={859} width={296} height={62} colour={PAPER.planning} />
<Glyph name="warning" x={722} y={889} colour={PAPER.planning} />
<Plate x={720} y={929} width={272} height={62} />
<Glyph name="star" x={752} y={960} fill={GOLD} />
<Caption text="Score" x={776} y={960} size={24} anchor="start" />

{#each FIELDS as { name, title, colour, left, right, x, columns } (name)}
  {const width = $derived(tableWidth(columns.length))}
  <Plate x={left} y={1000} width={right - left} height={342} {colour} />
  <Caption text={title} x={left + 12} y={1030} size={23} {colour} anchor="start" />
  {#each upTo(4) as n (n)}
    <rect
      x={x - width / 2}
      y={rowY(n - 1) - TABLE.row / 2}
      {width}
      height={TABLE.row}
      rx="10"
      fill={PAPER.paper}
      stroke={PAPER.energy}
      stroke-width="3"
    />
  {/each}
  <circle cx={x - width / 2 + 2} cy={rowY(0) - 22} r="12" fill={PAPER.energy} />
  <Glyph name="bolt" x={x - width / 2 + 2} y={rowY(0) - 22} size={16} colour="#fff" fill="#fff" />
  {#each columns as { scale, head }, index (scale)}
    {const middle = $derived(x + TABLE.column * (index - (columns.length - 1) / 2))}
    <Caption text={head} x={middle} y={1069} size={20} {colour} />
    {#each upTo(5) as n (n)}
      <Caption
        text={signed(rate(values, scale, n - 1))}
        x={middle}
        y={Math.min(rowY(n - 1), 1323)}
        size={28}
        colour={PAPER.energy}
      />
    {/each}
  {/each}
{/each}

{#each LETTERS as letter, index (letter)}
  <Caption text={letter} x={MISSION_ROWS.x - 40} y={MISSION_ROWS.y + MISSION_ROWS.dy * index} size={24} />
{/each}
<Caption text="first" x={MISSION_ROWS.x + 48} y={1084} size={18} />
<Caption text="later" x={MISSION_ROWS.x + 96} y={1084} size={18} />
