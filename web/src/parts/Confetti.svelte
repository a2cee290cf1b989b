<!-- Falls once over the whole screen. It takes no taps, and under reduced motion there is none. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { after } from '../lib/clock';

  const PIECES = 60;
  const LASTS_MS = 3_400;
  const COLOURS = ['#ffc857', '#ff7a9b', '#4fc3f7', '#5fe0a8', '#b08cff'];

  let falling = $state(true);

  /** From 0 to 1, spread evenly without looking so. */
  const scatter = (n: number, step: number) => (n * step) % 1;

  onMount(() => after(LASTS_MS, () => (falling = false)));
</script>

{#if falling}
  <div class="confetti" data-glaze aria-hidden="true">
    {#each { length: PIECES }, n (n)}
      <span
        style:left="{100 * scatter(n, 0.618)}%"
        style:background={COLOURS[n % COLOURS.length]}
        style:animation-delay="{0.25 + 0.9 * scatter(n, 0.414)}s"
        style:animation-duration="{1.4 + 0.8 * scatter(n, 0.732)}s"
        style:--drift={scatter(n, 0.303) - 0.5}
      ></span>
    {/each}
  </div>
{/if}

<style>
  .confetti {
    position: fixed;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }
  span {
    position: absolute;
    top: -20px;
    width: 8px;
    height: 14px;
    border-radius: 2px;
    animation: fall cubic-bezier(0.3, 0.2, 0.7, 0.8) both;
  }
  @keyframes fall {
    from {
      transform: translate(0, 0) rotate3d(1, 0.6, 0.5, 0turn);
    }
    to {
      transform: translate(calc(var(--drift) * 200px), calc(100vh + 40px)) rotate3d(1, 0.6, 0.5, 3turn);
    }
  }
</style>
