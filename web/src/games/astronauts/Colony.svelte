<!-- One player's patch of the planet, close up: who they are, what they have built, and their supplies. -->
<script lang="ts">
  import Buildings from './Buildings.svelte';
  import type { Controls } from './controls.svelte';
  import Plate from './Plate.svelte';
  import Supplies from './Supplies.svelte';

  let { controls, seat, isHome = false }: { controls: Controls; seat: number; isHome?: boolean } = $props();

  const { table } = $derived(controls);
  const player = $derived(table.view.players[seat]);
</script>

{#if player}
  <section
    class={['colony', { home: isHome }]}
    style:--colour="var(--seat-{seat})"
    aria-label={table.name(seat)}
  >
    <div class="layout">
      <div class="owner"><Plate {controls} {seat} {player} {isHome} /></div>
      <div class="buildings"><Buildings {controls} {seat} {player} /></div>
      <div class="supplies"><Supplies {controls} {seat} {player} named={isHome} /></div>
    </div>
  </section>
{/if}

<style>
  .colony {
    container: colony / size;
    position: relative;
    height: 100%;
  }
  .layout {
    display: grid;
    grid-template: 'owner buildings' minmax(0, 1fr) 'supplies supplies' var(--shelf) / auto minmax(0, 1fr);
    gap: 0 5px;
    height: 100%;
  }
  .owner {
    z-index: 1;
    grid-area: owner;
    align-self: end;
    padding-bottom: 1px;
  }
  .buildings {
    container-type: size;
    grid-area: buildings;
  }
  .supplies {
    grid-area: supplies;
    min-width: 0;
  }
  @container colony (min-height: 92px) {
    .home .layout {
      --shelf: 44px;
      row-gap: 4px;
    }
  }
  /* The buildings have the whole width, and rise behind the plate. */
  @container colony (min-height: 160px) and (max-width: 759px) {
    .home .layout {
      --shelf: 54px;
      grid-template: 'owner' 26px 'buildings' minmax(0, 1fr) 'supplies' var(--shelf) / minmax(0, 1fr);
    }
    .home .owner {
      place-self: start;
      padding-top: 5px;
    }
  }
  @container colony (min-width: 760px) {
    .home .layout {
      grid-template: 'owner buildings supplies' minmax(0, 1fr) / auto minmax(0, 1fr) min(44%, 480px);
      gap: 14px;
    }
    .home .supplies {
      align-self: end;
      height: min(100%, 74px);
    }
  }
</style>
