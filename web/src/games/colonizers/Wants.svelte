<!-- The cards that a draft can ask for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CardGroup } from '../../generated/colonizers';
  import type { Draft } from './draft.svelte';
  import Face from './Face.svelte';
  import { fullName, isWholeType, TYPES } from './pack';
  import { toggled } from './task';
  import Wish from './Wish.svelte';

  let { draft }: { draft: Draft } = $props();

  const { table, pack } = $derived(draft.controls);
  const { players, own } = $derived(table.view);
  /** A card that was asked for by name stays in its place when it is put back. */
  let named = $state.raw(untrack(() => draft.ask));
  const cards = $derived([...new Set([...named, ...(players[draft.to]?.known ?? [])])]);
  // What the hand's plans lack comes first, and then the widest wishes.
  const groups = $derived.by(() => {
    const lacked = own?.plans.flatMap(({ lacks_any }) => lacks_any) ?? [];
    const rank = (group: CardGroup) =>
      lacked.includes(group.id) ? 0 : group.type === null ? 1 : isWholeType(group) ? 2 : 3;
    return pack.content.groups.toSorted((a, b) => rank(a) - rank(b));
  });

  function marksOf(asked: string[], id: string) {
    const count = asked.filter((other) => other === id).length;
    return { chosen: count > 0, stamp: count > 1 ? `Ask ×${count}` : count > 0 ? 'Ask' : undefined };
  }

  function askByName(select: HTMLSelectElement): void {
    const { id, copies } = pack.card(select.value);
    if (draft.ask.filter((other) => other === id).length < copies) draft.ask = [...draft.ask, id];
    named = [...named, id];
    draft.reading = { place: id, about: pack.told(id) };
    select.value = '';
  }
</script>

<div class="cards tiles">
  {#each cards as id (id)}
    <Face
      {id}
      {...marksOf(draft.ask, id)}
      onclick={() => {
        draft.ask = toggled(draft.ask, id);
        draft.reading = { place: id, about: pack.told(id) };
      }}
    />
  {/each}
  {#each groups as { id } (id)}
    <Wish
      {id}
      lit={draft.isCued(`ask any ${id}`)}
      {...marksOf(draft.askAny, id)}
      onclick={() => {
        draft.askAny = toggled(draft.askAny, id);
        draft.reading = { place: id, about: pack.aboutGroup(id) };
      }}
    />
  {/each}
</div>
<div class="row">
  <select aria-label="Ask for one card by name" onchange={(event) => askByName(event.currentTarget)}>
    <option value="" selected disabled>One card by name…</option>
    {#each Object.entries(TYPES) as [type, { name }] (type)}
      <optgroup label={name}>
        {#each pack.content.cards.filter((card) => card.type === type) as card (card.id)}
          <option value={card.id}>{fullName(card)}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
  {#each new Set(draft.askAny) as id (id)}
    <button class="button" data-repeats onclick={() => (draft.askAny = [...draft.askAny, id])}>
      +1 {pack.group(id).name}
    </button>
  {/each}
</div>

<style>
  .cards {
    gap: 6px 3px;
  }
  .row {
    font-size: 14px;
  }
  select {
    width: 170px;
    min-height: 40px;
  }
</style>
