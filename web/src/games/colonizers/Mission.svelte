<!-- A Ship on its way to a world, laid out by the size of the container `tile`. -->
<script lang="ts">
  import type { Flight } from '../../generated/colonizers';
  import { counted } from '../../lib/story';
  import Craft from './art/Craft.svelte';
  import World from './art/World.svelte';
  import { shortName, usePack } from './pack';

  let { planet, flight, points }: { planet: string; flight: Flight; points: number } = $props();

  const pack = usePack();
  const { name } = $derived(pack.card(planet));
</script>

<span class="mission overlay" style:--flown={Math.min(1, flight.markers / flight.length)}>
  <b class="name" data-abridged>
    <span class="clipped">{shortName(name)}</span> <span class="worth quiet">★{points}</span>
  </b>
  <span class="route">
    <span class="craft"><Craft ship={pack.card(flight.ship).name} /></span>
  </span>
  <span class="count quiet">
    {flight.markers}/{flight.length}<span class="turns">, {counted(flight.turns_left, 'turn')}</span>
  </span>
  <span class="world" data-anchor="world-{planet}"><World resource={name} /></span>
</span>

<style>
  .mission {
    --world: min(48cqw, 100cqh - 14px);
    --craft: clamp(17px, min(34cqw, 56cqh), 60px);
    display: grid;
    grid-template: 'route world' auto 'count count' auto / minmax(0, 1fr) var(--world);
    align-content: center;
    align-items: center;
    font-size: 11px;
    line-height: 12px;
    white-space: nowrap;
  }
  /* Where both do not fit, the points wrap out of sight. */
  .name {
    display: none;
    flex-wrap: wrap;
    grid-area: name;
    gap: 0 0.25em;
    height: 1.15em;
    overflow: hidden;
    color: var(--ink);
    font-weight: 600;
  }
  .route {
    position: relative;
    grid-area: route;
    height: calc(var(--craft) * 0.6);
    background:
      linear-gradient(var(--colour) 0 0) 0 50% / calc(var(--flown) * 100%) 3px no-repeat,
      linear-gradient(90deg, var(--quiet) 2px, transparent 0) 0 50% / 5px 1.5px repeat-x;
    transition: background-size 0.45s ease-in-out;
  }
  .craft {
    position: absolute;
    left: calc(var(--flown) * (100% - var(--craft)));
    width: var(--craft);
    height: 100%;
    transition: left 0.45s ease-in-out;
  }
  .count {
    grid-area: count;
  }
  .world {
    grid-area: world;
    height: var(--world);
  }
  .worth,
  .turns {
    display: none;
  }
  @container tile (min-width: 64px) {
    .mission {
      --world: min(36cqw, 100cqh - 4px);
      grid-template-areas: 'route world' 'count world';
      padding-left: 4px;
      text-align: left;
    }
  }
  @container tile (min-width: 84px) and (min-height: 42px) {
    .mission {
      --craft: clamp(24px, min(24cqw, 166cqh - 50px), 60px);
      grid-template: 'name world' 1fr 'route world' auto 'count world' 1fr / minmax(0, 1fr) var(--world);
    }
    .name {
      display: flex;
      align-self: end;
    }
    .count {
      align-self: start;
    }
  }
  @container tile (min-width: 122px) {
    .worth,
    .turns {
      display: inline;
    }
  }
  @container tile (min-width: 170px) and (min-height: 50px) {
    .mission {
      --craft: clamp(28px, min(24cqw, 166cqh - 64px), 72px);
      padding-left: 8px;
      font-size: 13px;
      line-height: 15px;
    }
  }
</style>
