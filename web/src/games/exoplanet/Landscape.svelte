<!-- The planet, by day or at dusk as the theme is. Its sky and ground meet at the board's grid line `horizon`. -->
<script lang="ts" module>
  import type { Climate } from '../../generated/exoplanet';

  type Palette = [zenith: string, horizon: string, far: string, near: string, ridge: string];

  interface Scenery {
    day: Palette;
    night: Palette;
    /** The skyline, 800 wide and 60 high. */
    skyline: string;
    /** What lies about on the ground, drawn round 0, 0. */
    litter: string;
  }

  const SCENERY: Record<Climate, Scenery> = {
    temperate: {
      day: ['#6cbcf0', '#fdf0d2', '#b9dc94', '#86bd78', '#7fb59a'],
      night: ['#16405e', '#e7b587', '#3f7355', '#1c4038', '#2f5d55'],
      skyline: 'M0 44q60-26 130-8t140-6 120 10 130-14 140 8 140-4',
      litter: 'M0 0q-1-8-6-11M0 0q0-9 2-14M0 0q3-6 8-8',
    },
    ocean: {
      day: ['#58aef0', '#dcf7f5', '#8fdde0', '#54b4d4', '#5ba9b8'],
      night: ['#122f5c', '#8fd6dc', '#237a94', '#0f3558', '#1b5f7d'],
      skyline: 'M0 56h150q25-22 55-12l25 12h270l20-20 18 6 22 14h240',
      litter: 'M-18 0q6-7 12 0t12 0 12 0',
    },
    desert: {
      day: ['#f2a878', '#fff0c8', '#f3cf94', '#dfa468', '#cf8a5e'],
      night: ['#5a2440', '#ffbe78', '#b26a3c', '#5e2f26', '#8a452f'],
      skyline: 'M0 52h70l14-28h60l12 28h190q50-18 110 0h70l10-20h36l8-12h44l16 32h160',
      litter: 'M-22 2q14-10 24-4t20 0M-8 8q8-4 16-1',
    },
    storm: {
      day: ['#8f93c4', '#e4e0f3', '#bfbcd8', '#9896bd', '#7f7dab'],
      night: ['#1c1838', '#8579b8', '#4d4c78', '#211f40', '#34325c'],
      skyline: 'M0 50l60-18 30 12 70-26 40 26 90-8 50 14 60-30 50 24 80-12 70 16 60-24 60 22 80-8',
      litter: 'M0-12-5 2M9-9 4 5M-8-8l-4 11',
    },
    frozen: {
      day: ['#7db8ee', '#ecfbf8', '#f1f8fd', '#bcd8ee', '#ffffff'],
      night: ['#0d2347', '#7fe0cf', '#7ea5c2', '#33557c', '#b7d5e8'],
      skyline:
        'M0 54l50-8 30-30 26 28 30-14 40 22 150-4 34-26 20 14 26-24 44 38 150-2 40-32 30 26 30-10 100 18',
      litter: 'M-9 4l3-12 5 12 4-7 3 7M-14 4h26',
    },
    airless: {
      day: ['#56597c', '#c9c2cc', '#d9d2cf', '#b0a7a8', '#968c92'],
      night: ['#04050c', '#1a1a2e', '#69626a', '#2b272f', '#4a444e'],
      skyline: 'M0 52l90-4 24-14 20 8h70l22-10 30 20 200-2 30-20 16 10h60l18-12 34 24 186-2',
      litter: 'M-13 0a13 5 0 1 0 26 0 13 5 0 1 0-26 0M-8 1q8-4 16 0',
    },
  };
</script>

<script lang="ts">
  let { climate }: { climate: Climate } = $props();

  const id = $props.id();
  const { day, night, skyline, litter } = $derived(SCENERY[climate]);
  const style = $derived(day.map((colour, n) => `--day-${n}:${colour};--night-${n}:${night[n]}`).join(';'));
</script>

<div class="sky" {style}>
  <span class="sun"></span>
  <svg viewBox="0 0 800 60" preserveAspectRatio="none" aria-hidden="true">
    <path class="distant" d="{skyline}V61H0z" transform="matrix(-1 0 0 1.3 800 -18)" />
    <path d="{skyline}V61H0z" />
  </svg>
</div>
<svg class="ground" {style} aria-hidden="true">
  <pattern {id} width="290" height="230" patternUnits="userSpaceOnUse">
    {#each ['30 140', '180 25', '120 115', '255 140', '95 195', '85 40'] as place (place)}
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
    z-index: -1;
    width: 100%;
    height: 100%;
  }
  .sky {
    grid-row: auto / horizon;
    overflow: hidden;
    background:
      radial-gradient(circle, light-dark(#fff0, #fffa) 0.8px, #fff0 1.3px) 20px 9px / 83px 47px,
      linear-gradient(light-dark(var(--day-0), var(--night-0)) 25%, light-dark(var(--day-1), var(--night-1)));
  }
  .sky svg {
    position: absolute;
    bottom: 0;
    width: max(100%, 640px);
    height: min(60%, 64px);
    fill: light-dark(var(--day-4), var(--night-4));
  }
  .distant {
    opacity: 0.45;
  }
  .sun {
    position: absolute;
    right: 11%;
    bottom: min(22%, 34px);
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: #fffbe8;
    box-shadow:
      0 0 26px 10px #fff0b899,
      -44px -16px 0 -12px #fff9;
  }
  .ground {
    grid-row: horizon / auto;
    background: linear-gradient(
      light-dark(var(--day-2), var(--night-2)),
      light-dark(var(--day-3), var(--night-3))
    );
  }
  pattern path {
    fill: none;
    stroke: light-dark(#1b2c3c24, #fff2);
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
