<svelte:options namespace="svg" />

<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import { LETTERS, upTo, value } from '../kit';
  import { PAPER, SHEET_WIDTH, type Values } from '../layout';
  import EffectSymbol from './EffectSymbol.svelte';
  import { FLOOR_HEIGHT, FLOORS } from './floors';
  import { HEIGHT, LADDER, MISSIONS, SCORING_ROCKETS, TIEBREAK_ROCKETS } from './spots';

  let { values }: { values: Values } = $props();

  const id = $props.id();
  const HULL =
    'M500 6C350 80 226 270 226 620V902H76q-22 0-22 22v96q0 18 22 18h52V1290q0 24 24 24H848q24 0 24-24V1038h52q22 0 22-18V924q0-22-22-22H774V620C774 270 650 80 500 6z';
  /** Where each floor's sign hangs, from the bottom: just outside the hull. */
  const SIGNS = [96, 96, 32, 190, 190, 190, 204, 240, 296];
  const launchY = LADDER.bottom - LADDER.lines * LADDER.step;
</script>

{#snippet panel(x: number, y: number, width: number, height: number)}
  <rect {x} {y} {width} {height} rx="16" fill={PAPER.paper} />
{/snippet}

<defs>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color="#16275c" />
    <stop offset=".25" stop-color="#3c69ad" />
    <stop offset=".48" stop-color="#e6a9b4" />
    <stop offset=".64" stop-color="#ffcf96" />
  </linearGradient>
  <linearGradient id="{id}-land" x2="0" y2="1">
    <stop stop-color="#a85f6c" />
    <stop offset="1" stop-color="#4a2340" />
  </linearGradient>
  <linearGradient id="{id}-nose">
    <stop offset=".1" stop-color="#f0705a" />
    <stop offset=".9" stop-color="#b02c38" />
  </linearGradient>
  <radialGradient id="{id}-fire">
    <stop offset=".3" stop-color="#fff6cf" />
    <stop offset=".65" stop-color="#ffab45" stop-opacity=".8" />
    <stop offset="1" stop-color="#f0643a" stop-opacity="0" />
  </radialGradient>
  <clipPath id="{id}-hull"><path d={HULL} /></clipPath>
</defs>

<rect width={SHEET_WIDTH} height={HEIGHT} fill="url(#{id}-sky)" />
<g fill="white" opacity=".7">
  {#each upTo(36) as n (n)}
    <circle cx={(n * n * 73) % SHEET_WIDTH} cy={(n * 97) % 300} r={1 + (n % 3) * 0.6} />
  {/each}
</g>
<circle cx="712" cy="62" r="40" fill="#f6f0d8" />
<g fill="#dcd3b4">
  <circle cx="698" cy="50" r="9" />
  <circle cx="726" cy="74" r="11" />
  <circle cx="700" cy="80" r="5" />
</g>
<g fill="#ffe2b0">
  <path d="m96 140 92 62-8 10z" opacity=".5" />
  <circle cx="185" cy="208" r="7" />
</g>
<path d="M0 800q120-70 260-10t420-10 320 30V1350H0z" fill="#d28f8c" />
<path d="M0 880q160-60 380 0t620-20V1350H0z" fill="url(#{id}-land)" />

<!-- The launch tower, with an arm to each upper floor. -->
<g fill="none" stroke="#5d2f47" stroke-linejoin="round">
  <path d="M30 1350V250h70V1350M65 250v-70" stroke-width="8" />
  {#each upTo(16) as n (n)}
    <path d="M30 {182 + n * 68}h70l-70 68m0-68 70 68" stroke-width="3.5" />
  {/each}
  {#each FLOORS.slice(3, 8) as { number, top } (number)}
    <path d="M100 {top + 83}h230m0 18H100l18-18 18 18 18-18 18 18 18-18 18 18 18-18 18 18" stroke-width="4" />
  {/each}
</g>
<circle cx="65" cy="178" r="8" fill="#ff8a76" />

<ellipse cx="500" cy="1350" rx="560" ry="130" fill="url(#{id}-fire)" />
<g stroke={PAPER.print} stroke-width="4" stroke-linejoin="round">
  <path
    d="M130 1050C50 1110 14 1210 18 1338l112-60zM870 1050c80 60 116 160 112 288l-112-60z"
    fill="#d94c48"
  />
  <path d="M21 1268l107-20v16L18 1300zM979 1268l-107-20v16l110 36z" fill={PAPER.paper} stroke-width="3" />
  {#each [290, 500, 710] as x (x)}
    <path d="M{x - 48} 1312l-14 24h124l-14-24z" fill="#7b819b" />
  {/each}
</g>

<g clip-path="url(#{id}-hull)">
  <rect x="380" width="240" height="90" fill="url(#{id}-nose)" />
  {#each FLOORS as { number, top, tint, partitions } (number)}
    <rect y={top} width={SHEET_WIDTH} height={FLOOR_HEIGHT + 4} fill={tint} />
    {#each partitions as x (x)}
      <path d="M{x} {top}v{FLOOR_HEIGHT}" stroke="#59607e" stroke-width="5" />
    {/each}
  {/each}
  {#each FLOORS as { number, top } (number)}
    <path d="M0 {top + 1}H{SHEET_WIDTH}" stroke="#59607e" stroke-width="4" />
  {/each}
  <path d={HULL} fill="none" stroke={PAPER.paper} stroke-width="16" />
</g>
<path d={HULL} fill="none" stroke={PAPER.print} stroke-width="4" stroke-linejoin="round" />
<circle cx="500" cy="54" r="16" fill="#c4e2f8" stroke={PAPER.paper} stroke-width="5" />

{#each FLOORS as { number, top, icon, colour, tint, effects }, index (number)}
  <circle cx={SIGNS[index]} cy={top + 92} r="28" fill={PAPER.paper} stroke={colour} stroke-width="4" />
  <Glyph name={icon} x={SIGNS[index] ?? 0} y={top + 92} size={38} {colour} fill={tint} />
  {#each effects as { name, ...effect } (name)}
    <EffectSymbol {...effect} />
  {/each}
{/each}

{@render panel(10, 10, 296, 114)}
{@render panel(780, 10, 216, 116)}
{@render panel(780, 134, 216, 118)}
{@render panel(780, 260, 216, 138)}
{@render panel(780, 406, 216, 484)}
<g font-size="22" font-weight="700" text-anchor="middle" fill={PAPER.print}>
  <text x="64" y="40">Rockets</text>
  <text x="158" y="40">Errors</text>
  <text x="252" y="40">Score</text>
  <text x="888" y="33">Missions</text>
  {#each LETTERS as letter, index (letter)}
    <text x={MISSIONS.x + index * MISSIONS.dx} y="56" font-size="19">{letter}</text>
  {/each}
  <text x="888" y="158">Tie-break</text>
  <text x="888" y="284" fill={PAPER.planning}>System Errors</text>
  <rect x="790" y={launchY - 24} width="196" height="42" rx="10" fill="#ffd772" />
  <text x="860" y={launchY + 5}>Lift-off!</text>
  <text x={LADDER.x - 2} y={launchY + 5}>{LADDER.lines * value(values, 'line')}</text>
</g>
{#each [...SCORING_ROCKETS, ...TIEBREAK_ROCKETS] as { name, x, y } (name)}
  <Glyph name="rocket" {x} {y} size={34} colour="#9a6400" fill="#ffe9ae" />
{/each}
