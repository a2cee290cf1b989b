<!-- What the current player has left to do this turn. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';
  import { numbersOf } from './sketch';

  const ITEMS = [
    { name: 'Draft', key: 'takes' },
    { name: 'Action', key: 'actions' },
    { name: 'Build', key: 'builds' },
    { name: 'Sell', key: 'sales' },
  ] as const;

  const TURN = { zone: 'turn' } as const;

  let { controls }: { controls: Controls } = $props();

  const { table, sketch, selection } = $derived(controls);
  const { left, current, stage } = $derived(table.view);
  const title = $derived(`Left for ${current === table.body.seat ? 'you' : table.name(current)}`);
  const ending = $derived(numbersOf(sketch.at({ zone: 'end' })));
</script>

<section
  aria-label="{title} this turn"
  class={{ over: stage.is === 'over' }}
  style:--colour="var(--seat-{current})"
>
  <p class="title clipped" aria-hidden="true" data-abridged>{title}</p>
  <ul class="items">
    {#each ITEMS as { name, key } (key)}
      <li class={{ quiet: left[key] === 0 }}>
        {name}<span class="unseen">: {left[key]} left</span>
        <span class="pips beside">
          {#if left[key] === 0}<Icon name="check" size="11px" />{/if}
          {#each { length: left[key] }, n (n)}<i></i>{/each}
        </span>
      </li>
    {/each}
  </ul>
  {#if ending}<p class="ending">End<Pencil numbers={ending} /></p>{/if}
  <button
    class={['spot overlay', { chosen: selection.isChosen(TURN) }]}
    aria-label="What a turn allows"
    onclick={() => selection.tap(TURN)}
  ></button>
</section>

<style>
  section {
    position: relative;
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 32px;
    padding: 2px 8px;
    border-radius: 8px;
    font-size: 11.5px;
    line-height: 1.15;
    background: var(--panel);
    box-shadow: 0 1px 3px var(--shadow);
  }
  button {
    width: 100%;
    border-radius: inherit;
  }
  .over {
    visibility: hidden;
  }
  .title {
    display: none;
  }
  .items {
    display: flex;
    gap: 8px;
  }
  li {
    display: grid;
    justify-items: center;
  }
  .pips {
    gap: 2px;
    height: 11px;
  }
  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--colour);
  }
  .ending {
    position: relative;
    margin: 1px -5px 0 -1px;
    padding: 10px 4px 0 8px;
    border-radius: 6px;
    color: var(--pencil);
    font-weight: 650;
  }
  :global([data-shape='wide']) {
    section {
      display: block;
      width: 124px;
      padding: 6px 10px;
      font-size: 14px;
    }
    .title {
      display: block;
      color: var(--colour);
      font-weight: 650;
    }
    .items {
      display: grid;
      gap: 2px;
      margin-top: 3px;
    }
    li {
      display: flex;
      align-items: center;
      justify-content: space-between;
    }
    .ending {
      position: absolute;
      inset: calc(100% + 3px) 0 auto;
      z-index: 2;
      margin: 0;
      padding: 1px;
      text-align: center;
      background: var(--panel);
    }
  }
</style>
