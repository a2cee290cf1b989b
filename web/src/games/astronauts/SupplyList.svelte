<!-- Some supplies, each kind with its picture, its number and its name. -->
<script lang="ts">
  import { tally } from '../../lib/copies';
  import Art from './Art.svelte';
  import { usePack } from './pack';

  let { ids, none }: { ids: string[]; none: string } = $props();

  const pack = usePack();
</script>

<span class="kinds row">
  {#each tally(ids) as [id, count] (id)}
    <span class="kind beside">
      <span class="art"><Art shapes={pack.shapes(id)} /></span>
      <span><b>{count}</b> {pack.name(id)}</span>
    </span>
  {:else}
    {none}
  {/each}
</span>

<style>
  .kinds {
    gap: 4px 14px;
    font-size: 14px;
  }
  .kind {
    gap: 5px;
  }
  .art {
    flex: none;
    width: 26px;
    height: 26px;
  }
</style>
