<!-- A construction that stands at the foot of its positioned parent. Without an id, it is the room for a Base. -->
<script lang="ts">
  import { backOut } from 'svelte/easing';
  import type { TransitionConfig } from 'svelte/transition';
  import { moveMs } from '../../lib/motion';
  import { ASTRONAUT, PLOT, POPULATED_BASE } from './art';
  import Art from './Art.svelte';
  import { usePack } from './pack';

  /** Where the crew stands, in percent from the middle of the Base. */
  const CREW = [-34, -20, 21, 35];

  let { id, populated = false }: { id?: string; populated?: boolean } = $props();

  const pack = usePack();
  const rise: (node: Element) => TransitionConfig = () => ({
    duration: 1.5 * moveMs(),
    easing: backOut,
    css: (t: number) => `scale: 1 ${t}`,
  });
</script>

<span class={['building overlay', { populated }]} in:rise|global>
  {#if id === undefined}
    <svg class="plot picture stroked" viewBox="0 0 64 60" preserveAspectRatio="xMidYMax" aria-hidden="true">
      <path d={PLOT} />
    </svg>
  {:else if populated}
    <Art standing shapes={POPULATED_BASE} />
    {#each CREW as x (x)}
      <span class="crew overlay" style:translate="{x}% 0"><Art standing shapes={ASTRONAUT} /></span>
    {/each}
  {:else}
    <Art standing shapes={pack.shapes(id)} />
  {/if}
</span>

<style>
  .building,
  .crew {
    transform-origin: bottom;
  }
  .populated > :global(svg) {
    filter: drop-shadow(0 0 6px #ffc46b);
  }
  .crew {
    scale: 0.55;
  }
  .plot path {
    fill: light-dark(#ffffff47, #ffffff0f);
    stroke: light-dark(#7a4a2c, #ffd9c2a6);
    stroke-width: 1.3px;
    stroke-dasharray: 1 4;
    vector-effect: non-scaling-stroke;
  }
</style>
