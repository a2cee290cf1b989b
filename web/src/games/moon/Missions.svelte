<!-- The three missions, with the progress of the sheet on the table. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, viewing, racing } = $derived(controls);
  const own = $derived(viewing === table.body.seat);
</script>

<ul class="missions" aria-label="Missions">
  {#each table.view.missions as { letter, text, goal, rank }, n (letter)}
    {const { done = 0, claimed, reward = 0 } = $derived({ ...table.view.sheets[viewing]?.missions[n] })}
    {const lit = $derived(own && controls.selection.isLit({ at: `mission.${letter}` }))}
    {const pay = $derived(counted(reward, racing ? 'rocket' : 'point'))}
    <li>
      <button
        class={['panel spot', { lit, claimed }]}
        style:--done="{claimed ? 100 : (100 * done) / goal}%"
        onclick={() => controls.tapMission(letter)}
      >
        <b class="letter centred">{letter}</b>
        <span class="text">{text}</span>
        <span class="count">
          {#if claimed}
            <Icon name="check" /><span class="unseen">accomplished</span>
          {:else if lit}Claim{:else}{done}/{goal}{/if}
        </span>
        <span class="pay">
          {pay}{#if !claimed && rank !== 'first'}<br />(reduced){/if}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  .missions {
    display: grid;
    gap: 4px;
  }
  button {
    position: relative;
    display: grid;
    grid-template: 'letter text count' auto 'letter text pay' auto / auto minmax(0, 1fr) auto;
    column-gap: 7px;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 5px 9px 8px 7px;
    overflow: hidden;
    font-size: 13.5px;
    line-height: 1.15;
    text-align: left;
  }
  button::after {
    content: '';
    position: absolute;
    inset: auto auto 0 0;
    width: var(--done);
    height: 3px;
    background: var(--accent);
    transition: width 0.4s;
  }
  .letter {
    grid-area: letter;
    width: 1.8em;
    height: 1.8em;
    border-radius: 30%;
    color: var(--on-bright);
    background: var(--accent);
  }
  .claimed .letter,
  .claimed::after {
    background: var(--lit);
  }
  .text {
    grid-area: text;
  }
  .count {
    grid-area: count;
    font-weight: 650;
    text-align: right;
  }
  .pay {
    grid-area: pay;
    color: var(--quiet);
    font-size: 12px;
    text-align: right;
  }
</style>
