<!-- Hides every hand while a shared device is passed on. -->
<script lang="ts">
  import type { Device } from '../lib/device.svelte';
  import type { Table } from '../lib/table.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import type { Box } from '../parts/box';
  import Countdown from '../parts/Countdown.svelte';
  import Icon from '../parts/Icon.svelte';
  import Logo from '../parts/Logo.svelte';
  import TurnClock from '../parts/TurnClock.svelte';

  let { device, box }: { device: Device; box: Box } = $props();

  const next = $derived(device.needed[0]);
  const [first] = $derived(device.tables);
  const { seats, waits, deadline, holds, away, paused } = $derived(first.body);
  const seatOf = (table: Table) => table.body.seat ?? 0;
  const nameOf = (table: Table) => table.name(seatOf(table));
</script>

{#snippet avatar(seat: number)}<Avatar {seat} info={seats[seat]} />{/snippet}

<div class="curtain night" style:--hue={box.hue}>
  <header><Logo /></header>
  <main class="stack">
    <span class="face">
      {#if next}{@render avatar(seatOf(next))}{:else}<Icon name="cards" size="1.75em" />{/if}
    </span>
    <h1 class="breakable">{next ? `Pass to ${nameOf(next)}` : 'Who wants to look?'}</h1>
    <p>Every hand is hidden until somebody lifts the curtain.</p>
    <div class="row">
      {#each waits as { seat, until } (seat)}
        {#if until !== null}<TurnClock table={first} {seat} {until} own />{/if}
      {/each}
    </div>
    {#if deadline !== null}
      <p>This phase ends in <b><Countdown until={first.localTime(deadline)} /></b></p>
    {/if}
    {#each holds as { seat, until } (seat)}
      {#if until !== null}
        <p>Play waits for {first.name(seat)}: <b><Countdown until={first.localTime(until)} /></b></p>
      {/if}
    {/each}
    {#if paused}
      <p role="status">The game is paused until somebody takes their seat back.</p>
    {:else}
      {#each device.tables.filter((table) => away.includes(seatOf(table))) as table (table)}
        <p role="status">A bot is playing for {nameOf(table)}.</p>
      {/each}
    {/if}
    {#if next}
      <button class="go button primary breakable" onclick={() => device.show(next)}>
        <Icon name="eye" /> I am {nameOf(next)}
      </button>
    {/if}
    <div class="row">
      {#each device.tables.filter((table) => table !== next) as table (table)}
        <button class="button breakable" onclick={() => device.show(table)}>
          {@render avatar(seatOf(table))} I am {nameOf(table)}
        </button>
      {/each}
    </div>
  </main>
</div>

<style>
  .curtain {
    display: grid;
    grid-template-rows: auto 1fr;
    min-height: 100dvh;
    padding: 6px 12px 4dvh;
    background:
      radial-gradient(60% 45% at 50% 45%, #0b1020cc, transparent), linear-gradient(#0b102033, #0b1020dd),
      repeating-linear-gradient(
        90deg,
        oklch(0.24 0.07 var(--hue)),
        oklch(0.4 0.12 var(--hue)) 34px,
        oklch(0.24 0.07 var(--hue)) 68px
      );
  }
  main {
    gap: clamp(6px, 1.6dvh, 14px);
    place-content: center;
    justify-items: center;
    text-align: center;
  }
  .face {
    font-size: clamp(24px, 7dvh, 56px);
    line-height: 1;
  }
  h1 {
    font-size: clamp(26px, min(6vw, 7dvh), 34px);
    line-height: 1.1;
  }
  .go {
    min-height: 56px;
    padding: 0 20px;
    font-size: 20px;
  }
  .row {
    justify-content: center;
  }
  .row:empty {
    display: none;
  }
  :global([data-shape='flat']) header {
    position: absolute;
  }
  :global([data-shape='flat']) main {
    grid-row: span 2;
  }
</style>
