<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { LETTERS } from '../kit';
  import { SHEET_WIDTH, type Seating, type Values } from '../layout';
  import Plate from '../Plate.svelte';
  import Stars from '../Stars.svelte';
  import Planet from './Planet.svelte';
  import { ASTEROIDS, PLANETS } from './planets';
  import ScoringArea from './ScoringArea.svelte';
  import { PARTS, SIDE } from './sides';
  import { HEIGHT, MISSIONS } from './spots';

  let { values, seating }: { values: Values; seating?: Seating } = $props();

  const id = $props.id();
  const NAME_LETTERS = 8;
  const short = (name: string) => {
    const letters = Array.from(name);
    return letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : name;
  };
</script>

<radialGradient id="{id}-nebula" cx="0.45" r="0.75">
  <stop offset="0" stop-color="#a2405c" />
  <stop offset="0.5" stop-color="#58265a" />
  <stop offset="1" stop-color="#1c1538" />
</radialGradient>
<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-nebula)" />
<Stars height={HEIGHT} />

{#each PLANETS as planet (planet.planet)}<Planet {planet} />{/each}

{#each ASTEROIDS as { x, y, bonuses }, index (index)}
  {#each bonuses as bonus (bonus.x)}
    <path d="M{x} {y}H{bonus.x - 18}" stroke="#f3d9b1" stroke-width="4" />
  {/each}
  {#each bonuses as bonus (bonus.x)}
    <rect x={bonus.x - 18} y={y - 18} width="36" height="36" rx="9" fill="#f1f6ea" />
  {/each}
  <path
    d="M-27-6-17-23 4-27 23-17 27 5 17 23-5 27-22 16z"
    transform="translate({x} {y}) rotate({index * 67})"
    fill="#dcd7e2"
    stroke="#7d7590"
    stroke-width="3"
    stroke-linejoin="round"
  />
  {#if bonuses.length === 0}<Glyph name="bot" x={x + 56} {y} colour="#f3d9b1" />{/if}
{/each}

<Plate x={6} y={MISSIONS.y - 31} width={230} height={62} />
{#each LETTERS as letter, n (letter)}
  <Caption text={letter} x={MISSIONS.x - 36 + n * MISSIONS.dx} y={MISSIONS.y} />
{/each}

{#each [SIDE.near, SIDE.far] as top, n (top)}
  <Plate {...PARTS.player} y={top} height={SIDE.height} />
  <Caption text={short(seating?.names[n] ?? '')} x={57} y={top + 23} size={21} />
{/each}
<ScoringArea {values} top={SIDE.near} />
{#if seating?.astra}
  <Glyph name="bot" x={57} y={SIDE.far + 150} size={50} />
  <Caption text="ASTRA lands with the first card of each turn." x={550} y={80} size={32} colour="#f3d9b1" />
  <Caption
    text="It has no tracks, and a tie for a planet is yours."
    x={550}
    y={126}
    size={32}
    colour="#f3d9b1"
  />
{:else}
  <ScoringArea {values} top={SIDE.far} />
{/if}
