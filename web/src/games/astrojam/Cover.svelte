<!-- An item is thrown across the station's floor, over a robot, crates and a rival. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Astronaut from '../../parts/cover/Astronaut.svelte';
  import Sign from '../../parts/cover/Sign.svelte';
  import Sky from '../../parts/cover/Sky.svelte';

  const INK = '#2c1238';
  const TEAM = '#f0489c';
  /** The heights of the floor's lines, from the back wall on. */
  const LINES = [104, 120, 141, 168, 202];
  const WINDOWS = [-330, -190, -50, 90, 230, 370, 510, 650];

  /** A corner of a space, in perspective. Column 0 is in the middle. */
  function corner(column: number, row: number): string {
    const y = LINES[row] ?? 0;
    return `${200 + column * (12 + y * 0.28)} ${y}`;
  }

  const space = (column: number, row: number) =>
    `M${corner(column, row)} ${corner(column + 1, row)} ${corner(column + 1, row + 1)} ${corner(column, row + 1)}z`;

  /** Every other space. */
  const chequers = [0, 1, 2, 3]
    .flatMap((row) => Array.from({ length: 12 }, (_, n) => space(2 * n - 12 + (row % 2), row)))
    .join('');
  const windows = WINDOWS.map((x) => `M${x - 16} 14h88l12 12v42l-12 12h-88l-12-12V26z`).join('');
</script>

{#snippet crate(x: number, y: number, scale: number)}
  <g transform="translate({x} {y}) scale({scale})">
    <path d="M-19 3h38l-3-8h-32z" fill="#0003" />
    <path d="m-16-28 3-8h26l3 8z" fill="#f5cf94" />
    <path d="M-16-28h32V0h-32z" fill="#d9a05e" />
    <path class="stroked" d="M-12-24h24v20h-24zl24 20m0-20-24 20" stroke="#96602c" stroke-width="2" />
  </g>
{/snippet}

<Sky top="#120a30" bottom="#4a1f78" horizon={90} />
<circle cx="268" cy="132" r="92" fill="#39a8f0" stroke="#9fe0ff66" stroke-width="7" />
<path d="M222 66q20-18 44-14t8 14-22 16zM292 56q20 4 30 18l-24 6z" fill="#8ee6b0" />
<circle cx="112" cy="38" r="8" fill="#ffd9a8" />

<path d="M-400-400H800v504H-400z{windows}" fill="#6d2f78" fill-rule="evenodd" />
<path d={windows} fill="none" stroke="#b565b0" stroke-width="3" />
<path d="M-400 98H800" stroke={INK} stroke-width="12" />
<path d="M-400 98H800" stroke="#ffd95e" stroke-width="6" stroke-dasharray="9 9" />
<path d="M-400 104H800v98H-400z" fill="#cdb8de" />
<path d={chequers} fill="#b59ccd" />
<path d={space(2, 2)} fill="#7df9c4" stroke="#fff" stroke-width="2" stroke-linejoin="round" />
<path class="stroked" d="M172 184h34m-8-7 9 7-9 7" stroke={INK} stroke-width="3.5" opacity=".55" />

<!-- The computer, which waits for the item. -->
<g transform="translate(374 126) scale(.9)">
  <path d="M-19 0v-20h38V0z" fill="#4b3a78" />
  <path class="stroked" d="M-11-10h.01M-3-10h.01M5-10h7" stroke="#ffd95e" stroke-width="4" />
  <rect x="-21" y="-54" width="42" height="34" rx="5" fill={INK} stroke="#f6f8ff" stroke-width="3" />
  <Sign name="wrench" y={-37} size={20} colour="#7df9c4" />
</g>

{@render crate(134, 118, 0.8)}
{@render crate(134, 96, 0.7)}
{@render crate(16, 136, 0.9)}
{@render crate(-60, 162, 1.1)}
{@render crate(470, 162, 1.1)}
<Astronaut x={226} y={136} scale={1.05} colour="#1fa8c9" pose="reaching" />

<!-- The robot. -->
<g transform="translate(166 160)">
  <ellipse rx="20" ry="4" fill="#0003" />
  <path class="stroked" d="M-13-22l-8 6M13-22l8 6M0-46v-7" stroke="#5d6790" stroke-width="3" />
  <circle cy="-55" r="3" fill="#ff6b5e" />
  <rect x="-13" y="-28" width="26" height="20" rx="3" fill="#8d9ac2" />
  <rect x="-16" y="-47" width="32" height="20" rx="6" fill="#eef2ff" />
  <rect x="-12" y="-43" width="24" height="11" rx="5" fill={INK} />
  <path class="stroked" d="M-5-37.5h.01M5-37.5h.01M0-19h.01" stroke="#ffd95e" stroke-width="5" />
  <rect x="-17" y="-10" width="34" height="10" rx="5" fill={INK} />
  <path class="stroked" d="M-11-5h23" stroke="#8d9ac2" stroke-width="4" stroke-dasharray="0 7.3" />
</g>
{@render crate(240, 194, 1.25)}

<Astronaut x={326} y={160} scale={1.4} colour={TEAM} pose="reaching" />
<Astronaut x={72} y={190} scale={1.85} colour={TEAM} pose="waving" />

<path class="stroked" d="M110 112Q180-18 300 92" stroke="#fff" stroke-width="2.5" stroke-dasharray="1 7" />
<circle cx="200" cy="42" r="24" fill="#ffe06644" />
<circle cx="200" cy="42" r="17" fill="#ffe066" stroke="#fff" stroke-width="2.5" />
<Sign name="wrench" x={200} y={42} size={21} colour={INK} />
