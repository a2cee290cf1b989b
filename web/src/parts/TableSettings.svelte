<script lang="ts">
  import type { Pace } from '../generated/api';
  import { botPace, skipQuietTurns } from '../lib/memory.svelte';
  import type { Table } from '../lib/table.svelte';
  import Invitation from './Invitation.svelte';

  const PACES: Record<Pace, string> = { slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' };

  let { table }: { table: Table } = $props();

  function setPace(pace: Pace): void {
    botPace.value = pace;
    void table.change({ pace });
  }
</script>

{#if table.body.seat !== null}
  {#if table.body.seats.some((seat) => seat.bot)}
    <div class="field" role="group" aria-label="How fast bots play">
      <span>How fast bots play</span>
      <div class="row">
        {#each Object.entries(PACES) as [pace, label] (pace)}
          <button
            class="button"
            aria-pressed={table.body.pace === pace}
            onclick={() => setPace(pace as Pace)}
          >
            {label}
          </button>
        {/each}
      </div>
    </div>
  {/if}
  <label>
    <input type="checkbox" bind:checked={skipQuietTurns.value} />
    <span>Skip ahead when I have nothing to decide</span>
  </label>
  {#if !table.alone}
    <label>
      <input
        type="checkbox"
        checked={table.body.auto_pass}
        onchange={(event) => table.change({ auto_pass: event.currentTarget.checked })}
      />
      <span>
        Pass for me when I could answer a card.
        <span class="quiet">It waits a few seconds whatever you hold, so it gives nothing away.</span>
      </span>
    </label>
  {/if}
{/if}

<Invitation invite={table.body.invite} label="Link for watching" />

{#if table.legal.length > 0}
  <details>
    <summary>All your legal moves, as a list</summary>
    <ul class="row">
      {#each table.legal as { move, label } (move)}
        <li><button class="button" onclick={() => table.play(move)}>{label}</button></li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 40px;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
  }
</style>
