<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import Circled from '../Circled.svelte';
  import { PAPER } from '../layout';
  import { GREENHOUSE, HULL, type SHIPS } from './fleet';
  import { SYMBOL, TANK_RISE } from './spots';

  let { ship }: { ship: (typeof SHIPS)[number] } = $props();

  const { y, blocks, spaces, stern, bow, reactors, plants, double, circled } = $derived(ship);
  const EDGE = '#5b6588';
</script>

<path d="M{stern - 55} {y - 34}v68M{stern - 55} {y}H{blocks[0]?.x}" stroke="#8892b5" stroke-width="22" />
{#each reactors as at, index (index)}
  {#if index < circled.reactors}
    <path d="M{at.x - 26} {at.y - 13}q-26 0-52 13 26 13 52 13z" fill="#ff9d3c" />
    <path d="M{at.x - 26} {at.y - 7}q-14 0-28 7 14 7 28 7z" fill="#fff0a8" />
  {/if}
  {#if index < 2}<path d="M{at.x - 29} {at.y - 17}l16 5v24l-16 5z" fill="#8892b5" />{/if}
  <rect
    x={at.x - 21}
    y={at.y - 21}
    width="42"
    height="42"
    rx="11"
    fill="#eee2fb"
    stroke={EDGE}
    stroke-width="2"
  />
  {#if index < circled.reactors}<Circled action="energy" {...at} size={SYMBOL - 4} />{/if}
{/each}

<g transform="translate({bow} {y})">
  <path d="M-14-38H0C22-34 38-14 42 0 38 14 22 34 0 38h-14z" fill="#f2734f" stroke={EDGE} stroke-width="2" />
  <Caption text={ship.ship} x={17} y={0} size={28} colour="#2a1030" />
</g>

{#each spaces.filter(({ kind }) => kind === 'w') as { x } (x)}
  <rect
    x={x - 29}
    y={y - TANK_RISE - 20}
    width="58"
    height="42"
    rx="19"
    fill="#d6ecfd"
    stroke={EDGE}
    stroke-width="2"
  />
{/each}

{#each blocks as { kinds, left, width, x } (x)}
  {#if kinds === 'G'}
    {#each [...plants, double] as at, index (index)}
      <path d="M{x} {y}L{at.x} {at.y}" stroke="#6fbf7e" stroke-width="24" />
      <circle cx={at.x} cy={at.y} r="22" fill={at === double ? '#ffefc9' : '#dff5d8'} />
      {#if index < circled.plants}<Circled action="plant" {...at} size={SYMBOL - 4} />{/if}
    {/each}
    <circle cx={x} cy={y} r={GREENHOUSE / 2 + 3} fill="#6fbf7e" stroke={PAPER.plant} stroke-width="2" />
  {:else}
    <rect x={left} y={y - HULL / 2 + 7} {width} height={HULL} rx="16" fill="#8892b5" />
    <rect
      x={left}
      y={y - HULL / 2}
      {width}
      height={HULL}
      rx="16"
      fill="#d5dbee"
      stroke={EDGE}
      stroke-width="2"
    />
  {/if}
{/each}
