<svelte:options namespace="svg" />

<script lang="ts">
  import Area from '../Area.svelte';
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import Stars from '../Stars.svelte';
  import WildRows from '../WildRows.svelte';
  import { SHIPS } from './fleet';
  import Ship from './Ship.svelte';
  import { AREAS, AREAS_Y, ASTRONAUTS, HEIGHT, middle } from './spots';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const area = (name: keyof typeof AREAS) => ({ ...AREAS[name], y: AREAS_Y, height: 278 });
  const entrances = SHIPS[0]?.blocks.filter(({ kinds }) => kinds !== 'G') ?? [];
  const LADDERS = [
    {
      name: 'plants',
      title: 'Greenhouses',
      row: 'plant',
      icon: 'sprout',
      colour: PAPER.plant,
      twice: 'filled first',
    },
    {
      name: 'modules',
      title: 'Full modules',
      row: 'reactor',
      icon: 'bolt',
      colour: PAPER.energy,
      twice: 'with its tank',
    },
  ] as const;
</script>

<defs>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop offset="0" stop-color="#191650" />
    <stop offset="0.5" stop-color="#213c8f" />
    <stop offset="0.76" stop-color="#1c7f8c" />
  </linearGradient>
  <radialGradient id="{id}-fumes">
    <stop offset="0" stop-color="#a6e05a" stop-opacity="0.55" />
    <stop offset="1" stop-color="#a6e05a" stop-opacity="0" />
  </radialGradient>
</defs>

<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-sky)" />
<Stars height={900} />
<g transform="translate(116 104) rotate(-18)" fill="none">
  <circle r="52" fill="#b65fc4" />
  <path d="M-48-20Q0-8 48-20M-51 8Q0 20 51 8" stroke="#d98fdc" stroke-width="9" />
  <path d="M-50-14C-120 2-70 24 0 24S120 2 50-14" stroke="#ffd9a0" stroke-width="6" />
</g>
{#each [40, 540, 980] as cx (cx)}<ellipse {cx} cy="1010" rx="230" ry="130" fill="url(#{id}-fumes)" />{/each}

{#each entrances as { x } (x)}
  <g transform="translate({x} 1056)">
    <path d="M0-90v50" stroke="#dfe8ff" stroke-width="30" />
    <path d="M0-90v50" stroke={PAPER.print} stroke-width="9" />
    <path d="M-110 0C-90-68 90-68 110 0z" fill="#6fc3cf" stroke="#d5f6f8" stroke-width="3" />
    <path
      d="M-84-30H84M-50 0q0-36 20-49M50 0q0-36-20-49M0 0v-51"
      fill="none"
      stroke="#d5f6f8"
      stroke-width="2"
    />
  </g>
{/each}
<path d="M0 1030l70-16 90 30 330 4 50-22 70 22 290-4 60-30 40 14v322H0z" fill="#15394a" />

{#each SHIPS.flatMap(({ airlocks }) => airlocks) as { x, y, angle } (`${x} ${y}`)}
  {const half = $derived(angle === 0 ? 28 : 42)}
  <g transform="translate({x} {y}) rotate({angle})">
    <rect x={-half} y="-14" width={half * 2} height="28" fill="#dfe8ff" stroke="#5b6588" stroke-width="2" />
    <path d="M-4-13v26M4-13v26" stroke="#9aa8d0" stroke-width="3" />
  </g>
{/each}
{#each SHIPS as ship (ship.ship)}<Ship {ship} />{/each}

<WildRows action="astronaut" {...ASTRONAUTS} />

<Area title="Missions" {...area('missions')} />
{#each LETTERS as letter, index (letter)}
  <Caption text={letter} x={middle('missions') - 33} y={1128 + 56 * index} size={26} />
{/each}

{#each LADDERS as { name, title, row, icon, colour, twice } (name)}
  {const x = $derived(middle(name))}
  <Area {title} {colour} {...area(name)} />
  {#each upTo(3) as count (count)}
    {const y = $derived(1085 + 40 * count)}
    {#each upTo(count) as n (n)}<Glyph name={icon} x={x + 36 - 33 * n} {y} size={31} {colour} />{/each}
    <Caption text={value(values, `${row}.${count}`)} x={x + 56} {y} size={30} />
  {/each}
  <Caption text="×2 {twice}" {x} y={1248} colour={name === 'modules' ? PAPER.water : PAPER.astronaut} />
{/each}

<Area title="Planning" colour={PAPER.planning} {...area('planning')} />
<Area title="Errors" colour={PAPER.planning} {...area('errors')} />
{#each [1128, 1184] as y (y)}<Glyph
    name="bot"
    x={middle('errors') + 33}
    {y}
    size={32}
    colour={PAPER.robot}
  />{/each}
<Area title="Score" {...area('score')} />
<Glyph name="rocket" x={middle('score')} y={1172} size={80} fill="#ffd166" />
