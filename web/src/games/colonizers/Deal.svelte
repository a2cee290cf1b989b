<!-- The two sides of an offer, as cards that a tap reads. -->
<script lang="ts">
  import type { Terms, View } from '../../generated/colonizers';
  import Icon from '../../parts/Icon.svelte';
  import Face from './Face.svelte';
  import { usePack } from './pack';
  import { stackOn, type Reading } from './spots';
  import Wish from './Wish.svelte';

  interface Props {
    terms: Terms;
    view: View;
    /** The viewer is the one who makes it. */
    mine: boolean;
    reading: Reading | undefined;
    onread: (reading: Reading) => void;
  }

  let { terms, view, mine, reading, onread }: Props = $props();

  const pack = usePack();
  const readable = (place: string, about: string) => ({
    chosen: reading?.place === place,
    onclick: () => onread({ place, about }),
  });
</script>

{#snippet side(title: string, cards: string[], groups: string[], planets: string[])}
  <div class="side" role="group" aria-label={title}>
    <b>{title}</b>
    <ul class="goods">
      {#each cards as id, n (n)}
        <li><Face {id} {...readable(`${title} card ${n}`, pack.told(id))} /></li>
      {/each}
      {#each groups as id, n (n)}
        <li><Wish {id} {...readable(`${title} any ${n}`, pack.aboutGroup(id))} /></li>
      {/each}
      {#each planets.flatMap((planet) => stackOn(view, planet) ?? []) as stack (stack.planet)}
        <li>
          <Face
            id={stack.planet}
            stamp={stack.flight ? 'Mission' : 'Colony'}
            {...readable(stack.planet, `${pack.aboutStack(stack)}.`)}
          />
        </li>
      {/each}
      {#if cards.length + groups.length + planets.length === 0}
        <li class="nothing centred quiet">nothing</li>
      {/if}
    </ul>
  </div>
{/snippet}

{#snippet given()}{@render side(mine ? 'You give' : 'You get', terms.give, [], terms.give_stacks)}{/snippet}

{#snippet asked()}
  {@render side(mine ? 'You get' : 'You give', terms.ask, terms.ask_any, terms.ask_stacks)}
{/snippet}

<div class="deal">
  {@render (mine ? given : asked)()}
  <span class="for quiet"><Icon name="swap" size="14px" /></span>
  {@render (mine ? asked : given)()}
</div>

<style>
  .deal {
    display: flex;
    flex-wrap: var(--wrap, wrap);
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: min-content;
    font-size: 12px;
  }
  .side {
    display: grid;
    gap: 3px;
    line-height: 1.1;
  }
  .for {
    margin: 14px var(--apart, 0) 0;
  }
  .goods {
    display: flex;
    flex-wrap: var(--wrap, wrap);
    gap: 3px;
  }
  li {
    flex: none;
    width: var(--card-width, 66px);
  }
  .nothing {
    height: var(--card-height);
    border: 1px dashed var(--line);
    border-radius: 7px;
  }
</style>
