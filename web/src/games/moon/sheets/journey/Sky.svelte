<svelte:options namespace="svg" />

<script lang="ts">
  import { upTo } from '../kit';
  import { SHEET_WIDTH } from '../layout';
  import { HEIGHT } from './spots';

  const id = $props.id();
  // prettier-ignore
  const CRATERS = [[-44, -46, 24], [30, -66, 13], [-62, 24, 15], [4, 4, 19], [-16, 70, 17], [56, -24, 9]];
</script>

<defs>
  <linearGradient id="{id}-space" x1="1" x2="0" y2="1">
    <stop stop-color="#111a45" />
    <stop offset=".55" stop-color="#123a6b" />
    <stop offset="1" stop-color="#0d5673" />
  </linearGradient>
  <radialGradient id="{id}-glow">
    <stop offset=".55" stop-color="#8fe0ff" stop-opacity=".55" />
    <stop offset="1" stop-color="#8fe0ff" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-shade" cx=".35" cy=".3" r=".8">
    <stop stop-color="white" stop-opacity=".2" />
    <stop offset=".5" stop-color="#0b1440" stop-opacity="0" />
    <stop offset="1" stop-color="#0b1440" stop-opacity=".55" />
  </radialGradient>
  <clipPath id="{id}-earth"><circle r="140" /></clipPath>
</defs>

<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-space)" />
<g fill="white">
  {#each upTo(130) as n (n)}
    <circle
      cx={(n * n * 73) % 997}
      cy={(n * 389) % 1259}
      r={1 + (n % 3) * 0.6}
      opacity={0.3 + (n % 4) * 0.15}
    />
  {/each}
</g>

<g transform="translate(312 1002)">
  <circle r="200" fill="url(#{id}-glow)" />
  <circle r="140" fill="#2f86d6" />
  <g clip-path="url(#{id}-earth)">
    <path
      d="M-140-70q30-70 100-62 34 14 10 40t-2 40q-8 22-36 18t-8 24q40 0 54 28t-14 52-24 52q-26-10-26-52t-24-58-30-82M40-112q50-20 90 40l20 80q-30-10-36 24t-32 52q-22-6-20-44T34-2q-22-30 10-46 26-8 2-26t-6-38"
      fill="#62b871"
    />
    <path
      d="M-92-84h62M-18-26h58M-2-10h30M-128 44h48M6 92h84M-14 110h60M78-54h48"
      stroke="white"
      stroke-width="11"
      stroke-linecap="round"
      opacity=".75"
    />
  </g>
  <circle r="140" fill="url(#{id}-shade)" />
</g>

<g transform="translate(652 246)">
  <circle r="150" fill="url(#{id}-glow)" opacity=".6" />
  <circle r="112" fill="#ebe6d4" />
  {#each CRATERS as [cx, cy, r], index (index)}
    <circle {cx} {cy} {r} fill="#cbc4ad" stroke="#f7f3e6" stroke-width="2.5" />
  {/each}
  <circle r="112" fill="url(#{id}-shade)" />
</g>

<g transform="translate(172 946) rotate(32)">
  <path d="M-8 26Q0 76 8 26z" fill="#ffb347" />
  <path d="M-12 4-25 32l15-7h20l15 7L12 4z" fill="#d94c48" />
  <path d="M0-40C18-22 17 6 10 27h-20C-17 6-18-22 0-40" fill="#fbf8ef" />
  <circle cy="-10" r="6.5" fill="#1a68b8" />
</g>
