<!-- The cards that can still turn up, counted by number and action. -->
<script lang="ts">
  import type { Combination } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';
  import { ACTIONS, ALL_ACTIONS, same } from './actions';
  import { upTo } from './sheets/kit';
  import { ACTION_ICONS } from './sheets/layout';

  let { cards, deck }: { cards: Combination[]; deck: Combination[] } = $props();

  const numbers = $derived(upTo(Math.max(...deck.map(({ number }) => number))));
</script>

<p>These cards can still turn up before the next shuffle. Middle numbers are the most common.</p>
<table>
  <thead>
    <tr>
      <th scope="col"><span class="unseen">Action</span></th>
      {#each numbers as number (number)}<th scope="col">{number}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each ALL_ACTIONS as action (action)}
      <tr style:color={ACTIONS[action].glow}>
        <th scope="row" title={ACTIONS[action].name}>
          <Icon name={ACTION_ICONS[action]} /><span class="unseen">{ACTIONS[action].name}</span>
        </th>
        {#each numbers as number (number)}
          <td>{cards.filter((card) => same(card, { number, action })).length || ''}</td>
        {/each}
      </tr>
    {/each}
    <tr>
      <th scope="row">All</th>
      {#each numbers as number (number)}<td>
          <b>{cards.filter((card) => card.number === number).length}</b>
        </td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 14px;
    text-align: center;
  }
  th,
  td {
    padding: 5px 0;
    border-bottom: 1px solid var(--line);
  }
  td:nth-child(even) {
    background: var(--raised);
  }
</style>
