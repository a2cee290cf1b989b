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
    /** In a draft, an empty side leads to what can fill it. */
    onfill?: (side: 'give' | 'ask') => void;
  }

  let { terms, view, mine, reading, onread, onfill }: Props = $props();

  const pack = usePack();
  const readable = (place: string, about: string) => ({
    chosen: reading?.place === place,
    onclick: () => onread({ place, about }),
  });
</script>

{#snippet side(part: 'give' | 'ask', cards: string[], groups: string[], planets: string[])}
  {const title = $derived((part === 'give') === mine ? 'You give' : 'You get')}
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
        <li>
          {#if onfill}
            <button class="nothing centred" onclick={() => onfill(part)}><Icon name="plus" /> Choose</button>
          {:else}
            <span class="nothing centred quiet">nothing</span>
          {/if}
        </li>
      {/if}
    </ul>
  </div>
{/snippet}

{#snippet given()}{@render side('give', terms.give, [], terms.give_stacks)}{/snippet}

{#snippet asked()}
  {@render side('ask', terms.ask, terms.ask_any, terms.ask_stacks)}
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
  /* A card that rose would cover its heading. */
  .goods li :global(button) {
    translate: none;
  }
  .nothing {
    flex-direction: column;
    width: 100%;
    height: var(--card-height);
    border: 1px dashed var(--quiet);
    border-radius: 7px;
  }
</style>
