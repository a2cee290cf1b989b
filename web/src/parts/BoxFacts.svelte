<!-- What the side of a box says: for how many, how long and how hard. -->
<script lang="ts">
  import { WEIGHTS, type Box } from './box';
  import Icon from './Icon.svelte';

  let { box }: { box: Box } = $props();

  const { players, minutes, weight } = $derived(box);
  const range = ([least, most]: [number, number]) => (least < most ? `${least}–${most}` : most);
</script>

<p class="row">
  <span class="beside"><Icon name="person" /> {range(players)} {players[1] > 1 ? 'players' : 'player'}</span>
  {#if minutes}<span class="beside"><Icon name="clock" /> {range(minutes)} min</span>{/if}
  {#if weight}
    <span class="beside">
      <span class="meter">
        {#each WEIGHTS, n (n)}
          <span class={{ full: n <= WEIGHTS.indexOf(weight) }} style:height="{6 + 4 * n}px"></span>
        {/each}
      </span>
      {weight}<span class="unseen">weight</span>
    </span>
  {/if}
</p>

<style>
  p {
    gap: 2px 10px;
    font-size: 13.5px;
    font-weight: 550;
  }
  .beside {
    position: relative;
    gap: 3px;
  }
  .meter {
    display: flex;
    gap: 1px;
    align-items: end;
  }
  .meter span {
    width: 5px;
    border: 1px solid;
    border-radius: 1.5px;
  }
  .full {
    background: currentColor;
  }
</style>
