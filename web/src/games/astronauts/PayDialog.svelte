<!-- The ways to pay for a building. -->
<script lang="ts">
  import type { WayView } from '../../generated/astronauts';
  import Dialog from '../../parts/Dialog.svelte';
  import type { Controls } from './controls.svelte';
  import SupplyList from './SupplyList.svelte';
  import type { Move } from './types';

  let { controls, id, onclose }: { controls: Controls; id: string; onclose: () => void } = $props();

  const { pack, selection } = $derived(controls);
  const helped = (bot: string | null) => (bot === null ? '' : `, with ${pack.name(bot)}`);

  function pay(offer: Move | WayView): void {
    void selection.play(offer);
    onclose();
  }
</script>

<Dialog title="Pay for {pack.name(id)}" {onclose}>
  <div class="ways tiles">
    {#each controls.plan(id)?.ways ?? [] as way, n (n)}
      {const { price, bot, top } = $derived(way)}
      <button class="button way" onclick={() => pay(way)}>
        <b>Pay{helped(bot)}</b>
        <SupplyList ids={price} none="Nothing" />
        {#if top}<span class="quiet small-print">{pack.name(top)} ends on top of the scrapyard.</span>{/if}
      </button>
    {/each}
  </div>
  {#snippet foot()}
    {#each selection.offered({ verb: 'build', card: id }) as offer (offer.move)}
      <button class="button" onclick={() => pay(offer)}>Card by card{helped(offer.action.bot)}</button>
    {/each}
  {/snippet}
</Dialog>

<style>
  .ways {
    --least: min(100%, 300px);
    gap: 8px;
  }
  .way {
    display: grid;
    gap: 4px;
    place-content: start;
    padding: 8px 12px;
    border: 2px solid var(--lit);
    font-weight: 400;
    text-align: left;
  }
</style>
