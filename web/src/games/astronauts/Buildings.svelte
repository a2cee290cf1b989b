<!-- A colony's skyline: its Bases, the plots for those still to come, and its other constructions. -->
<script lang="ts">
  import type { PlayerView } from '../../generated/astronauts';
  import { land } from '../../lib/motion';
  import Icon from '../../parts/Icon.svelte';
  import { ASTRONAUT, PLOT, POPULATED_BASE } from './art';
  import Art from './Art.svelte';
  import type { Controls } from './controls.svelte';
  import type { Spot } from './spots';

  let { controls, seat, player }: { controls: Controls; seat: number; player: PlayerView } = $props();

  const { table, deck } = $derived(controls);
  const own = $derived(seat === table.body.seat);
  const plots = $derived(Math.max(0, deck.basesToWin - player.bases.length));

  const spotOf = (zone: Spot['zone'], id: string, n: number): Spot => ({
    zone,
    id,
    seat,
    key: `${seat} ${id} ${n}`,
  });

  function tapPlot(): void {
    if (controls.aimAt(seat)) return controls.tapPlayer(seat);
    if (own && controls.tapSite('build')) return;
    table.tell(`Room for a Base. Each one houses ${deck.populate.power.amount} astronauts.`);
  }
</script>

<div class="skyline" data-anchor="buildings-{seat}">
  {#each player.bases as { card, populated }, n (`${n} ${populated}`)}
    {const spot = $derived(spotOf(populated ? 'building' : 'vacant', card, n))}
    {const { lit, chosen } = $derived(controls.marks(spot))}
    {const ready = $derived(own && !populated && controls.find('activate') !== undefined)}
    {const about = $derived(
      `${deck.name(card)}, ${populated ? `with ${deck.populate.power.amount} astronauts` : 'vacant'}`,
    )}
    <button
      class={['base', { populated, lit: lit || ready, chosen }]}
      title={about}
      aria-label={about}
      onclick={() => (ready ? controls.tapSite('activate') : controls.tap(spot))}
      in:land
    >
      <Art standing shapes={populated ? POPULATED_BASE : deck.shapes(card)} />
      {#if populated}
        {#each [-34, -20, 22, 37] as x (x)}<span class="crew" style:translate="{x * 2.2}% 0">
            <Art standing shapes={ASTRONAUT} />
          </span>{/each}
      {/if}
    </button>
  {/each}
  {#each { length: plots }, n (n)}
    <button
      class={['base', { lit: own && n === 0 && controls.siteCard('build') }]}
      aria-label="Room for a Base"
      onclick={tapPlot}
    >
      <Art standing shapes={PLOT} />
    </button>
  {/each}
  {#each player.constructions as { card, used }, n (`${card} ${n}`)}
    {const spot = $derived(spotOf('building', card, n))}
    {const { lit, chosen } = $derived(controls.marks(spot))}
    {const about = $derived(`${deck.name(card)}. ${deck.card(card).text}${used ? ' Used this turn.' : ''}`)}
    <button
      class={{ lit, chosen }}
      title={about}
      aria-label={about}
      onclick={() => controls.tap(spot)}
      in:land
    >
      <Art standing shapes={deck.shapes(card)} />
      {#if used}<span class="used"><Icon name="check" /></span>{/if}
    </button>
  {/each}
</div>

<style>
  .skyline {
    display: flex;
    gap: 1.5cqw;
    align-items: end;
    justify-content: center;
    height: 100%;
  }
  button {
    position: relative;
    flex: 0 1 clamp(34px, 72cqh, 120px);
    min-width: 0;
    max-height: 100%;
    aspect-ratio: 16 / 15;
    border-radius: 8px;
  }
  button > :global(svg),
  .crew {
    position: absolute;
    inset: 0;
  }
  .base {
    flex-basis: clamp(38px, 106cqh, 190px);
  }
  .populated > :global(svg) {
    filter: drop-shadow(0 0 6px #ffc46b99);
  }
  .crew {
    inset: auto 27% -4%;
    height: 42%;
  }
  .used {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    border-radius: 50%;
    font-size: 12px;
    background: var(--space);
  }
  .lit {
    background: #7df9c41f;
    box-shadow: var(--glow);
  }
  .chosen {
    box-shadow: 0 0 0 3px #fff;
  }
</style>
