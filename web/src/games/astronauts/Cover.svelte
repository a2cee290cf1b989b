<!-- One Space Base is full and the second is going up, while a rival's missile comes in. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import Astronaut from '../../parts/cover/Astronaut.svelte';
  import Sky from '../../parts/cover/Sky.svelte';

  const INK = '#3a1630';
  const SUITS = ['#ff7a3c', '#39a8f0', '#f2b824'];
  /** The crowd, from the back row to the front. */
  const ROWS = [
    { y: 163, scale: 0.42, count: 14, from: 146 },
    { y: 181, scale: 0.58, count: 12, from: 132 },
    { y: 208, scale: 0.8, count: 10, from: 140 },
  ];
</script>

<Sky top="#3a1650" bottom="#ffab5e" horizon={140} />
<circle cx="236" cy="112" r="62" fill="#ffe2a033" />
<circle cx="236" cy="112" r="42" fill="#ffe9b0" />
<path
  d="M-400 150v-30h180l20-24h60l20 30h90l14-34h44l12 26 40 4 30 8h130l16-22h26l10 14h46l14-38h50l16 36h90l20-22h60l20 24h192v28z"
  fill="#b9504a"
/>
<path d="M-400 140q300-10 600-2t600 0v64H-400z" fill="#dd7744" />
<path d="M-400 180q260-26 520-8t680-6v36H-400z" fill="#b8532f" />

<!-- The missile. -->
<g transform="translate(338 36) rotate(148)">
  <path d="M-14-3-90 0-14 3" fill="#fff5" />
  <path d="M-13-3-30 0-13 3" fill="#ffd95e" />
  <path d="M-4 0-16-9v18z" fill="#e8403f" />
  <path d="M-13-4H8v8h-21z" fill="#f6f8ff" />
  <path d="M8-4q7 1 10 4-3 3-10 4" fill="#e8403f" />
</g>

<!-- The full Base. -->
<g transform="translate(186 142)">
  <path class="stroked" d="M0-52v-14" stroke="#f6f8ff" stroke-width="2" />
  <circle cy="-67" r="3" fill="#7df9c4" />
  <path d="M-46-8a46 46 0 0 1 92 0z" fill="#8fdcf0" />
  <path d="M14-52A46 46 0 0 1 46-8H26q2-28-12-44" fill="#4fa6d0" />
  <path
    class="stroked"
    d="M-46-8a46 46 0 0 1 92 0M0-54Q-26-40-24-8M0-54Q26-40 24-8M0-54v46M-40-30q40-9 80 0"
    stroke="#f6f8ff"
    stroke-width="2"
  />
  <rect x="-51" y="-13" width="102" height="15" rx="3" fill="#f6f8ff" />
  <path d="M-43-6h30M14-6h30" stroke="#f0a020" stroke-width="5" stroke-dasharray="7 4" />
  <path d="M-8 2v-10a8 8 0 0 1 16 0V2z" fill={INK} />
</g>

<!-- The second, with its crane and its bricks. -->
<g transform="translate(306 142)">
  <path d="M-38-8a38 38 0 0 1 5-19q16-5 33-5v24z" fill="#8fdcf0" />
  <path
    class="stroked"
    d="M-38-8a38 38 0 0 1 76 0M0-46Q-22-34-20-8M0-46Q22-34 20-8M0-46v38M-33-27q33-8 66 0"
    stroke="#f6f8ff"
    stroke-width="2"
  />
  <rect x="-42" y="-11" width="84" height="13" rx="3" fill="#d5dcee" />
  <path
    class="stroked"
    d="M56 2v-74M63 2v-74M56 0l7-10-7-10 7-10-7-10 7-10-7-10 7-10M74-72H14l46-10z"
    stroke="#ffd95e"
    stroke-width="2"
  />
  <path class="stroked" d="M20-72v12" stroke={INK} />
  <path d="M12-60h16l3 11H9z" fill="#8fdcf0" stroke="#f6f8ff" stroke-width="1.5" />
</g>

<!-- The Wind Turbine. -->
<g transform="translate(24 84)" fill="#f6f8ff">
  <path d="M-1 0h2l2 60h-6z" fill="#d5dcee" />
  {#each [20, 140, 260] as angle (angle)}<path
      d="M0 0q-5-8 0-28 3 18 0 28"
      transform="rotate({angle})"
    />{/each}
  <circle r="2.6" />
</g>

{#each ROWS as { y, scale, count, from }, row (y)}
  {#each { length: count }, n (n)}
    <Astronaut
      x={from + n * (9 + 24 * scale)}
      y={y + ((n * 5) % 3)}
      {scale}
      colour={SUITS[(n + row) % SUITS.length] ?? INK}
      pose={(n + row) % 4 === 1 ? 'waving' : 'standing'}
    />
  {/each}
{/each}

<!-- The commander, with the number to reach. -->
<path d="M98 27q18-8 36-2t36-3v42q-18 9-36 3t-36 2z" fill="#fffaf0" />
<path
  class="stroked"
  d="m107 39 5-4v23M131 35c-10-1-10 23 0 23s10-22 0-23M154 35c-10 1-10 24 0 23s10-24 0-23"
  stroke="#d9432f"
  stroke-width="4.5"
/>
<path class="stroked" d="M98 22v170" stroke={INK} stroke-width="3" />
<Astronaut x={63} y={193} scale={1.8} colour="#ff7a3c" pose="waving" />
