<!-- A colony's supplies. Each kind has its own place, so that a gap shows what is missing. -->
<script lang="ts">
  import type { PlayerView } from '../../generated/astronauts';
  import { land } from '../../lib/motion';
  import Pencil from '../../parts/Pencil.svelte';
  import Art from './Art.svelte';
  import { colourOf } from './colours';
  import { supplyOf, type Controls } from './controls.svelte';
  import { lacking } from './pack';
  import { changeOf } from './sketch';

  interface Props {
    controls: Controls;
    seat: number;
    player: PlayerView;
    /** There is room for each kind's name. */
    named: boolean;
  }

  let { controls, seat, player, named }: Props = $props();

  const { table, pack, sketch, selection } = $derived(controls);
  /** The card that the owner is looking at. A blueprint shows here what it would cost, or what it lacks. */
  const held = $derived(selection.chosen.find((spot) => seat === table.body.seat && 'id' in spot));
  const card = $derived(held && 'id' in held && held.zone !== 'building' ? held : undefined);
  const plan = $derived(card && controls.plan(card.id));
  /** The coach's line marks a price of its own. */
  const isPriced = $derived(card?.zone === 'hand' && plan?.ways.length === 1 && table.pencilled.length === 0);
  const price = $derived((isPriced && plan?.ways[0]?.price) || []);
  const lacks = $derived(plan ? lacking(plan) : []);

  const countOf = (id: string, among: string[]) => among.filter((other) => other === id).length;
</script>

<div class={['store', { named, crowded: pack.supplies.length > 6 }]} data-anchor="supplies-{seat}">
  {#each pack.supplies as supply (supply.id)}
    {const { id, name } = $derived(supply)}
    {const count = $derived(countOf(id, player.supplies))}
    {const thing = $derived(supplyOf(seat, id))}
    {const { lit, chosen, pencil } = $derived(controls.marks(thing))}
    {const sketched = $derived(changeOf(sketch.at(thing)))}
    {const change = $derived(sketched - countOf(id, price))}
    {const short = $derived(countOf(id, lacks))}
    <button
      class={['token spot', { lit, chosen, none: count === 0, short }]}
      style:--tint={colourOf(supply)}
      title="{count} {name}"
      aria-label="{count} {name}"
      onclick={() => controls.tap(thing)}
    >
      <span class="heap centred">
        <span class="art"><Art shapes={pack.shapes(id)} /></span>
        {#if short > 0}
          <b class="alarm">{count}/{count + short}</b>
        {:else if named && change !== 0}
          <b class="change" data-pencil={sketched !== 0 || undefined}>
            {count}→{Math.max(0, count + change)}
          </b>
        {:else if count > 0}
          {#key count}<b in:land>{count}</b>{/key}
        {/if}
      </span>
      {#if named}<span class="name clipped">{name}</span>{/if}
      <Pencil numbers={pencil} />
    </button>
  {/each}
</div>

<style>
  .store {
    display: flex;
    gap: 3px;
    height: 100%;
    padding: 3px 3px 2px;
    border-radius: 3px 3px 8px 8px;
    background: linear-gradient(var(--colour) 0 0) top / 100% 2px no-repeat var(--panel);
    box-shadow: 0 1px 3px var(--shadow);
  }
  .named {
    padding: 0;
    background: none;
    box-shadow: none;
  }
  .crowded {
    overflow: auto hidden;
    scrollbar-width: none;
  }
  .token {
    container-type: size;
    position: relative;
    display: grid;
    flex: 1 0 32px;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: 7px;
    background: color-mix(in srgb, var(--tint) 22%, var(--panel));
  }
  .named .token {
    flex-basis: 56px;
    box-shadow:
      inset 0 -2px 0 var(--tint),
      0 1px 3px var(--shadow);
  }
  .named .token.lit {
    box-shadow: var(--glow);
  }
  .named .token.chosen {
    box-shadow: 0 0 0 3px var(--ink);
  }
  .heap {
    gap: 2px;
    font-size: clamp(14px, 36cqh, 22px);
    line-height: 1;
  }
  .art {
    flex: none;
    width: min(72cqh, 58cqw);
    height: min(72cqh, 58cqw);
  }
  .named .art {
    width: min(100cqh - 19px, 48cqw);
    height: min(100cqh - 19px, 48cqw);
  }
  .name {
    padding-bottom: 3px;
    font-size: clamp(11px, 18cqw, 14px);
    font-weight: 500;
    letter-spacing: -0.02em;
    line-height: 1.1;
  }
  .none {
    color: var(--quiet);
    background: none;
  }
  .named .none {
    background: color-mix(in srgb, var(--soil) 35%, var(--panel));
    box-shadow: inset 0 1px 3px var(--shadow);
  }
  .none:not(.short) .art {
    opacity: 0.25;
    filter: grayscale(1);
  }
  .named .short {
    background: var(--panel);
    box-shadow: inset 0 0 0 2px var(--alarm);
  }
  .change {
    padding: 1px 2px;
    border-radius: 5px;
    color: var(--on-bright);
    font-size: max(12px, 0.7em);
    letter-spacing: -0.04em;
    white-space: nowrap;
    background: var(--accent);
  }
  .change[data-pencil] {
    background: var(--pencil);
  }
  .heap .alarm {
    font-size: max(13px, 0.8em);
  }
</style>
