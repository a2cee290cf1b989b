<!-- A rocket that rises across the board. The log says the same in words. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { after } from '../../lib/clock';
  import Rocket from './Rocket.svelte';

  const FLIGHT_MS = 2_400;

  let { words, ondone }: { words: string; ondone: () => void } = $props();

  onMount(() => after(FLIGHT_MS, ondone));
</script>

<div class="liftoff overlay" style:--flight="{FLIGHT_MS}ms" aria-hidden="true" data-glaze>
  <div class="rocket overlay"><Rocket burning /></div>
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
  .rocket {
    animation: rise var(--flight) cubic-bezier(0.6, 0, 0.9, 0.6) both;
  }
  b {
    position: absolute;
    inset: auto 0 8%;
    color: #1d2444;
    font-size: 28px;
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
