<!-- Cards laid out in a dialog, to be read. Tapping one spells it out. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { copiesOf, tally } from '../lib/copies';

  interface Props {
    ids: string[];
    /** The game's card. */
    Face: Component<{ id: string; chosen: boolean; onclick: () => void }>;
    /** The whole card in words. */
    about: (id: string) => string;
    /** Each kind lies there once, with its number. */
    heaped?: boolean;
  }

  let { ids, Face, about, heaped = false }: Props = $props();
  let read = $state.raw<{ id: string; key: string }>();

  const cards = $derived(
    heaped
      ? tally(ids).map(([id, count]) => ({ id, key: id, count }))
      : copiesOf(ids).map((copy) => ({ ...copy, count: 1 })),
  );
</script>

<ul class={['faces tiles', { heaped }]}>
  {#each cards as card (card.key)}
    <li>
      <Face id={card.id} chosen={read?.key === card.key} onclick={() => (read = card)} />
      {#if card.count > 1}× {card.count}{/if}
    </li>
  {/each}
</ul>
{#if read}<p class="panel" role="status">{about(read.id)}</p>{/if}

<style>
  .faces {
    --least: clamp(78px, 14vw, 110px);
    gap: 7px;
    text-align: center;
  }
  .heaped {
    --least: clamp(78px, 14vw, 110px);
    gap: 8px;
  }
  p {
    position: sticky;
    bottom: -10px;
    padding: 8px 12px;
    background: var(--raised);
  }
</style>
