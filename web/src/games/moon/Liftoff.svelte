<!-- A rocket that rises across the board. The log says the same in words. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { after } from '../../lib/clock';

  const FLIGHT_MS = 1_800;

  let { words, ondone }: { words: string; ondone: () => void } = $props();

  onMount(() => after(FLIGHT_MS, ondone));
</script>

<div class="liftoff overlay" style:--flight="{FLIGHT_MS}ms" aria-hidden="true" data-glaze>
  <svg viewBox="-40 -60 80 200">
    <path class="flame" d="M-15 40Q-24 80 0 140 24 80 15 40z" fill="#ff9d3c" />
    <path class="flame" d="M-8 40Q-12 66 0 102 12 66 8 40z" fill="#fff3b8" />
    <g stroke="#1d2444" stroke-width="2" stroke-linejoin="round">
      <path d="M-18 6Q-38 24-36 50L-15 36h30l21 14Q38 24 18 6z" fill="#d94c48" />
      <path d="M0-58C26-34 25 8 15 40h-30C-25 8-26-34 0-58" fill="#fbf8ef" />
      <path d="M0-58q11 10 16 25h-32Q-11-48 0-58" fill="#d94c48" />
      <circle cy="-10" r="9" fill="#7cc4ff" />
    </g>
  </svg>
  <b>{words}</b>
</div>

<style>
  .liftoff {
    z-index: 2;
    overflow: hidden;
    background: radial-gradient(70% 45% at 50% 100%, #fff3c8, #ffab4599 55%, transparent), #10142a80;
    pointer-events: none;
    animation: glow var(--flight) both;
  }
  svg {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    animation: rise var(--flight) cubic-bezier(0.6, 0, 0.9, 0.6) both;
  }
  .flame {
    transform-origin: 0 40px;
    animation: flicker 0.09s infinite alternate;
  }
  b {
    position: absolute;
    inset: auto 0 8%;
    color: #1d2444;
    font-size: 34px;
    text-align: center;
  }
  @keyframes rise {
    from {
      translate: 0 35%;
    }
    to {
      translate: 0 -105%;
    }
  }
  @keyframes flicker {
    to {
      scale: 1.1 0.85;
    }
  }
  @keyframes glow {
    0%,
    100% {
      opacity: 0;
    }
    10%,
    90% {
      opacity: 1;
    }
  }
</style>
