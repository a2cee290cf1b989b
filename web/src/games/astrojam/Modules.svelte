<!-- The boards that are still to be joined. -->
<script lang="ts">
  import { Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Hull from './Hull.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, pack, stage } = $derived(controls);
  const unlaid = $derived(
    pack.content.boards.filter(
      (board) => !table.view.station.some(({ space }) => pack.space(space).board === board),
    ),
  );
</script>

<ul class="modules" aria-label="Boards to join">
  {#each unlaid as { id, name, spaces } (id)}
    {const chart = $derived(
      new Chart(
        spaces.map(({ id, x, y }) => ({ space: id, x, y })),
        [],
      ),
    )}
    {const chosen = $derived(stage.is === 'join' && stage.board === id)}
    <li>
      <button
        class={['spot', { lit: table.mustAct && !chosen, chosen }]}
        aria-pressed={chosen}
        disabled={table.body.seat === null}
        onclick={() => controls.takeBoard(id)}
      >
        <svg viewBox="0 0 {chart.width} {chart.height}" aria-hidden="true">
          <Hull {pack} spaces={chart.spaces} />
        </svg>
        {name}
      </button>
    </li>
  {/each}
</ul>

<style>
  .modules {
    display: flex;
    flex: none;
    gap: 10px;
    justify-content: safe center;
    padding: 8px;
    overflow-x: auto;
  }
  button {
    display: grid;
    justify-items: center;
    padding: 2px 12px;
    border-radius: var(--radius);
    font-size: 13px;
    background: var(--panel);
  }
  svg {
    height: clamp(52px, 10dvh, 110px);
  }
</style>
