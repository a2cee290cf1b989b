<!-- The planet, with the gauges and the team's hands in its sky, and the base on its ground. -->
<script lang="ts">
  import Base from './Base.svelte';
  import type { Controls } from './controls.svelte';
  import Emergency from './Emergency.svelte';
  import Events from './Events.svelte';
  import Gauges from './Gauges.svelte';
  import Landscape from './Landscape.svelte';
  import Piles from './Piles.svelte';
  import Revealed from './Revealed.svelte';
  import TeamMate from './TeamMate.svelte';

  /** From this many pixels, the team's hands are whole cards beside the base. */
  const ROOMY = 980;

  let { controls }: { controls: Controls } = $props();
  let width = $state(0);

  const { table, pack, own } = $derived(controls);
  const mates = $derived([...table.view.crew.entries()].filter(([member]) => member !== own));
  const roomy = $derived(width >= ROOMY);
  const alarmed = $derived(table.view.level >= pack.content.actions.length - 1);
</script>

<div class={['planet overlay', { roomy, alarmed, lone: mates.length === 0 }]} bind:clientWidth={width}>
  <Landscape climate={pack.content.planet.climate} />
  <Gauges {controls} />
  <div class="team" style:--mates={Math.max(3, mates.length)}>
    {#each mates as [member, colonist] (member)}
      <TeamMate {controls} {member} {colonist} small={!roomy} />
    {/each}
  </div>
  <div class="perils">
    <Emergency {controls} />
    <Events {controls} {roomy} />
  </div>
  <Base {controls} />
  <Piles {controls} {roomy} />
  <Revealed {controls} />
</div>

<style>
  .planet {
    --ring: 2px;
    display: grid;
    grid-template:
      'gauges gauges gauges' auto
      'team team team' minmax(16px, auto)
      [horizon] 'perils base piles' minmax(116px, 1fr) / 72px minmax(0, 1fr) auto;
    gap: 0 2px;
    min-height: min-content;
    padding: 3px 4px 0;
    isolation: isolate;
  }
  .team,
  .perils {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    align-content: start;
  }
  .team {
    grid-area: team;
    padding: 4px 0 3px;
  }
  .perils {
    grid-area: perils;
    padding-top: 3px;
  }
  .alarmed::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: -1;
    box-shadow: inset 0 0 36px 4px #ff3b2fcc;
  }
  /* This asks the screen, since the board's own height changes with the prompt's. */
  @media (min-height: 680px) {
    .team {
      gap: 4px;
      padding: 6px 0 12px;
    }
  }
  .roomy {
    grid-template:
      'gauges gauges gauges gauges' auto
      'perils . piles team' clamp(24px, 9cqh, 70px)
      [horizon] 'perils base piles team' minmax(116px, 1fr) / 160px minmax(0, 1fr) auto min(44%, 560px);
    gap: 0 8px;
    padding: 8px 10px 0;
  }
  .roomy.lone {
    grid-template-columns: 200px minmax(0, 1fr) auto 0;
  }
  .roomy .team,
  .roomy .perils {
    gap: 7px;
    padding: 8px 0 0;
  }
</style>
