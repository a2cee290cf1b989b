<!-- The dialog that is open, if any. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import type { Controls } from './controls.svelte';
  import Faces from './Faces.svelte';
  import PaySheet from './PaySheet.svelte';
  import Results from './Results.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, deck, sheet } = $derived(controls);
  const { scrapyard, last_scrapped, players } = $derived(table.view);
  const onclose = () => (controls.sheet = null);
</script>

{#if sheet?.is === 'end'}
  <Results {controls} {onclose} />
{:else if sheet?.is === 'pay'}
  <PaySheet {controls} id={sheet.id} {onclose} />
{:else if sheet?.is === 'scrapyard'}
  <Dialog title="Scrapyard" {onclose}>
    {#if scrapyard.length > 0 && last_scrapped}
      <p>{counted(scrapyard.length, 'card')}, with {deck.name(last_scrapped)} on top.</p>
      <Faces ids={scrapyard} />
    {:else}
      <p>It is empty.</p>
    {/if}
  </Dialog>
{:else if sheet?.is === 'player'}
  {const player = $derived(players[sheet.seat])}
  <Dialog title={table.name(sheet.seat)} {onclose}>
    {#if player}
      {const built = $derived([...player.bases, ...player.constructions].map(({ card }) => card))}
      <p>
        {table.body.scores[sheet.seat]} of {deck.content.numbers.goal} astronauts, {deck.populate.power
          .amount} for each populated Base. Supplies: {deck.names(player.supplies) || 'none'}.
        {#each player.spared as seat (seat)}Robbed {table.name(seat)} last turn, and so cannot this turn.{/each}
      </p>
      {#if built.length > 0}<h3>Built</h3>
        <Faces ids={built} />{/if}
      <h3>{counted(player.hand_size, 'card')} in hand, {player.known.length} of them seen</h3>
      <Faces ids={player.known} />
    {/if}
  </Dialog>
{/if}
