<!-- The Missions that the hand can launch or nearly launch, best first, with the signs of what each lacks. -->
<script lang="ts">
  import type { PlanView } from '../../generated/colonizers';
  import { counted } from '../../lib/story';
  import World from './art/World.svelte';
  import type { Controls } from './controls.svelte';
  import { fullName, shortName } from './pack';
  import Sign from './Sign.svelte';
  import { inOrder, isSlow } from './task';

  let { controls, plans }: { controls: Controls; plans: PlanView[] } = $props();

  const { pack } = $derived(controls);
</script>

<ul class="plans" aria-label="Missions in reach">
  {#each inOrder(plans) as plan (plan.planet)}
    {const planet = $derived(pack.card(plan.planet))}
    {const ready = $derived(plan.moves.length > 0)}
    {const unheld = $derived(plan.lacks_card !== null)}
    {const slow = $derived(ready && isSlow(plan))}
    {const status = $derived(
      ready ? `${plan.points} VP in ${counted(plan.turns ?? 0, 'turn')}` : `needs ${pack.lacks(plan)}`,
    )}
    <li>
      <button
        class={['plan panel beside', { ready: ready && !slow, unheld, picked: controls.plan === plan }]}
        aria-label="{fullName(planet)}: {ready ? 'ready, ' : ''}{status}"
        aria-current={controls.plan === plan}
        onclick={() => controls.tapPlan(plan)}
      >
        <span class="world"><World resource={planet.name} /></span>
        <span class="words">
          <b>{shortName(planet.name)}</b>
          <span class="status beside quiet">
            {#if unheld}
              Planet not held
            {:else if slow}
              Slow: {plan.turns} turns
            {:else if ready}
              Ready<span class="long">for {status}</span>
            {:else}
              needs
              {#each plan.lacks_any.map(pack.group) as { id, type, name } (id)}
                <Sign {type} {name} />
                <span class="long">{shortName(name)}</span>
              {/each}
            {/if}
          </span>
        </span>
      </button>
    </li>
  {:else}
    <li class="none quiet">A Mission takes a Planet, its Protection and Extractor, a Ship and a Distance.</li>
  {/each}
</ul>

<style>
  /* It fades at the end, where more can be scrolled to. */
  .plans {
    display: flex;
    gap: 3px;
    align-items: center;
    height: 42px;
    padding-right: 10px;
    overflow: auto hidden;
    mask-image: linear-gradient(270deg, transparent, #000 8px);
    scrollbar-width: none;
  }
  .plan {
    gap: 2px;
    height: 40px;
    padding: 0 5px 0 2px;
    border-radius: 9px;
    font-size: 11px;
    line-height: 1.2;
    text-align: left;
    white-space: nowrap;
  }
  .ready {
    border-color: var(--lit);
    background: light-dark(#d3f8e6, #123c3a);
  }
  .unheld {
    border-style: dashed;
    background: none;
  }
  .unheld .world {
    opacity: 0.45;
  }
  .picked {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1.5px var(--ink);
  }
  .world {
    width: 2.4em;
    height: 2.4em;
  }
  .words {
    display: grid;
  }
  b {
    font-size: 1.1em;
  }
  .status {
    gap: 0.25em;
  }
  .ready .status {
    color: var(--lit);
    font-weight: 600;
  }
  .long {
    display: none;
  }
  .none {
    padding-left: 4px;
    font-size: 12px;
    line-height: 1.15;
  }
  @container board (min-width: 700px) {
    .plans {
      gap: 6px;
      height: auto;
      min-height: 52px;
      scrollbar-width: thin;
    }
    .plan {
      gap: 6px;
      height: 50px;
      padding: 0 10px 0 6px;
      font-size: 13px;
    }
    .world {
      width: 3em;
      height: 3em;
    }
    .long {
      display: inline;
    }
    .none {
      font-size: 14px;
    }
  }
</style>
