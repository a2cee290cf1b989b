<!-- All that the viewer knows of a colony. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Spread from '../../parts/Spread.svelte';
  import type { Controls } from './controls.svelte';
  import Face from './Face.svelte';
  import SupplyList from './SupplyList.svelte';

  let { controls, seat, onclose }: { controls: Controls; seat: number; onclose: () => void } = $props();

  const { table, pack } = $derived(controls);
  const player = $derived(table.view.players[seat]);
  const built = $derived(controls.buildingsOf(seat).map(({ id }) => id));
</script>

<Dialog title={table.name(seat)} {onclose}>
  {#if player}
    <p>
      <b>{controls.population(seat)} of {pack.content.numbers.goal} astronauts</b>, {pack.populate.power
        .amount}
      for each populated Base.
      {#each player.spared as spared (spared)}Robbed {table.name(spared)} last turn, and so cannot this turn.{/each}
    </p>
    <h3 class="chapter">
      <Icon name="gem" />
      {player.supplies.length} of at most {pack.content.numbers.supply_limit} supplies
    </h3>
    <SupplyList ids={player.supplies} none="No supplies." />
    {#if built.length > 0}
      <h3 class="chapter">Built</h3>
      <Spread ids={built} {Face} about={pack.about} heaped />
    {/if}
    <h3 class="chapter">{counted(player.hand_size, 'card')} in hand, {player.known.length} of them seen</h3>
    <Spread ids={player.known} {Face} about={pack.about} heaped />
  {/if}
</Dialog>
