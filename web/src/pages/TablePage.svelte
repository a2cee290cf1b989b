<!-- Connects to a table, and shows its waiting room, its game, or the curtain between two hands. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Box, GameTable } from '../games/shelf';
  import { messageOf, tableApi } from '../lib/api';
  import { Device } from '../lib/device.svelte';
  import { unpack } from '../lib/games';
  import { takeSeatFromLink } from '../lib/sitting';
  import Curtain from './Curtain.svelte';
  import Loading from './Loading.svelte';
  import Trouble from './Trouble.svelte';
  import TurnAlerts from './TurnAlerts.svelte';
  import WaitingRoom from './WaitingRoom.svelte';

  /** How long a player sees the result of their move, before the curtain falls. */
  const LAST_LOOK_MS = 1_200;

  let { id }: { id: string } = $props();

  let open = $state.raw<{ device: Device; box: Box; Game: GameTable; content: unknown }>();
  let failure = $state<string | null>(null);
  let attempts = 0;

  async function connect(): Promise<void> {
    const attempt = ++attempts;
    const connecting = Device.connect(id);
    try {
      const [device, content] = await Promise.all([connecting, tableApi(id, null).content()]);
      const { box, Game } = await unpack(device.tables[0].body.game);
      if (attempt !== attempts) return device.close();
      open?.device.close();
      open = { device, box, Game, content };
    } catch (error) {
      void connecting.then((device) => device.close()).catch(() => {});
      failure = messageOf(error);
    }
  }

  onMount(() => {
    takeSeatFromLink(id);
    void connect();
    return () => {
      attempts++;
      open?.device.close();
    };
  });

  const tables = $derived(open?.device.tables ?? []);
  // A seat that was freed is dropped by connecting again. Any other refusal comes back as a failure.
  const refused = $derived(tables.some((table) => table.refusal !== null));
  const changesHands = $derived(open?.device.changesHands);
  const wake = () => tables.forEach((table) => table.wake());

  $effect(() => {
    if (refused) void connect();
  });
  $effect(() => {
    if (!changesHands) return;
    const timer = setTimeout(() => open?.device.cover(), LAST_LOOK_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window ononline={wake} onoffline={() => tables.forEach((table) => table.goOffline())} />
<svelte:document onvisibilitychange={() => !document.hidden && wake()} />

{#if failure}
  <Trouble message={failure} />
{:else if !open}
  <Loading what="the table" />
{:else}
  {const { device, box, Game, content } = $derived(open)}
  {const table = $derived(device.shown ?? (device.tables[0].body.over ? device.tables[0] : null))}
  <TurnAlerts {device} {box} />
  {#if !device.tables.every(({ body }) => body.started)}
    <WaitingRoom {device} {box} onreseated={connect} />
  {:else if table}
    {#key table}<Game {table} {content} />{/key}
  {:else}
    <Curtain {device} {box} />
  {/if}
{/if}
