<!-- The player's hand. On a phone it is one low row, in a rack for each kind, which leaves the height to the station. -->
<script lang="ts">
  import type { Copy } from '../../lib/copies';
  import { land } from '../../lib/motion';
  import { follows } from '../../lib/reveal.svelte';
  import { shape } from '../../lib/shape';
  import type { Marks } from '../../parts/Card.svelte';
  import Hand from '../../parts/Hand.svelte';
  import ActionCard from './ActionCard.svelte';
  import { CARD_COLOURS } from './colours';
  import type { Controls } from './controls.svelte';
  import { POWERS } from './pack';
  import { numberCards } from './plan';

  let { controls, seat }: { controls: Controls; seat: number } = $props();

  const { table, pack, hand, plan, stage, selection, discarding, isLed } = $derived(controls);
  const numbers = $derived(numberCards(plan.length > 1 ? plan : [], hand));
  const powerOf = ({ id }: Copy) => pack.card(id).action;
  const powers = $derived([...new Set(hand.map(powerOf))]);

  function marksOf(copy: Copy): Marks {
    const chosen = controls.chosenCopy?.key === copy.key;
    const pencil = numbers.get(copy.key)?.toString();
    if (isLed) {
      const lit = controls.advisedCopy?.key === copy.key;
      return { lit, chosen, pencil, dimmed: controls.advisedCopy !== undefined && !lit && !pencil };
    }
    const lit = !chosen && (discarding || selection.isLit(copy));
    return { lit, chosen, dimmed: table.mustAct && stage.is === 'act' && !lit && !chosen };
  }
</script>

{#snippet card(copy: Copy)}
  {const marks = $derived(marksOf(copy))}
  {const bare = $derived(shape.current !== 'wide')}
  <ActionCard
    {pack}
    {seat}
    {bare}
    {...marks}
    id={copy.id}
    stamp={marks.chosen && discarding && !bare ? 'Discard' : undefined}
    onclick={() => controls.tapCard(copy)}
  />
{/snippet}

{#if shape.current === 'wide'}
  <Hand cards={hand} {card} />
{:else}
  <ul
    class={['racks', { free: !isLed }]}
    aria-label="Your hand"
    data-anchor="hand"
    {@attach follows(['.chosen', '.lit'], () => table.advised?.move)}
  >
    {#each powers as power (power)}
      {const copies = $derived(hand.filter((copy) => powerOf(copy) === power))}
      <li style:--colour={CARD_COLOURS[power]} style:--copies={copies.length}>
        {#each copies as copy (copy.key)}
          <div in:land>{@render card(copy)}</div>
        {/each}
        <span aria-hidden="true">{POWERS[power].kind}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .racks {
    --card-height: clamp(52px, 9.4dvh, 76px);
    display: flex;
    flex: none;
    gap: 3px;
    justify-content: safe center;
    min-height: calc(var(--card-height) + 24px);
    padding: 8px 2px 2px;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  :global([data-shape='flat']) .racks {
    --card-height: 64px;
  }
  /* Most of a hand can be played, so it glows less than the one card that a lesson or a hint asks for. */
  .free {
    --glow: 0 0 0 1.5px var(--lit);
  }
  /* At the top of so small a card, the coach's number would be taken for its Strength. */
  .racks :global(.pencil) {
    border: 0;
  }
  .racks :global(.pencil b) {
    inset: auto auto 0 2px;
    box-shadow: 0 0 0 2px var(--panel);
  }
  li {
    display: grid;
    flex: var(--copies) 1 0;
    grid-template-columns: repeat(var(--copies), minmax(32px, 1fr));
    gap: 0 1px;
    min-width: min-content;
    max-width: calc(var(--copies) * var(--card-height));
  }
  span {
    grid-column: 1 / -1;
    margin-top: -6px;
    padding: 7px 1px 0;
    border-radius: 0 0 6px 6px;
    font-size: 11px;
    font-weight: 600;
    line-height: 14px;
    text-align: center;
    background: color-mix(in srgb, var(--colour) 28%, var(--panel));
  }
</style>
