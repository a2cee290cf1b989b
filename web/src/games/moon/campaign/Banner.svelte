<!-- A chapter's picture, by day or by night as the theme has it. Words go on a plate below, where they are legible. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Chapter } from '../../../generated/moon';
  import { lookOf } from './looks';
  import { sceneOf } from './scenes';

  let { chapter, children }: { chapter: Chapter; children: Snippet } = $props();

  const adventure = $derived(chapter.episode?.adventure);
</script>

<div class="banner" style:--tint={lookOf(adventure).hue}>
  <svg viewBox="-360 0 720 150" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    {#each sceneOf(adventure) as { paint, d, transform }, n (n)}<path class={paint} {d} {transform} />{/each}
  </svg>
  <div class="plate">{@render children()}</div>
</div>

<style>
  .banner {
    --outline: light-dark(hsl(240 30% 26%), hsl(240 40% 10%));
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--space);
  }
  svg {
    display: block;
    width: 100%;
    height: clamp(76px, 15dvh, 130px);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.3;
    background:
      radial-gradient(circle, #fffb 0.8px, transparent 1.4px) 8px 12px / 67px 43px,
      radial-gradient(circle, #fff8 0.6px, transparent 1.2px) 30px 0 / 41px 59px,
      linear-gradient(
        light-dark(hsl(208 85% 80%), hsl(240 50% 12%)),
        light-dark(hsl(var(--tint) 90% 91%), hsl(var(--tint) 42% 30%))
      );
  }
  :global([data-shape='flat']) svg {
    height: 100px;
  }
  .plate {
    display: grid;
    gap: 3px;
    padding: 7px 10px 9px;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  .hills {
    fill: light-dark(hsl(var(--tint) 32% 78%), hsl(var(--tint) 22% 42%));
  }
  .ground {
    fill: light-dark(hsl(var(--tint) 26% 64%), hsl(var(--tint) 26% 22%));
  }
  .hull,
  .trim,
  .sea,
  .leaf,
  .glow {
    stroke: var(--outline);
  }
  .hull {
    fill: light-dark(#fff, #e4e6f4);
  }
  .trim {
    fill: hsl(var(--tint) 72% 56%);
  }
  .sea {
    fill: #4fa8ee;
  }
  .leaf {
    fill: #6fcf7c;
  }
  .glow {
    fill: #ffd166;
    stroke-width: 0.8;
  }
  .glass {
    fill: #ffffff4d;
  }
  .girder,
  .trail {
    fill: none;
    stroke: light-dark(hsl(240 30% 26%), #cfd3ea);
    stroke-width: 2;
  }
  .trail {
    stroke-dasharray: 1 6;
  }
</style>
