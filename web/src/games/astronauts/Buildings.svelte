<!-- A colony's skyline: its Bases, the plots for those still to come, and its other constructions. -->
<script lang="ts">
  import type { PlayerView } from '../../generated/astronauts';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import Building from './Building.svelte';
  import type { Controls } from './controls.svelte';

  /** The least width of a building, with its gap. */
  const LEAST = 34;

  let { controls, seat, player }: { controls: Controls; seat: number; player: PlayerView } = $props();
  let width = $state(Infinity);

  const { table, pack, sketch } = $derived(controls);
  const isCurrent = $derived(seat === table.view.current);
  const things = $derived(controls.buildingsOf(seat));
  const ghosts = $derived(isCurrent ? sketch.ghosts : []);
  const ghostBases = $derived(ghosts.filter(pack.isBase));
  const landing = $derived(isCurrent ? sketch.landing : undefined);
  const hasVacancy = $derived(player.bases.some(({ populated }) => !populated));
  const plots = $derived(Math.max(0, pack.basesToWin - player.bases.length));
  const buildable = $derived(isCurrent ? controls.baseCard('build') : undefined);
  const count = $derived(things.length + plots + ghosts.length - ghostBases.length);

  function tapPlot(): void {
    if (controls.canAimAt(seat)) controls.tapPlayer(seat);
    else if (buildable) controls.tap(buildable);
    else controls.selection.tap({ zone: 'plot' });
  }
</script>

<div
  class={['skyline', { crowded: count * LEAST > width }]}
  data-anchor="buildings-{seat}"
  bind:clientWidth={width}
>
  {#each things.slice(0, player.bases.length) as thing (`${thing.key} ${thing.zone}`)}
    {const populated = $derived(thing.zone === 'building')}
    {const { lit, chosen, pencil } = $derived(controls.marks(thing))}
    {const crew = $derived(isCurrent && !populated ? controls.baseCard('activate') : undefined)}
    {const isLanding = $derived(!populated && landing !== undefined)}
    {const about = $derived(
      `${pack.name(thing.id)}, ${populated ? `with ${pack.populate.power.amount} astronauts` : 'vacant'}`,
    )}
    <button
      class={['base spot', { lit: lit || crew, chosen }]}
      title={about}
      aria-label={about}
      onclick={() => controls.tap(crew ?? thing)}
    >
      <Building id={thing.id} {populated} />
      {#if isLanding}<span class="ghost overlay"><Building id={thing.id} populated /></span>{/if}
      <Pencil numbers={isLanding ? `${landing}` : pencil} />
    </button>
  {/each}
  {#each { length: plots }, n (n)}
    {const ghost = $derived(ghostBases[n])}
    <button
      class={['base spot', { lit: n === 0 && buildable }]}
      aria-label="Room for a Base"
      onclick={tapPlot}
    >
      {#if ghost}
        {const isLanding = $derived(landing !== undefined && !hasVacancy)}
        <span class="ghost planned overlay" data-pencil><Building id={ghost} populated={isLanding} /></span>
      {:else}
        <Building />
      {/if}
    </button>
  {/each}
  {#each things.slice(player.bases.length) as thing, n (`${thing.id} ${n}`)}
    {const { lit, chosen, pencil } = $derived(controls.marks(thing))}
    {const used = $derived(player.constructions[n]?.used)}
    {const { name, text } = $derived(pack.card(thing.id))}
    {const about = $derived(`${name}. ${text}${used ? ' Used this turn.' : ''}`)}
    <button
      class={['spot', { lit, chosen }]}
      title={about}
      aria-label={about}
      onclick={() => controls.tap(thing)}
    >
      <Building id={thing.id} />
      {#if used}<span class="used"><Icon name="check" /></span>{/if}
      <Pencil numbers={pencil} />
    </button>
  {/each}
  {#each ghosts.filter((id) => !pack.isBase(id)) as id, n (n)}
    <span role="img" aria-label="The coach would build {pack.name(id)}">
      <span class="ghost planned overlay" data-pencil><Building {id} /></span>
    </span>
  {/each}
</div>

<style>
  .skyline {
    display: flex;
    gap: max(2px, 1cqw);
    align-items: end;
    justify-content: center;
    height: 100%;
  }
  .crowded {
    gap: 2px;
    justify-content: start;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .skyline > * {
    position: relative;
    flex: 0 1 clamp(36px, 72cqh, 120px);
    min-width: 32px;
    min-height: 32px;
    max-height: 100%;
    aspect-ratio: 16 / 15;
    border-radius: 8px;
  }
  .skyline > .base {
    flex-basis: clamp(38px, 100cqh, 190px);
  }
  .ghost {
    opacity: 0.6;
  }
  .planned {
    border: 2px dashed var(--pencil);
    border-radius: inherit;
  }
  .used {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    border-radius: 50%;
    font-size: 12px;
    background: var(--panel);
  }
  .lit {
    background: light-dark(#ffffff8c, #7df9c424);
  }
</style>
