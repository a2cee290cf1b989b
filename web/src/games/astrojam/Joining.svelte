<!-- The station while its boards are joined: a dot for each place where the chosen board fits, and the board at one. -->
<script lang="ts">
  import { nearest, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Hull from './Hull.svelte';

  let { controls, chart }: { controls: Controls; chart: Chart } = $props();

  const { pack, selection } = $derived(controls);
  const berths = $derived(selection.offered({ is: 'join' }));
  const { berth = 0 } = $derived(controls.notes);
  const tried = $derived(
    (berths[berth]?.action.spots ?? []).map((spot) => ({ ...spot, ...chart.centre(spot) })),
  );
  const dots = $derived(
    berths.map(({ action: { spots } }, n) => ({
      n,
      ...chart.centre(spots[spots.length >> 1] ?? { x: 0, y: 0 }),
    })),
  );

  /** With room for every berth in the frame, the dots are too small to ask for an exact tap. */
  function tryNearest({
    offsetX,
    offsetY,
    currentTarget,
  }: MouseEvent & { currentTarget: HTMLElement }): void {
    const units = chart.width / currentTarget.clientWidth;
    controls.note({ berth: nearest(dots, { x: offsetX * units, y: offsetY * units })?.n });
  }
</script>

<svg class="picture" viewBox="0 0 {chart.width} {chart.height}" aria-hidden="true">
  <Hull {pack} spaces={chart.spaces} />
  <g opacity="0.85"><Hull {pack} spaces={tried} /></g>
  {#each dots as { n, x, y } (n)}
    <circle class={{ tried: n === berth }} cx={x} cy={y} r="24" />
  {/each}
</svg>
{#if berths.length > 0}
  <button class="overlay" tabindex="-1" aria-label="Try the board at the nearest dot" onclick={tryNearest}
  ></button>
{/if}

<style>
  circle {
    fill: var(--lit);
  }
  .tried {
    fill: var(--ink);
    stroke: var(--panel);
    stroke-width: 14;
  }
</style>
