<!-- ASTRA's cards, the Solo bonuses, and in The Launch its track. -->
<script lang="ts">
  import type { AstraView } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';
  import { ACTIONS, colourOf } from './actions';
  import type { Controls } from './controls.svelte';
  import { astraMarks, cardPoints, soloBonuses, TRACK_BOXES } from './scores';
  import { upTo } from './sheets/kit';
  import { ACTION_ICONS } from './sheets/layout';

  let { astra, controls }: { astra: AstraView; controls: Controls } = $props();

  const earned = $derived(astraMarks(astra, 'bonus', 'circle'));
  const spent = $derived(astraMarks(astra, 'bonus', 'cross'));
  const crossed = $derived(astraMarks(astra, 'track', 'cross'));
</script>

<div class="astra small-print">
  <p class="title beside">
    <b>ASTRA</b>
    <span class="quiet">{astra.name}, level {astra.level}</span>
    <b>{astra.score}</b>
  </p>
  <p class="quiet">{astra.second_pass ? 'Last' : 'First'} pass through the pile. Cards given:</p>
  <ul class="tally" aria-label="Cards given to ASTRA">
    {#each astra.tally as { action, cards, each } (action)}
      {const { name } = $derived(ACTIONS[action])}
      <li title="{name}: {cards} given, worth {each} each">
        <span style:color={colourOf(action)}><Icon name={ACTION_ICONS[action]} size="17px" /></span>
        <span class="unseen">{name}</span>
        <span><b>{cards}</b><span class="quiet">×{each}</span></span>
      </li>
    {/each}
  </ul>
  {#if controls.racing}
    <p>{crossed} of {TRACK_BOXES} boxes. <span class="quiet">ASTRA launches at the last.</span></p>
    <div class="track" aria-hidden="true">
      {#each upTo(TRACK_BOXES) as box (box)}<span class={{ crossed: box <= crossed }}></span>{/each}
    </div>
  {:else}
    <p class="quiet">{cardPoints(astra)} for cards, and a head start of {astra.score - cardPoints(astra)}.</p>
  {/if}
  <p>Solo bonuses: <b>{soloBonuses(astra)}</b></p>
  <p class="bonuses beside">
    {#each upTo(controls.content.values['astra.bonuses'] ?? 0) as box (box)}
      <span class={['bonus centred', { held: box > spent && box <= earned }]}>
        {#if box <= earned}<Icon name={box <= spent ? 'close' : 'star'} size="12px" />{/if}
      </span>
    {/each}
  </p>
</div>

<style>
  .astra {
    display: grid;
    gap: 6px;
  }
  .title,
  .bonuses {
    gap: 3px;
  }
  .bonuses {
    flex-wrap: wrap;
    margin-top: -3px;
  }
  .title b {
    font-size: 15px;
  }
  .title span {
    flex: 1;
    padding-left: 5px;
  }
  .tally {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 3px;
  }
  li {
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    padding: 4px 0;
    white-space: nowrap;
    border-radius: 8px;
    background: var(--raised);
  }
  .track {
    display: grid;
    grid-template-columns: repeat(27, 1fr);
    gap: 2px;
  }
  .track span {
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: 3px;
    transition: background 0.4s;
  }
  .track .crossed {
    background: var(--seat-1);
  }
  .bonus {
    width: 17px;
    height: 17px;
    border: 1px solid var(--line);
    border-radius: 50%;
    color: var(--quiet);
  }
  .held {
    color: var(--on-bright);
    background: var(--accent);
  }
</style>
