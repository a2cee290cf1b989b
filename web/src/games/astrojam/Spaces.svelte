<!-- A button over each space of the station. -->
<script lang="ts">
  import type { Camera } from './camera.svelte';
  import { OUTSIDE } from './chart';
  import type { Controls } from './controls.svelte';

  let { controls, camera, ontap }: { controls: Controls; camera: Camera; ontap: (space: string) => void } =
    $props();

  const { table, pack, stage, selection } = $derived(controls);
  const { chart } = $derived(camera);
  const taken = $derived(new Set([...table.view.pieces, ...table.view.items].map(({ space }) => space)));
</script>

{#each chart.spaces as { space } (space)}
  {const here = $derived(selection.movesWith(space))}
  {const lit = $derived(here.length > 0)}
  {const isDestination = $derived(pack.space(space).mark === 'destination')}
  {const chosen = $derived(selection.isChosen(space) || (stage.is === 'aim' && space === stage.piece))}
  {const about = $derived(controls.aboutSpace(space))}
  <button
    class={{ lit, chosen, taken: taken.has(space) || isDestination, shown: space === camera.shown }}
    style={chart.coverSpace(space)}
    data-space={space}
    data-anchor={space}
    data-glaze
    tabindex={lit || chosen ? 0 : -1}
    title={about}
    aria-label={here.map(({ label }) => label).join(', or ') || about}
    onclick={() => ontap(space)}
    onpointerenter={({ pointerType }) => (controls.hovered = pointerType === 'mouse' ? space : null)}
    onpointerleave={() => (controls.hovered = null)}
  ></button>
{/each}

{#if table.view.outside}
  {const about = $derived(
    `${table.name(table.view.outside.owner)}’s astronaut is outside until the next Spacesuit Shift.`,
  )}
  <button
    class={{ shown: camera.shown === OUTSIDE }}
    style={chart.coverSpace(OUTSIDE)}
    title={about}
    aria-label={about}
    onclick={() => controls.note({ about })}
  ></button>
{/if}

<style>
  button {
    position: absolute;
    border-radius: 14%;
    cursor: default;
    outline-offset: -2px;
  }
  .lit {
    cursor: pointer;
    background: radial-gradient(circle closest-side, var(--lit) 26%, transparent 31%)
      light-dark(#00c98526, #7df9c429);
    box-shadow: inset 0 0 0 1px light-dark(#00704c80, #7df9c466);
  }
  .lit.taken {
    z-index: 1;
    background: none;
    box-shadow:
      0 0 0 2.5px var(--lit),
      0 0 9px 3px light-dark(#00e69a, #7df9c499);
  }
  @media (hover: hover) {
    .lit:hover {
      background-color: light-dark(#00c98573, #7df9c447);
    }
  }
  button.chosen,
  .lit.chosen {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--ink),
      0 0 9px 3px #fff9;
  }
  .shown::after {
    content: '';
    position: absolute;
    inset: -6px;
    border: 3px solid var(--accent);
    border-radius: 50%;
    pointer-events: none;
    animation: home 0.7s ease-out;
  }
  @keyframes home {
    from {
      scale: 2.6;
      opacity: 0;
    }
  }
</style>
