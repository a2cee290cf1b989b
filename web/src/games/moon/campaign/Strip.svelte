<!-- The way to the logbook, with the chapter's goal and the Event card in force. On a phone it is one button. -->
<script lang="ts">
  import { shape } from '../../../lib/shape';
  import { counted } from '../../../lib/story';
  import Icon from '../../../parts/Icon.svelte';
  import ActiveEvent from './ActiveEvent.svelte';
  import type { Voyage } from './voyage.svelte';

  let { voyage }: { voyage: Voyage } = $props();

  const { isOnCourse, event } = $derived(voyage);
  const goal = $derived(voyage.chapter().episode?.goal);
  const summary = $derived(
    `Goal${isOnCourse ? ', on course' : ''}: ${goal}.` +
      (event ? ` ${event.name}: ${counted(event.turnsLeft, 'turn')} left.` : ''),
  );
  const open = () => (voyage.open = 'Goal');
</script>

{#if shape.current === 'wide'}
  <button class="strip panel beside small-print" aria-label="Logbook. {summary}" onclick={open}>
    <span class={isOnCourse ? 'met' : 'quiet'}><Icon name={isOnCourse ? 'check' : 'flag'} /></span>
    <span class="goal">{goal}</span>
    <b class="beside"><Icon name="route" /> Logbook</b>
  </button>
  <ActiveEvent {voyage} />
{:else}
  <button class={['sign centred', { event }]} aria-label="Logbook. {summary}" onclick={open}>
    <Icon name={event ? 'sparkles' : 'flag'} size="20px" />
    {#if event}
      <b>{event.turnsLeft}</b>
    {:else if isOnCourse}
      <span class="tick centred met"><Icon name="check" size="13px" /></span>
    {/if}
  </button>
{/if}

<style>
  .strip {
    flex: none;
    gap: 8px;
    width: 100%;
    min-height: 40px;
    padding: 3px 10px;
    line-height: 1.15;
    text-align: left;
  }
  .strip b {
    gap: 5px;
  }
  .goal {
    flex: 1;
  }
  .met {
    color: var(--lit);
  }
  .sign {
    position: relative;
    flex: none;
    width: 40px;
    min-height: 36px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }
  .event {
    border-color: var(--accent);
    color: var(--accent);
    font-size: 13px;
    background: var(--warm);
  }
  .tick {
    position: absolute;
    right: 0;
    bottom: 0;
  }
</style>
