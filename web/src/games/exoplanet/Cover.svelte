<!-- A crew builds a grid of modules, under the gauges of its four supplies. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Astronaut from '../../parts/cover/Astronaut.svelte';
  import Sign from '../../parts/cover/Sign.svelte';
  import Sky from '../../parts/cover/Sky.svelte';

  const INK = '#0d2f3a';
  const HULL = '#f2f8f8';
  const SHADE = '#b5cdd4';
  const OXYGEN = '#ff9088';
  const WATER = '#72c6ff';
  const FOOD = '#94e07c';
  const ENERGY = '#ffd95e';
  const GAUGES = [
    { icon: 'bubbles', colour: OXYGEN, level: 4 },
    { icon: 'drop', colour: WATER, level: 5 },
    { icon: 'sprout', colour: FOOD, level: 3 },
    { icon: 'bolt', colour: ENERGY, level: 1 },
  ] as const;
  const TILE = 'M0-23 50 0 0 23-50 0z';

  /** The middle of a place in the grid, counted from the hub. */
  const site = (east: number, south: number) =>
    `translate(${230 + 56 * (east - south)} ${139 + 26 * (east + south)})`;
</script>

{#snippet tile(colour: string)}
  <path d="M-50 0v5L0 28 50 5V0z" fill="#17454e" />
  <path d={TILE} fill="#3f7f86" stroke={colour} stroke-width="1.8" stroke-linejoin="round" />
{/snippet}

{#snippet tank(x: number, y: number, colour: string)}
  <g transform="translate({x} {y})">
    <path d="M-10 0v-26a10 10 0 0 1 20 0V0a10 5 0 0 1-20 0" fill={HULL} />
    <path d="M-10-20a10 5 0 0 0 20 0v12a10 5 0 0 1-20 0z" fill={colour} />
    <path d="M4-35q6 2 6 9V0q0 3-6 4.5z" fill="#0d2f3a26" />
  </g>
{/snippet}

<Sky top="#082438" bottom="#58cdb8" horizon={112} />
<g transform="translate(338 46) rotate(-16)">
  <path class="stroked" d="M-58 0a58 10 0 0 1 116 0" stroke="#ffe9d088" stroke-width="4" />
  <circle r="32" fill="#f5b9a0" />
  <path d="M-30-11h60l1.5 6h-63zM-30 11h60l-4 8h-52z" fill="#e08f88" />
  <path class="stroked" d="M-58 0a58 10 0 0 0 116 0" stroke="#ffe9d0" stroke-width="4" />
</g>
<circle cx="166" cy="34" r="7" fill="#e6fff6" />
<path
  d="M-400 120v-20l200-10 50-24 50 30 60-16 60 20 70-8 42-26 26 24 22-12 40 22 60-10 50 10 50-20 26 12 44-34 50 40 300-6v28z"
  fill="#2b8088"
/>
<path d="M-400 108q300-10 600-4t600 0v98H-400z" fill="#226068" />
<path d="M-400 170q300-30 470 0t200 32h-670zM800 160q-380 0-450 42h450z" fill="#194b56" />
{#each ['translate(18 160) scale(.8)', 'translate(384 194) scale(.8)', 'translate(-50 150) scale(.7)', 'translate(460 150)'] as place (place)}
  <g transform={place}>
    <path d="M-4 0-16-16l-2-10 9 5L1-4 10-20l7-3-1 9L6 0z" fill="#a678e0" />
    <path d="M-5 0-6-28 0-40l6 12L4 0z" fill="#d7b4ff" />
  </g>
{/each}

<g transform={site(-1, 0)}>
  {@render tile(OXYGEN)}
  {@render tank(-13, 0, OXYGEN)}
  {@render tank(11, -2, OXYGEN)}
</g>
<g transform={site(0, -1)}>
  {@render tile(WATER)}
  <path d="M-22-20v20a22 10 0 0 0 44 0v-20z" fill={HULL} />
  <path d="M10-20V9q12-3 12-9v-20z" fill={SHADE} />
  <ellipse cy="-20" rx="21" ry="9" fill={WATER} stroke={HULL} stroke-width="2.5" />
  <Sign name="drop" x={-4} y={0} size={13} colour="#1f74c4" />
</g>
<g transform={site(1, -1)}>
  <path d={TILE} fill="#7df9c422" stroke="#7df9c4" stroke-width="1.6" stroke-dasharray="5 4" />
  <path class="stroked" d="M-10-4.5 10 4.5M10-4.5-10 4.5" stroke="#7df9c4" stroke-width="2.5" />
</g>
<g transform={site(0, 0)}>
  {@render tile(HULL)}
  <path class="stroked" d="M0-34v-18" stroke={HULL} stroke-width="2" />
  <path d="M0-54 15-49 0-44z" fill="#ff9d3c" />
  <path d="M-27 0v-10a27 27 0 0 1 54 0V0a27 12 0 0 1-54 0" fill={HULL} />
  <path d="M8-36q19 6 19 26V0q0 7-13 10 5-28-6-46" fill={SHADE} />
  <path d="M-25-15q25 13 50 0" fill="none" stroke={INK} stroke-width="6" stroke-dasharray="8 2.5" />
  <path d="M-6 12V4a6 6 0 0 1 12 0v8z" fill="#ff9d3c" />
</g>
<g transform={site(0, 1)}>
  {@render tile(FOOD)}
  <path d="M-28 0a28 30 0 0 1 56 0 28 12 0 0 1-56 0" fill="#c9f7c0" stroke={HULL} stroke-width="2" />
  <ellipse cy="1" rx="25" ry="9" fill="#5fb85a" />
  <Sign name="sprout" x={-13} y={-5} size={16} colour="#1c6b35" />
  <Sign name="sprout" x={13} y={-5} size={16} colour="#1c6b35" />
  <Sign name="sprout" y={-6} size={23} colour="#1c6b35" />
</g>
<g transform={site(1, 0)}>
  {@render tile(ENERGY)}
  {#each ['translate(12 -3)', 'translate(-12 8)'] as place (place)}
    <g transform={place}>
      <path class="stroked" d="M0 0v-10" stroke={SHADE} stroke-width="3" />
      <path d="m-12-30 30 10-7 18-30-10z" fill="#2a4aa8" stroke={ENERGY} stroke-width="1.6" />
      <path class="stroked" d="m-2-27-7 18M8-23 1-5M-15-21l30 10" stroke="#9fc0ff" stroke-width=".8" />
    </g>
  {/each}
</g>

<Astronaut x={102} y={166} scale={1.05} colour="#a678e0" />
<Astronaut x={58} y={190} scale={1.4} colour="#ff9d3c" pose="waving" />

<rect x="16" y="16" width="98" height="72" rx="8" fill="#06202ecc" stroke="#7df9c466" />
{#each GAUGES as { icon, colour, level }, n (icon)}
  <Sign name={icon} x={30} y={28 + 16 * n} size={12} {colour} />
  <path d="M42 {28 + 16 * n}h65" stroke="#fff2" stroke-width="8" stroke-dasharray="9 2" />
  <path d="M42 {28 + 16 * n}h{11 * level}" stroke={colour} stroke-width="8" stroke-dasharray="9 2" />
{/each}
