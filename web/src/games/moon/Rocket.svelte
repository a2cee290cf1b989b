<!-- A rocket in flight, as large as its parent. -->
<script lang="ts">
  let { burning = false }: { burning?: boolean } = $props();
</script>

<svg viewBox="-40 -60 80 200" class={{ burning }} aria-hidden="true">
  <path class="flame" d="M-15 40Q-24 80 0 140 24 80 15 40z" fill="#ff9d3c" />
  <path class="flame" d="M-8 40Q-12 66 0 102 12 66 8 40z" fill="#fff3b8" />
  <g stroke="#1d2444" stroke-width="2" stroke-linejoin="round">
    <path d="M-18 6Q-38 24-36 50L-15 36h30l21 14Q38 24 18 6z" fill="#d94c48" />
    <path d="M0-58C26-34 25 8 15 40h-30C-25 8-26-34 0-58" fill="#fbf8ef" />
    <path d="M0-58q11 10 16 25h-32Q-11-48 0-58" fill="#d94c48" />
    <circle cy="-10" r="9" fill="#7cc4ff" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .burning .flame {
    transform-origin: 0 40px;
    animation: flicker 0.09s infinite alternate;
  }
  @keyframes flicker {
    to {
      scale: 1.1 0.85;
    }
  }
</style>
