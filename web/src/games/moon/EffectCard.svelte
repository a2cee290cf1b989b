<!-- An Effect card lies among the turn's cards until its choice is made. Without a letter, a card is yet to be drawn. -->
<script lang="ts">
  import type { Letter } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';

  let { letter }: { letter?: Letter } = $props();
</script>

<div>
  <p class={['card', { letter }]}>
    {#if letter}<Icon name="warning" size="30px" /><b>Effect {letter}</b>{:else}<Icon
        name="cards"
        size="26px"
      />{/if}
  </p>
  <p class="under quiet">{letter ? 'Comes first' : 'To be drawn'}</p>
</div>

<style>
  .card {
    display: grid;
    place-content: center;
    justify-items: center;
    height: var(--height);
    border: 2px dashed var(--line);
    border-radius: 10px;
    color: var(--quiet);
  }
  .letter {
    border: 2px solid var(--alarm);
    color: var(--ink);
    background: repeating-linear-gradient(135deg, #6b1d36 0 12px, #57172c 12px 24px);
  }
  .under {
    padding-top: 3px;
    font-size: 12px;
    text-align: center;
  }
</style>
