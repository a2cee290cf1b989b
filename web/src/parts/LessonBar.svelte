<!-- The note of a guided game. The table lights only the lesson's next move. -->
<script lang="ts">
  import type { Guide, Page } from '../lib/guide.svelte';
  import IconButton from './IconButton.svelte';
  import Note from './Note.svelte';

  let { guide, page }: { guide: Guide; page: Page } = $props();
</script>

<Note title="{page.number}{page.letter} of {page.of}." text={page.text}>
  {#if guide.isAtFarewell}
    <button class="button" onclick={guide.leave}>Got it</button>
  {:else}
    <IconButton icon="close" label="Leave the lesson" onclick={guide.leave} />
  {/if}
</Note>
