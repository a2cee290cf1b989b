<!-- The planet: a band of sky over the ground on which the base stands. -->
<script lang="ts" module>
  import type { Climate } from '../../generated/exoplanet';

  interface Scenery {
    sky: [string, string];
    ground: [string, string];
    ridge: string;
    /** The skyline, 800 wide and 60 high. */
    skyline: string;
    /** What lies about on the ground, drawn round 0, 0. */
    litter: string;
  }

  const SCENERY: Record<Climate, Scenery> = {
    temperate: {
      sky: ['#16405e', '#e7b587'],
      ground: ['#3f7355', '#1c4038'],
      ridge: '#2f5d55',
      skyline: 'M0 44q60-26 130-8t140-6 120 10 130-14 140 8 140-4',
      litter: 'M0 0q-1-8-6-11M0 0q0-9 2-14M0 0q3-6 8-8',
    },
    ocean: {
      sky: ['#122f5c', '#8fd6dc'],
      ground: ['#237a94', '#0f3558'],
      ridge: '#1b5f7d',
      skyline: 'M0 56h150q25-22 55-12l25 12h270l20-20 18 6 22 14h240',
      litter: 'M-18 0q6-7 12 0t12 0 12 0',
    },
    desert: {
      sky: ['#5a2440', '#ffbe78'],
      ground: ['#b26a3c', '#5e2f26'],
      ridge: '#8a452f',
      skyline: 'M0 52h70l14-28h60l12 28h190q50-18 110 0h70l10-20h36l8-12h44l16 32h160',
      litter: 'M-22 2q14-10 24-4t20 0M-8 8q8-4 16-1',
    },
    storm: {
      sky: ['#1c1838', '#8579b8'],
      ground: ['#4d4c78', '#211f40'],
      ridge: '#34325c',
      skyline: 'M0 50l60-18 30 12 70-26 40 26 90-8 50 14 60-30 50 24 80-12 70 16 60-24 60 22 80-8',
      litter: 'M0-12-5 2M9-9 4 5M-8-8l-4 11',
    },
    frozen: {
      sky: ['#0d2347', '#7fe0cf'],
      ground: ['#7ea5c2', '#33557c'],
      ridge: '#b7d5e8',
      skyline:
        'M0 54l50-8 30-30 26 28 30-14 40 22 150-4 34-26 20 14 26-24 44 38 150-2 40-32 30 26 30-10 100 18',
      litter: 'M-16 3l10-4 6 4 9-6 8 1M0 3l2 7',
    },
    airless: {
      sky: ['#04050c', '#1a1a2e'],
      ground: ['#69626a', '#2b272f'],
      ridge: '#4a444e',
      skyline: 'M0 52l90-4 24-14 20 8h70l22-10 30 20 200-2 30-20 16 10h60l18-12 34 24 186-2',
      litter: 'M-13 0a13 5 0 1 0 26 0 13 5 0 1 0-26 0M-8 1q8-4 16 0',
    },
  };
</script>

<script lang="ts">
  let { climate }: { climate: Climate } = $props();

  const id = $props.id();
  const { sky, ground, ridge, skyline, litter } = $derived(SCENERY[climate]);
</script>

<div class="sky" style:background="linear-gradient({sky.join()})">
  <svg viewBox="0 0 800 60" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <circle cx="490" cy="26" r="13" fill="#fff4dc" opacity="0.9" />
    <circle cx="525" cy="15" r="4" fill="#fff" opacity="0.5" />
    <path d="{skyline}V61H0z" fill={ridge} />
  </svg>
</div>
<svg class="ground" style:background="linear-gradient({ground.join()})" aria-hidden="true">
  <pattern {id} width="290" height="230" patternUnits="userSpaceOnUse">
    {#each ['30 40', '180 25', '120 115', '255 140', '45 195'] as place (place)}
      <path d={litter} transform="translate({place})" />
    {/each}
  </pattern>
  <rect width="100%" height="100%" fill="url(#{id})" />
</svg>

<style>
  .sky,
  .ground {
    position: absolute;
    inset: 0;
    width: 100%;
    height: var(--sky-height);
  }
  .sky svg {
    width: 100%;
    height: 100%;
  }
  .ground {
    top: var(--sky-height);
    height: calc(100% - var(--sky-height));
  }
  pattern path {
    fill: none;
    stroke: #fff3;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
