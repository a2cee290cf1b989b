<!-- An open hand, in one row. Its parent sets how narrow and how wide a card may be, in `--least` and `--most`. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import type { MemberView } from '../../generated/exoplanet';
  import { land, moveMs } from '../../lib/motion';
  import Chip from './Chip.svelte';
  import type { Controls } from './controls.svelte';
  import Face from './Face.svelte';
  import Pointer from './Pointer.svelte';
  import { heldCards } from './spots';

  interface Props {
    controls: Controls;
    member: number;
    colonist: MemberView;
    /** Chips stand for the cards. */
    small?: boolean;
  }

  let { controls, member, colonist, small }: Props = $props();

  const { hand, hand_limit, character } = $derived(colonist);
  const Shape = $derived(small ? Chip : Face);
</script>

<ul
  class="cards"
  aria-label="The {controls.pack.character(character).name}'s hand, {hand.length} of {hand_limit}"
  data-anchor="hand-{member}"
  style:--count={hand.length}
>
  {#each heldCards(hand, member) as thing (`${thing.card} ${thing.copy}`)}
    <li animate:flip={{ duration: moveMs() / 2 }} in:land>
      <Shape id={thing.card} {...controls.propsOf(thing)} />
      <Pointer {controls} {thing} />
    </li>
  {:else}
    <li class="empty centred quiet">No cards</li>
  {/each}
</ul>

<style>
  .cards {
    display: flex;
    flex: 1 0 calc(var(--count) * (var(--least) + var(--gap)) - var(--gap));
    gap: var(--gap);
    min-width: 0;
  }
  li {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    max-width: var(--most);
  }
  .empty {
    flex: none;
    align-self: center;
    padding: 2px 9px;
    border-radius: 9px;
    font-size: 12px;
    background: var(--panel);
  }
</style>
