<!-- Cards laid out to be read. Tapping one spells it out. -->
<script lang="ts">
  import { copiesOf, type Copy } from '../../lib/copies';
  import { about, useDeck } from './deck';
  import Face from './Face.svelte';

  let { ids }: { ids: string[] } = $props();
  let read = $state.raw<Copy>();

  const deck = useDeck();
</script>

<ul class="faces">
  {#each copiesOf(ids) as copy (copy.key)}
    <li><Face id={copy.id} chosen={read?.key === copy.key} onclick={() => (read = copy)} /></li>
  {/each}
</ul>
{#if read}<p class="panel" role="status">{about(deck.card(read.id))}</p>{/if}

<style>
  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(64px, 14vw, 102px), 1fr));
    gap: 7px;
  }
  p {
    position: sticky;
    bottom: -10px;
    padding: 8px 12px;
    background: var(--raised);
  }
</style>
