<!-- A rocket's sheet, half filled in, and the flipped cards under the Moon. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Sign from '../../parts/cover/Sign.svelte';
  import Sky from '../../parts/cover/Sky.svelte';

  const INK = '#1d2757';
  const RED = '#e8503f';
  /** By value, as strokes on a grid of 8 by 12. */
  const DIGITS = [
    'M4 0C-1 0-1 12 4 12S9 0 4 0',
    'M2 3 5 0V12',
    'M1 3C1-1 8-1 7 4 6 7 2 9 1 12H8',
    'M1 1C8-2 9 5 3.5 5.5 10 6 8 14 .5 11',
    'M4 0 0 8H8M6 4V12',
    'M7 0H2L1 5C9 3 9 14 .5 11.5',
    'M6 0C0 2-1 12 4 12 9 12 8 3 1 7',
    'M.5 0H7.5L3 12',
    'M4 5.5C-1 4 1 0 4 0S9 4 4 5.5C-1 7 0 12 4 12S9 7 4 5.5',
    'M7 4C1 9-2 0 4 0 9 0 8 10 2 12',
  ];
  const FLOORS = [
    { icon: 'astronaut', colour: '#ffb866', numbers: [2, 5, null, 9] },
    { icon: 'drop', colour: '#7cc4ff', numbers: [null, 4, 7, null] },
    { icon: 'sprout', colour: '#8ee68a', numbers: [1, 3, 6, null] },
    { icon: 'bolt', colour: '#d2a8ff', numbers: [3, null, 8, 9] },
    { icon: 'bot', colour: '#b9c2dd', numbers: [null, 5, 6, null] },
  ] as const;
  const CRATERS = [
    [-26, -22, 11],
    [16, -34, 6],
    [24, 2, 14],
    [-12, 14, 7],
    [-42, 8, 5],
    [-2, -10, 3],
    [42, -22, 4],
  ] as const;
  /** Each pile shows a number, and beside it the action of the card that was flipped. */
  const PILES = [
    { place: 'translate(356 158) rotate(13)', number: 4, icon: 'bolt', colour: '#d2a8ff' },
    { place: 'translate(280 156) rotate(-4)', number: 8, icon: 'sprout', colour: '#8ee68a' },
  ] as const;
</script>

