<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, signed, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import Plate from '../Plate.svelte';
  import {
    COLUMNS,
    columnX,
    DEPOSITS,
    FACTORIES,
    factoryX,
    HEIGHT,
    levelY,
    MINERALS,
    SECONDARY,
    stockAt,
    STOCKS,
    UPGRADE_OFFSET,
  } from './spots';
  import Token from './Token.svelte';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const GOLD = '#ffd166';
  const STRATA = [
    { y: 892, fill: '#dba67f' },
    { y: 1052, fill: '#c58f78' },
    { y: 1212, fill: '#ab7f79' },
  ];
</script>

{#snippet arrow(x: number, from: number, to: number, colour: string)}
  <path
    d="M{x} {from}V{to}m-9-9 9 9 9-9"
    fill="none"
    stroke={colour}
    stroke-width="4"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/snippet}

{#snippet silo(x: number, colour: string)}
  <path d="M{x - 46} 26v-18h16v18M{x + 20} 24v-10h26v14" fill="#b9a58f" />
  <path d="M{x - 78} 200V46q0-14 18-18 60-14 120 0 18 4 18 18v154z" fill="url(#{id}-silo)" />
  <path d="M{x - 77} 40q77-16 154 0" fill="none" stroke={colour} stroke-width="6" />
{/snippet}

<defs>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop offset="0" stop-color="#241a3d" />
    <stop offset="0.45" stop-color="#8a3d52" />
    <stop offset="0.8" stop-color="#ec8f4c" />
    <stop offset="1" stop-color="#ffdd99" />
  </linearGradient>
  <linearGradient id="{id}-silo">
    <stop offset="0" stop-color="#ecdcbc" />
    <stop offset="0.35" stop-color="#fffaec" />
    <stop offset="1" stop-color="#ebdab8" />
  </linearGradient>
  <pattern id="{id}-rubble" width="190" height="130" patternUnits="userSpaceOnUse">
    <path
      d="m12 30 14-12 18 6 2 14-20 8zM96 14l16-4 10 12-12 10-14-4zM140 76l20-10 18 10-4 18-26 2zM48 92l14-6 12 10-6 14-18-2zM100 108l10-4 6 8-10 8z"
      fill="#4a2530"
      opacity="0.14"
    />
  </pattern>
</defs>

<rect width={SHEET_WIDTH} height="900" fill="url(#{id}-sky)" />
<path
  d="M0 850l70-26 60 30 90-22 80 26 110-30 90 24 100-20 60-52 50 44 90 30 90-26 110 22v60H0z"
  fill="#e7a26b"
/>

{#each STRATA as { y, fill } (y)}
  <path d="M0 {y}q80-14 170 0t170 0 160 0 170 0 170 0 160 0V{HEIGHT}H0z" {fill} />
{/each}
<rect y="900" width={SHEET_WIDTH} height={HEIGHT - 900} fill="url(#{id}-rubble)" />

{#each COLUMNS as column (column)}
  {const x = $derived(columnX(column))}
  <path d="M{x} 884V{levelY(3)}" stroke="#6b3f3c" stroke-width="14" />
  <path d="M{x} 884V{levelY(3)}" stroke="#f3d9bd" stroke-width="6" />
  <path d="M{x - 26} 892l14-26h24l14 26zM{x - 30} 892h60" fill="#8d7a78" stroke="#4c3b47" stroke-width="4" />
{/each}

{#each upTo(3) as level (level)}
  <rect y={levelY(level) - 45} width={SHEET_WIDTH} height="90" fill="#4d2c35" />
{/each}

{#each MINERALS as { level, column, colour } (`${level}.${column}`)}
  <rect x={columnX(column) - 41.5} y={levelY(level) - 45} width="83" height="90" rx="12" fill={colour} />
{/each}

{#each DEPOSITS as { name, kind, x, y, size } (name)}
  <circle cx={x} cy={y} r={size / 2} fill="#fdf1de" />
  <Token {kind} {x} {y} {size} />
{/each}

{#each SECONDARY as { name }, index (name)}
  {@render silo(factoryX(index), FACTORIES.find((main) => main.name === name)?.colour ?? PAPER.robot)}
  {@render arrow(factoryX(index), 109, 129, PAPER.robot)}
{/each}
{@render silo(factoryX(5), PAPER.planning)}
<Caption text="Errors" x={factoryX(5)} y={55} colour={PAPER.planning} />

{#each FACTORIES as { name, title, colour, energies, robots, filledAt, x } (name)}
  {const line = $derived(x + UPGRADE_OFFSET)}
  <Plate x={x - 80} y={194} width={160} height={538} {colour} />
  <path d="M{x - 80} 240v-30q0-16 16-16h128q16 0 16 16v30z" fill={colour} />
  <Caption text={title} {x} y={218} size={24} colour="#fff" />
  <rect x={line - 33} y="247" width="66" height="349" rx="12" fill={colour} opacity="0.13" />
  {@render arrow(line, 308 + 60 * (energies + robots), 558, colour)}
  <Caption text="×{signed(value(values, `${name}.upgraded`))}" x={line} y={578} size={28} />
  {#if filledAt}
    {const linked = $derived(stockAt(x, filledAt))}
    <circle cx={linked.x} cy={linked.y} r="21" fill={GOLD} />
    <rect x={x - 75} y="599" width="150" height="62" rx="31" fill={GOLD} />
    <Caption text="First" x={x - 27} y={619} size={20} />
    <Caption text="to {filledAt}" x={x - 27} y={641} size={20} />
  {/if}
{/each}

{#each STOCKS as { name, kind, x, y, size } (name)}
  <Token {kind} {x} {y} {size} />
{/each}

<Plate x={5} y={743} width={620} height={76} />
<Glyph name="flag" x={36} y={781} />
<Caption text="Missions" x={58} y={781} size={22} anchor="start" />
{#each LETTERS as letter, index (letter)}
  <Caption text={letter} x={186 + 106 * index} y={781} size={26} />
{/each}
<Caption text="=" x={499} y={781} size={30} />

<Plate x={720} y={743} width={275} height={76} />
<Glyph name="star" x={752} y={781} fill={GOLD} />
<Caption text="Score" x={776} y={781} size={24} anchor="start" />
