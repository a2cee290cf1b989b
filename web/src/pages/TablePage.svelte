<!-- Connects to a table, and shows its waiting room or its game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { boxOf, type Box, type GameTable } from '../games/shelf';
  import { messageOf, tableApi } from '../lib/api';
  import { tokenFor } from '../lib/memory.svelte';
  import { Table } from '../lib/table.svelte';
  import Trouble from './Trouble.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  let { id }: { id: string } = $props();

  let open = $state.raw<{ table: Table; box: Box; Game: GameTable; content: unknown }>();
  let failure = $state<string | null>(null);
  let mounted = true;

  async function connect(): Promise<void> {
    const token = tokenFor(id);
    const api = tableApi(id, token);
    try {
      const [body, content] = await Promise.all([api.get(), api.content()]);
      const box = boxOf(body.game);
      if (!box?.load) throw new Error('This game cannot be played in the browser.');
      const Game = (await box.load()).default as GameTable;
      open?.table.close();
      if (mounted) open = { table: new Table(body, token), box, Game, content };
    } catch (error) {
      failure = messageOf(error);
    }
  }

  onMount(() => {
    void connect();
    return () => {
      mounted = false;
      open?.table.close();
    };
  });

  const trouble = $derived(failure ?? open?.table.refusal);
</script>

<svelte:window ononline={() => open?.table.wake()} onoffline={() => open?.table.goOffline()} />
<svelte:document onvisibilitychange={() => !document.hidden && open?.table.wake()} />
<svelte:head>
  {#if open?.table.body.started}
    <title>{open.table.mustAct ? 'Your move · ' : ''}{open.box.name} · Tablenaut</title>
  {/if}
</svelte:head>

{#if trouble}
  <Trouble message={trouble} />
{:else if !open}
  <main class="loading quiet"><p role="status">Opening the table…</p></main>
{:else if open.table.body.started}
  {#key open}<open.Game table={open.table} content={open.content} />{/key}
{:else}
  <WaitingRoom table={open.table} box={open.box} onseated={connect} />
{/if}

<style>
  .loading {
    display: grid;
    place-items: center;
    height: 100dvh;
  }
</style>
