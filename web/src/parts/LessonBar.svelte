<!-- The note of a guided first game. The table lights only the lesson's next move. -->
<script lang="ts">
  import type { Cue } from '../generated/api';
  import type { Table } from '../lib/table.svelte';
  import Icon from './Icon.svelte';
  import Note from './Note.svelte';

  let { table, cue }: { table: Table; cue: Cue } = $props();
</script>

<Note title="{cue.number} of {cue.of}." text={cue.note}>
  {#if cue.number < cue.of}
    <button class="button" disabled={cue.moves.length === 0} onclick={() => table.play(...cue.moves)}>
      Do it
    </button>
  {/if}
  <button class="button plain" aria-label="Leave the lesson" onclick={() => (table.isTaught = false)}>
    <Icon name="close" />
  </button>
</Note>
