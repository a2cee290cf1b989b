<!-- The dialog that is open, if any. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Dialog from '../../parts/Dialog.svelte';
  import Spread from '../../parts/Spread.svelte';
  import type { Controls } from './controls.svelte';
  import Face from './Face.svelte';
  import PayDialog from './PayDialog.svelte';
  import PlayerDialog from './PlayerDialog.svelte';
  import Results from './Results.svelte';

  let { controls }: { controls: Controls } = $props();

  const { table, pack, dialog } = $derived(controls);
  const { scrapyard, last_scrapped } = $derived(table.view);
  const onclose = () => (controls.dialog = null);
</script>

{#if dialog?.is === 'results'}
  <Results {controls} {onclose} />
{:else if dialog?.is === 'pay'}
  <PayDialog {controls} id={dialog.id} {onclose} />
{:else if dialog?.is === 'scrapyard'}
  <Dialog title="Scrapyard" {onclose}>
    {#if scrapyard.length > 0 && last_scrapped}
      <p>{counted(scrapyard.length, 'card')}, with {pack.name(last_scrapped)} on top.</p>
      <Spread ids={scrapyard} {Face} about={pack.about} heaped />
    {:else}
      <p>It is empty.</p>
    {/if}
  </Dialog>
{:else if dialog?.is === 'player'}
  <PlayerDialog {controls} seat={dialog.seat} {onclose} />
{/if}
