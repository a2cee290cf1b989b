<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import { PAPER } from '../layout';
  import { COLOURS, FLAG, MOON, SPACE, type PLANETS } from './planets';

  let { planet }: { planet: (typeof PLANETS)[number] } = $props();

  const id = $props.id();
  const { x, y, radius, numbers, colour, spaces, symbols, moon, flag } = $derived(planet);
  const start = $derived(spaces[0]?.at);
</script>

<radialGradient id="{id}-ground" cx="0.3" cy="0.25" r="0.85">
  <stop offset="0" stop-color={COLOURS[colour].light} />
  <stop offset="1" stop-color={COLOURS[colour].dark} />
</radialGradient>

<path d="M{flag.x} {flag.y}L{x} {y}L{moon.x} {moon.y}" fill="none" stroke="#f3d9b1" stroke-width="5" />
<path
  d="M{flag.x - FLAG.width / 2} {flag.y - FLAG.height / 2}q20-8 40 0t40 0v{FLAG.height}q-20 8-40 0t-40 0z"
  fill={PAPER.paper}
/>
<path
  d="M{flag.x - FLAG.width / 2} {flag.y - 30}v66"
  stroke="#f3d9b1"
  stroke-width="5"
  stroke-linecap="round"
/>

<circle cx={moon.x} cy={moon.y} r={MOON} fill="#b5a88f" />
<circle cx={moon.x + 24} cy={moon.y - 24} r="7" fill="#93866e" />
<circle cx={moon.x - 25} cy={moon.y + 23} r="5" fill="#93866e" />

{#if colour === 'blue'}
  <ellipse
    cx={x}
    cy={y}
    rx={radius + 32}
    ry="34"
    transform="rotate(24 {x} {y})"
    fill="none"
    stroke="#bfe3ff90"
    stroke-width="9"
  />
{/if}
<circle cx={x} cy={y} r={radius} fill="url(#{id}-ground)" stroke="#ffffff50" stroke-width="3" />
<polyline
  points={spaces.map(({ at }) => `${at.x},${at.y}`).join(' ')}
  fill="none"
  stroke={PAPER.paper}
  stroke-width="12"
/>
{#if start}<circle cx={start.x} cy={start.y} r={SPACE / 2 + 5} fill="#ffc857" />{/if}
{#each symbols as { at } (at)}<rect
    x={at.x - 18}
    y={at.y - 18}
    width="36"
    height="36"
    rx="9"
    fill="#f1f6ea"
  />{/each}
<circle cx={x} cy={y} r="38" fill="#14122ec0" />
<Caption text={numbers} {x} {y} size={numbers.length > 3 ? 26 : 32} colour="#fff" />
