<!-- Asks play to wait until the viewer has acted out of turn. -->
<script lang="ts" module>
  /** What a game lets a player do on another's turn. */
  export interface HoldWords {
    /** On the button, such as "Wait, I want to trade". */
    ask: string;
    /** The same while play waits for the viewer anyway. */
    askAhead: string;
  }
</script>

<script lang="ts">
  import { shape } from '../lib/shape';
  import type { Table } from '../lib/table.svelte';
  import Icon from './Icon.svelte';

  let { table, words, inHeader = false }: { table: Table; words?: HoldWords; inHeader?: boolean } = $props();

  const { seat, holds, paused, over } = $derived(table.body);
  const isPlaying = $derived(table.live && !over && !paused && seat !== null && !table.stoodIn && !table.cue);
  const label = $derived(table.mustAct ? words?.askAhead : words?.ask);

  const hold = async () => table.tell(await table.company.hold(true));
</script>

{#if label && isPlaying && !holds.some((hold) => hold.seat === seat)}
  <button class={['button', { plain: inHeader }]} title={label} onclick={hold}>
    <Icon name="pause" /> <span class={{ unseen: inHeader && shape.current !== 'wide' }}>{label}</span>
  </button>
{/if}

<style>
  :global([data-shape='tall'], [data-shape='flat']) {
    .button {
      gap: 4px;
      max-width: 112px;
      padding: 0 6px;
      font-size: 13px;
      line-height: 1.1;
      text-align: left;
    }
    .plain {
      min-width: 36px;
      font-size: inherit;
    }
  }
</style>
