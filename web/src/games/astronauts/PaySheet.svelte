<!-- The ways to pay for a building. -->
<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import Art from './Art.svelte';
  import type { Controls } from './controls.svelte';

  let { controls, id, onclose }: { controls: Controls; id: string; onclose: () => void } = $props();

  const { table, deck } = $derived(controls);
  const builds = $derived(table.legal.filter(({ action }) => action.verb === 'build' && action.card === id));

  const helped = (bot: string | null) => (bot === null ? '' : `, with ${deck.name(bot)}`);

  function pay(moves: string[]): void {
    void table.play(...moves);
    onclose();
  }
</script>

<Dialog title="Pay for {deck.name(id)}" {onclose}>
  {#each controls.plan(id)?.ways ?? [] as { price, bot, top, moves }, n (n)}
    <button class="button way" onclick={() => pay(moves)}>
      <span class="price">
        {#each price as supply, n (n)}<span><Art shapes={deck.shapes(supply)} /></span>{/each}
      </span>
      {deck.names(price) || 'Nothing'}{helped(bot)}{top ? `; ${deck.name(top)} on top` : ''}
    </button>
  {/each}
  <p class="quiet">Or pay card by card, and choose which supply ends on top of the scrapyard.</p>
  <div class="row">
    {#each builds as { move, action } (move)}
      <button class="button" onclick={() => pay([move])}>Card by card{helped(action.bot)}</button>
    {/each}
  </div>
</Dialog>

<style>
  .way {
    flex-wrap: wrap;
    gap: 2px 14px;
    justify-content: start;
    padding: 8px 14px;
    border-color: var(--lit);
    font-weight: 400;
    text-align: left;
  }
  .price {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .price span {
    width: 36px;
    height: 36px;
  }
</style>