{#snippet digit(value: number, place: string, colour: string, weight: number)}
  <path
    class="stroked"
    d={DIGITS[value]}
    transform="{place} translate(-4 -6)"
    stroke={colour}
    stroke-width={weight}
  />
{/snippet}

{#snippet card(colour: string)}
  <rect x="-17" y="-24" width="38" height="54" rx="5" fill="#0a103055" />
  <rect x="-19" y="-27" width="38" height="54" rx="5" fill="#fffaf0" />
  <rect x="-16" y="-24" width="32" height="48" rx="3" fill={colour} />
{/snippet}

<Sky top="#0b1240" bottom="#2f5cb8" />

<g transform="translate(306 68)">
  <circle r="96" fill="#cfe0ff0d" />
  <circle r="76" fill="#cfe0ff17" />
  <circle r="58" fill="#f6f0da" />
  {#each CRATERS as [x, y, r], n (n)}
    <circle cx={x} cy={y} {r} fill="#c9c1ab" />
    <circle cx={x + r / 7} cy={y + r / 7} r={r * 0.8} fill="#e0d9c2" />
  {/each}
  <path d="M30-49.6A58 58 0 1 1-47 34 64 64 0 0 0 30-49.6" fill="#5a5fd033" />
</g>

<!-- The Earth, and what falls on it. -->
<circle cx="150" cy="850" r="690" fill="#2f8fd8" stroke="#9fe0ff55" stroke-width="9" />
<path
  d="M-70 204q30-24 70-24t44 8-20 16zM176 172q40-8 70 3t-8 14 20 15h-70zM330 204q0-14 26-9t44 9z"
  fill="#58c08a"
/>
{#each ['translate(20 104)', 'translate(30 40) scale(.6)', 'translate(-50 70) scale(.8)'] as place (place)}
  <g transform={place}>
    <path d="M-6 3-26-44 6-4z" fill="#ffb86677" />
    <path d="m-7-2 5-5 7 2 2 7-6 5-6-2z" fill="#b9876a" stroke="#ffd28a" stroke-linejoin="round" />
  </g>
{/each}

<path class="stroked" d="M176 76q16-30 40-38" stroke="#fffa" stroke-width="1.6" stroke-dasharray="1 5" />
<g transform="translate(234 32) rotate(72)">
  <path d="M-3 9q0 7 3 12 3-5 3-12" fill="#ffc857" />
  <path d="M0-2-9 12l9-4 9 4z" fill={RED} />
  <path d="M0-15q8 9 4 24h-8q-4-15 4-24" fill="#fff" />
  <circle cy="-3" r="2.4" fill="#2f5cb8" />
</g>

<g transform="translate(38 22) rotate(-7)">
  <rect x="4" y="5" width="140" height="186" rx="7" fill="#0a103066" />
  <rect width="140" height="186" rx="7" fill="#fffaf0" />
  <rect x="5" y="5" width="130" height="176" rx="4" fill="#cde6fa" />
  <path d="M5 181v-9q10-12 22-2 12-8 22 2h42q10-10 22-2 12-10 22 2v9z" fill="#fff" />
  <path d="M54 160q2 14 16 22 14-8 16-22" fill="#ff9d3c" />
  <path d="M62 160q1 8 8 13 7-5 8-13" fill="#ffe27a" />
  <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
    <path d="M26 110C12 120 9 144 10 166l16-12zM114 110c14 10 17 34 16 56l-16-12z" fill={RED} />
    <path d="M54 154h32l4 8H50z" fill="#7f8bb3" />
    <path d="M70 9c26 15 44 35 44 59v88H26V68C26 44 44 24 70 9" fill="#fff" />
    <path d="M70 9c12 7 22 15 30 24H40c8-9 18-17 30-24" fill={RED} />
    <circle cx="70" cy="45.5" r="7.5" fill="#7cc4ff" />
  </g>
  {#each FLOORS as { icon, colour, numbers }, floor (icon)}
    <g transform="translate(29 {58 + 19.3 * floor})">
      <rect width="82" height="17.8" rx="3" fill={colour} />
      <Sign name={icon} x={9} y={9} size={12} colour={INK} />
      {#each numbers as number, n (n)}
        <rect x={18 + 16 * n} y="1.7" width="14.4" height="14.4" rx="2.5" fill="#fff" />
        {#if number !== null}
          {const slant = ((number * 7) % 15) - 3}
          {@render digit(number, `translate(${25.2 + 16 * n} 9) rotate(${slant}) scale(.8)`, '#34406e', 1.7)}
        {/if}
      {/each}
    </g>
  {/each}
  <rect
    x="95"
    y="98.3"
    width="14.4"
    height="14.4"
    rx="2.5"
    fill="#fff6c9"
    stroke="#00a56f"
    stroke-width="2"
  />

  <!-- The pencil. -->
  <g transform="translate(103 105) rotate(-17)">
    <path d="M0 1 17 4h82v9H17z" fill="#0a103033" />
    <path d="M0 0 17-5.5v11z" fill="#f3d3a2" />
    <path d="M0 0 6-2v4z" fill={INK} />
    <path d="M17-5.5h68v11H17z" fill="#ffc23c" />
    <path d="M17 2h68v3.5H17z" fill="#e8961e" />
    <rect x="86" y="-5.5" width="15" height="11" rx="3.5" fill="#ff8d9b" />
    <path d="M84-5.5h7v11h-7z" fill="#cfd6e8" />
  </g>
</g>

{#each PILES as { place, number, icon, colour } (icon)}
  <g transform="{place} translate(-20 0)">
    <g transform="translate(-17 0) rotate(-6)">
      {@render card('#fffaf0')}
      {@render digit(number, 'scale(2.3)', INK, 2)}
      <Sign name="drop" x={-11} y={-19} size={8} colour="#1f74c4" />
    </g>
    <g transform="translate(17 1) rotate(6)">
      {@render card(colour)}
      <circle r="13.5" fill="#fff9" />
      <Sign name={icon} size={20} colour={INK} />
    </g>
  </g>
{/each}
