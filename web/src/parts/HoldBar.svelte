<!-- Says why the table stands still, or soon will. -->
<script lang="ts">
  import { listed, plain } from '../lib/story';
  import type { Table } from '../lib/table.svelte';
  import Countdown from './Countdown.svelte';
  import Icon from './Icon.svelte';

  let { table }: { table: Table } = $props();

  const { seat, holds, paused, away } = $derived(table.body);
  const own = $derived(holds.find((hold) => hold.seat === seat));
  const running = $derived(holds.filter(({ until }) => until !== null));
  const ends = $derived(Math.max(...running.map(({ until }) => until ?? 0)));
  const nameOf = (each: number) => (each === seat ? 'you' : table.name(each));
  const names = (seats: number[], joint?: string) => plain(listed(seats.map(nameOf), joint));

  const hold = async (on: boolean, later?: boolean) => table.tell(await table.company.hold(on, later));
</script>

{#if paused}
  {#if !table.stoodIn}
    <section class="beside small-print holding" aria-label="Waiting">
      <p role="status"><Icon name="pause" /> The game is paused until {names(away, 'or')} is back.</p>
    </section>
  {/if}
{:else if running.length > 0 || own}
  <section class={['beside small-print', { holding: running.length > 0 }]} aria-label="Waiting">
    <p>
      <span role="status">
        {#if running.length > 0}
          Play waits for {names(running.map((hold) => hold.seat))}
        {:else}
          Play will wait for {names(holds.map((hold) => hold.seat))}
        {/if}
      </span>
      {#if running.length > 0}<Countdown until={table.localTime(ends)} />{/if}
    </p>
    {#if own?.until}
      <button class="button" onclick={() => hold(true, true)}>Ask me next time</button>
      <button class="button primary" onclick={() => hold(false)}><Icon name="play" /> Go on</button>
    {:else if own}
      <button class="button" onclick={() => hold(false)}>Never mind</button>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: 6px;
    min-height: 40px;
    padding: 0 6px 0 10px;
    line-height: 1.1;
  }
  .holding {
    background: var(--flag);
  }
  p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .button {
    flex: none;
    min-height: 36px;
    padding: 0 8px;
  }
</style>
