<svelte:options namespace="svg" />

<script lang="ts">
  import Area from '../Area.svelte';
  import Caption from '../Caption.svelte';
  import Circled from '../Circled.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import WildRows from '../WildRows.svelte';
  import { CENTRE, QUARTER, QUARTERS, ROWS, WALKWAYS } from './quarters';
  import { AREAS, ASTRONAUTS, GATE, HEIGHT, middle, PLANNING, rowY, SYMBOL, TRACKS } from './spots';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const STEEL = '#33452c';
</script>

<defs>
  <linearGradient id="{id}-wall" x2="0" y2="1">
    <stop offset="0" stop-color="#6d8340" />
    <stop offset="0.65" stop-color="#42602f" />
    <stop offset="1" stop-color="#162c1d" />
  </linearGradient>
  <pattern
    id="{id}-spores"
    width="190"
    height="170"
    patternUnits="userSpaceOnUse"
    patternTransform="rotate(24)"
  >
    <Glyph name="germ" x={40} y={44} size={58} colour="#d6ef8a30" />
    <Glyph name="germ" x={136} y={122} size={32} colour="#d6ef8a30" />
  </pattern>
</defs>

<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-wall)" />
<rect width={SHEET_WIDTH} height="980" fill="url(#{id}-spores)" />

{#each WALKWAYS as { ends, course, turned, x, y } (ends.join())}
  <g transform="rotate({turned ? 180 : 0} {CENTRE.x} {CENTRE.y})" fill="none" stroke-linejoin="round">
    <path d={course} stroke={STEEL} stroke-width="20" />
    <path d={course} stroke="#efe7c2" stroke-width="14" />
    <path d={course} stroke="#b3aa7d" stroke-width="14" stroke-dasharray="3 10" />
  </g>
  <circle cx={x} cy={y} r={GATE / 2 - 2} fill={PAPER.paper} stroke={STEEL} stroke-width="3" />
{/each}

{#each QUARTERS as { quarter, left, top, tank, at, cellar, label } (quarter)}
  <rect x={left} y={top + 5} {...QUARTER} rx="16" fill="#0b1a0e" opacity="0.35" />
  <rect x={left} y={top} {...QUARTER} rx="16" fill="#e3e8c4" stroke={STEEL} stroke-width="3" />
  <rect x={left + 1.5} y={top + ROWS.housing - 24} width={QUARTER.width - 3} height="48" fill="#9fae72" />
  <Caption text={quarter} {...label} x={label.x - 10} size={24} colour="#4b5c33" />
  {#if tank}
    {const { x, y } = $derived(at(tank, 'roof'))}
    <path d="M{x - 23} {y + 22}v-26q0-15 15-15h16q15 0 15 15v26z" fill="#c6e4fa" />
  {/if}
  <Circled action="energy" {...cellar(1)} size={SYMBOL - 8} />
{/each}

<WildRows action="astronaut" {...ASTRONAUTS} />
<WildRows action="planning" {...PLANNING} />

<Area title="Missions" {...AREAS.missions} />
{#each LETTERS as letter, n (letter)}<Caption text={letter} x={32 + 64 * n} y={866} size={24} />{/each}

{#each TRACKS as { action, area, box, rows, linked } (action)}
  <Area title={action === 'plant' ? 'Plants' : 'Water'} colour={PAPER[action]} {...AREAS[area]} />
  {#each upTo(3) as n (n)}
    <path d="M{AREAS[area].x + 50} {rowY(linked + n - 1)}h20" stroke={PAPER.planning} stroke-width="4" />
  {/each}
  <Caption text={value(values, `${action}.${rows.length}`)} x={box} y={rowY(rows.length + 1)} size={26} />
{/each}

<Area title="Quarters" colour={PAPER.energy} {...AREAS.quarters} />
<Glyph name="person" x={middle('quarters') - 42} y={1066} size={42} />
<Caption text="×" x={middle('quarters')} y={1066} size={32} />
<Circled action="energy" x={middle('quarters') + 42} y={1066} size={SYMBOL} />

<Area title="Infected" colour={PAPER.planning} {...AREAS.infected} />
<Caption text="−{value(values, 'infected')} each" x={middle('infected')} y={1248} size={24} />

<Area title="Errors" colour={PAPER.planning} {...AREAS.errors} />
{#each [1134, 1208] as y (y)}
  <Glyph name="radiation" x={middle('errors') + 34} {y} size={32} colour={PAPER.planning} />
{/each}

<Area title="Score" {...AREAS.score} />
<Glyph name="flask" x={middle('score')} y={1130} size={84} fill="#b5e36b" />
