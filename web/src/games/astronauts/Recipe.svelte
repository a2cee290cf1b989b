<!-- A blueprint's supplies, down the side of its picture: ticked where the viewer has them, framed where not. -->
<script lang="ts">
  import type { PlanView } from '../../generated/astronauts';
  import Art from './Art.svelte';
  import { usePack } from './pack';

  let { recipe, plan }: { recipe: string[]; plan?: PlanView } = $props();

  const pack = usePack();
</script>

<span
  class="recipe"
  style:--tall-rows={Math.max(3, Math.ceil(recipe.length / 2))}
  style:--squat-rows={Math.ceil(recipe.length / 3)}
>
  {#each recipe as supply, n (n)}
    {const cover = $derived(plan?.places[n]?.covered_by)}
    <span class={['place', { covered: cover, lacking: cover === null }]}>
      <Art shapes={pack.shapes(supply)} />
    </span>
  {/each}
</span>

<style>
  .recipe {
    --rows: var(--tall-rows);
    --side: min((100cqh - 4px) / var(--rows), 21cqw);
    display: grid;
    grid-auto-columns: var(--side);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), var(--side));
    gap: 1px;
    align-content: center;
  }
  /* A squat card has room beside its picture, but none above. */
  @container card (max-height: 80px) and (min-width: 66px) {
    .recipe {
      --rows: var(--squat-rows);
      --side: min((100cqh - 3px) / var(--rows), 18cqw);
    }
  }
  .place {
    position: relative;
    padding: 1px;
    border-radius: 22%;
    background: #10162b;
  }
  .lacking {
    box-shadow: inset 0 0 0 1px var(--alarm);
  }
  .covered {
    background: #0d6b4c;
  }
  /* The tick keeps to a corner, so that the cost can still be read. */
  .covered::after {
    content: '';
    position: absolute;
    inset: 52% 2% 0 72%;
    border: solid #8dffc9;
    border-width: 0 1.5px 1.5px 0;
    filter: drop-shadow(0 0 1px #000) drop-shadow(0 0 0.5px #000);
    rotate: 45deg;
  }
</style>
