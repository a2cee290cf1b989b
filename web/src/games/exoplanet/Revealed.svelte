<!-- Turns each Event up over the base for a moment. It takes no taps, and the log says the same. -->
<script lang="ts">
  import type { Controls } from './controls.svelte';
  import EventCard from './EventCard.svelte';

  let { controls }: { controls: Controls } = $props();
  let revealed = $state.raw<{ card: string }>();

  $effect(() =>
    controls.table.watch((event) => {
      // A lesson's note tells of the Event itself, and points at what the card would cover.
      const { page, isAtFarewell } = controls.table.guide;
      if (event.is === 'revealed' && (!page || isAtFarewell)) revealed = event;
    }),
  );
</script>

{#key revealed}
  {#if revealed}
    <div class="revealed" aria-hidden="true" onanimationend={() => (revealed = undefined)}>
      <EventCard id={revealed.card} />
    </div>
  {/if}
{/key}

<style>
  .revealed {
    position: absolute;
    inset: 4px 0 auto;
    z-index: 4;
    grid-area: base;
    max-width: 340px;
    margin: auto;
    border-radius: 9px;
    box-shadow: 0 6px 18px #0008;
    opacity: 0;
    pointer-events: none;
    animation: turn-up 2.6s;
  }
  @keyframes turn-up {
    from {
      scale: 0.1 1;
      translate: -40%;
    }
    10%,
    86% {
      scale: 1;
      translate: 0;
      opacity: 1;
    }
    to {
      scale: 0.2;
      translate: -60%;
    }
  }
</style>
