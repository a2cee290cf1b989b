<!-- The five cards of a Mission, and its ship racing a rival's to a planet. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Sign from '../../parts/cover/Sign.svelte';
  import Sky from '../../parts/cover/Sky.svelte';

  const INK = '#21164d';
  const MISSION = [
    { icon: 'planet', colour: '#7fe0c3' },
    { icon: 'pick', colour: '#ffb870' },
    { icon: 'shield', colour: '#ff9ec0' },
    { icon: 'route', colour: '#f3e36b' },
    { icon: 'rocket', colour: '#8fcbff' },
  ] as const;
  /** Each stands on the planet's rim, at an angle from its top. */
  const COLONIES = [
    { angle: -38, flag: '#6fd8ff' },
    { angle: 6, flag: '#ff7a6b' },
  ];

  const id = $props.id();
</script>

{#snippet ship(place: string, colour: string)}
  <g transform={place}>
    <path d="M-32-7Q-60-9-104 0-60 9-32 7" fill="#8fe6ff55" />
    <path d="M-32-4Q-48-5-70 0-48 5-32 4" fill="#e6fbff" />
    <path d="M-4-9-26-25h-11l9 18zM-4 9-26 25h-11l9-18z" fill={colour} />
    <rect x="-36" y="-7" width="10" height="14" rx="2" fill="#6d6aa8" />
    <path d="M-29-9Q14-19 44 0 14 19-29 9z" fill="#f7f5ff" />
    <path d="M-29 3Q14 8 44 0 14 19-29 9z" fill="#c6c0ea" />
    <path d="M28-8Q37-4 44 0 37 4 28 8q3-8 0-16M-20-11l5-.7v23.4l-5-.7z" fill={colour} />
    <circle cx="13" cy="-1" r="5.5" fill={INK} stroke="#8fe6ff" stroke-width="1.5" />
    <circle cx="-3" cy="-1" r="3" fill={INK} />
  </g>
{/snippet}

<Sky top="#150d3a" bottom="#5a2f9e" />
<path
  d="M-300 190C-60 40 110 130 230 40S520-10 700-60V0C480 70 380 20 260 90S-20 110-300 240z"
  fill="#e07bff1c"
/>

<g transform="translate(52 40) rotate(-18)">
  <path class="stroked" d="M-29 0a29 7 0 0 1 58 0" stroke="#ffe2b0" stroke-width="3" />
  <circle r="17" fill="#ff9d5c" />
  <path d="M8-15A17 17 0 1 1-14 10 20 20 0 0 0 8-15" fill="#5a1f5e55" />
  <path class="stroked" d="M-29 0a29 7 0 0 0 58 0" stroke="#ffe2b0" stroke-width="3" />
</g>
<circle cx="378" cy="26" r="9" fill="#ff9ec0" />
<circle cx="-46" cy="120" r="13" fill="#8fcbff" />

<g transform="translate(338 156)">
  <circle r="92" fill="#7fe0c31a" />
  <circle r="83" fill="#7fe0c32b" />
  {#each COLONIES as { angle, flag } (angle)}
    <g transform="rotate({angle}) translate(0 -74)">
      <path class="stroked" d="M0-16v-18" stroke="#fff" stroke-width="1.5" />
      <path d="M0-35 15-30 0-24z" fill={flag} />
      <path d="M8 2a9 9 0 0 1 18 2z" fill="#c6c0ea" />
      <path d="M-17 2v-3a17 17 0 0 1 34 0v3z" fill="#f7f5ff" />
      <path d="M-11-6h5v4h-5zM-2.5-6h5v4h-5zM6-6h5v4H6z" fill="#f0a020" />
    </g>
  {/each}
  <clipPath {id}><circle r="76" /></clipPath>
  <g clip-path="url(#{id})">
    <circle r="76" fill="#2fae9f" />
    <path
      d="M-70-50q30-36 70-28t40 22-34 14-22 20-34 2-20-30M14-8q26-18 48-4t4 34-34 8-18-38M-66 14q22-10 36 4t-4 30-32-34"
      fill="#a6ecb0"
    />
    <path class="stroked" d="M-58-6h34M-44 2h34M22-26h30" stroke="#fff9" stroke-width="4" />
    <path d="M30-76Q60 30-60 60H80V-76z" fill="#21164d55" />
  </g>
</g>

<path class="stroked" d="M112 122Q190 60 272 84" stroke="#fff8" stroke-width="1.6" stroke-dasharray="1 6" />
<path class="stroked" d="M150 190q50-36 108-30" stroke="#fff6" stroke-width="1.6" stroke-dasharray="1 6" />
{@render ship('translate(222 163) rotate(-10) scale(.5)', '#ff7a6b')}
{@render ship('translate(204 76) rotate(-12) scale(1.12)', '#39a8f0')}

{#each MISSION as { icon, colour }, n (icon)}
  <g transform="translate(92 268) rotate({(n - 2) * 13.5}) translate(0 -116)">
    <rect x="-23" y="-29" width="42" height="62" rx="5" fill="#150d3a55" />
    <rect x="-20" y="-30" width="42" height="62" rx="5" fill="#fffaf0" />
    <rect x="-17" y="-27" width="36" height="38" rx="3" fill={colour} />
    <Sign name={icon} x={n === MISSION.length - 1 ? 1 : -3} y={-9} size={22} colour={INK} />
    <path class="stroked" d="M-14 18h28M-14 24h18" stroke="#b7b0d0" stroke-width="2.2" />
  </g>
{/each}
