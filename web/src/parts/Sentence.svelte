<script lang="ts">
  import { legible } from '../lib/colours';
  import type { Word } from '../lib/story';

  let { words }: { words: Word[] } = $props();
</script>

{#each words as word, n (n)}
  {#if typeof word === 'string'}{word}{:else if 'seat' in word}<b style:color="var(--seat-{word.seat})">
      <bdi>{word.text}</bdi>
    </b>{:else}<span style:color={legible(word.colour)} title={word.about}>{word.text}</span>{/if}
{/each}
