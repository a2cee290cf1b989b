<!-- A rival's colony seen from afar: all that is public of it, as one thing to tap. -->
<script lang="ts">
  import type { PlayerView } from '../../generated/astronauts';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import Art from './Art.svelte';
  import Building from './Building.svelte';
  import { supplyOf, type Controls } from './controls.svelte';
  import { numbersOf } from './sketch';

  interface Props {
    controls: Controls;
    seat: number;
    player: PlayerView;
    /** It has made way for another colony. */
    isSlim: boolean;
    hasTargets: boolean;
    onclick: () => void;
  }

  let { controls, seat, player, isSlim, hasTargets, onclick }: Props = $props();

  const { table, pack, sketch } = $derived(controls);
  const { supplies, bases, hand_size } = $derived(player);
  const { lit, chosen } = $derived(controls.playerMarks(seat));
  const buildings = $derived(controls.buildingsOf(seat));
  const population = $derived(controls.population(seat));
  const current = $derived(table.view.current === seat && !table.body.over);
  const about = $derived(
    `${table.name(seat)}${current ? ', to act' : ''}. ${population} astronauts, ${hand_size} in hand. ` +
      `Built: ${pack.names(buildings.map(({ id }) => id)) || 'nothing'}. Supplies: ${pack.names(supplies) || 'none'}.`,
  );
</script>

<button
  class={['outpost spot', { lit: lit || hasTargets, chosen, current, slim: isSlim }]}
  style:--colour="var(--seat-{seat})"
  title={about}
  aria-label={about}
  data-anchor="seat-{seat}"
  {onclick}
>
  {#if !isSlim}
    <span class="view" data-anchor="buildings-{seat}">
      {#each buildings as thing, n (`${thing.key} ${thing.zone}`)}
        {#if n === bases.length}{@render plots()}{/if}
        <span class={{ base: n < bases.length, marked: sketch.at(thing).length > 0 }}>
          <Building id={thing.id} populated={bases[n]?.populated} />
        </span>
      {/each}
      {#if buildings.length === bases.length}{@render plots()}{/if}
    </span>
  {/if}
  <span class="sign">
    <span class="facts beside">
      <bdi class="name clipped" data-abridged>{table.name(seat)}</bdi>
      <span class="beside"><Icon name="astronaut" size="12px" /><b>{population}</b></span>
      <span class="beside quiet"><Icon name="cards" size="12px" />{hand_size}</span>
    </span>
    <span class="stock" data-anchor="supplies-{seat}">
      {#each pack.supplies as { id } (id)}
        {const count = $derived(supplies.filter((other) => other === id).length)}
        <span class={{ none: count === 0, marked: sketch.at(supplyOf(seat, id)).length > 0 }}>
          {#if count > 0}<Art shapes={pack.shapes(id)} />{/if}
          {#if count > 1}<b>{count}</b>{/if}
        </span>
      {/each}
    </span>
  </span>
  <Pencil numbers={numbersOf(sketch.against(seat))} />
</button>

{#snippet plots()}
  {#each { length: Math.max(0, pack.basesToWin - bases.length) }, n (n)}
    <span class="base"><Building /></span>
  {/each}
{/snippet}

<style>
  .outpost {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: end;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    font-size: 12px;
    line-height: 14px;
  }
  .view {
    display: flex;
    flex: 1;
    gap: 1px;
    justify-content: center;
    width: 100%;
    min-height: 0;
    padding: 2px 2px 0;
  }
  .view > span {
    position: relative;
    flex: 0 1 calc((var(--rivals-height) - var(--shelf)) * 0.8);
    min-width: 0;
  }
  .view > .base {
    flex-basis: calc(var(--rivals-height) - var(--shelf));
  }
  .sign {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    width: 100%;
    padding: 1px 3px 2px;
    border-top: 2px solid var(--colour);
    border-radius: 3px 3px 8px 8px;
    background: var(--panel);
    box-shadow: 0 1px 3px var(--shadow);
  }
  .current .sign {
    box-shadow: 0 0 0 2px var(--colour);
  }
  .facts {
    gap: 0 3px;
  }
  .name {
    flex: 1;
    color: var(--colour);
    font-weight: 650;
    letter-spacing: -0.02em;
    text-align: left;
  }
  .stock {
    display: flex;
    justify-content: space-between;
  }
  .stock > span {
    position: relative;
    flex: 0 1 18px;
    min-width: 0;
    height: 18px;
    padding: 1px;
  }
  .none {
    background: radial-gradient(circle, var(--line) 2px, transparent 2.6px);
  }
  .stock b {
    position: absolute;
    right: -2px;
    bottom: -1px;
    z-index: 1;
    padding: 0 1.5px;
    border-radius: 4px;
    color: var(--panel);
    font-size: 11px;
    line-height: 10px;
    background: var(--ink);
  }
  .marked {
    border-radius: 4px;
    outline: 2px dashed var(--pencil);
    outline-offset: -1px;
  }
  .slim .facts,
  .slim .stock {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  .slim .name {
    flex-basis: 100%;
  }
  .slim .stock > span {
    flex-basis: 17px;
  }
</style>
