<!-- How far the sheet on the table is with each mission. A tap opens the missions. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import type { Viewpoint } from './viewpoint.svelte';

  /** With `worded`, each mission has a line for its task. */
  let { controls, worded = false }: { controls: Viewpoint; worded?: boolean } = $props();

  const { missions, sheets } = $derived(controls.table.view);
</script>

<button class={{ worded }} onclick={() => (controls.dialog = 'missions')}>
  <span class="unseen">Missions:</span>
  {#each missions as { letter, text, goal }, n (letter)}
    {const { done = 0, claimed } = $derived({ ...sheets[controls.viewing]?.missions[n] })}
    <span class={['mission', { claimed }]}>
      <b class="letter centred">{letter}</b>
      {#if worded}<span class="text clipped" data-abridged>{text}</span>{/if}
      <span class="count centred">
        {#if claimed}<Icon name="check" /><span class="unseen">accomplished</span>{:else}{done}/{goal}{/if}
      </span>
    </span>
  {/each}
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    gap: 3px;
    align-items: center;
    height: 34px;
    padding: 0 4px;
    border-radius: 8px;
    font-size: 11px;
    line-height: 14px;
    background: var(--raised);
  }
  .mission {
    display: grid;
    justify-items: center;
    min-width: 26px;
  }
  .letter {
    flex: none;
    width: 18px;
    height: 15px;
    border-radius: 5px;
    color: var(--on-bright);
    background: var(--accent);
  }
  .claimed .letter {
    background: var(--lit);
  }
  .count {
    height: 14px;
    font-weight: 600;
  }
  .worded {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: auto;
    padding: 2px 10px 5px 6px;
    border-radius: 0;
    font-size: 12.5px;
    background: var(--panel);
  }
  .worded .mission {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .text {
    flex: 1;
    text-align: left;
  }
</style>
