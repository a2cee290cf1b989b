<script lang="ts">
  import type { Content } from '../../generated/moon';
  import Adventure from './Adventure.svelte';
  import type { MoonTable } from './types';

  let { table, content }: { table: MoonTable; content: Content } = $props();

  const printed = $derived(content.adventures.find(({ adventure }) => adventure === table.view.adventure));
</script>

{#key printed}
  {#if printed}<Adventure {table} content={printed} book={content.book} />{/if}
{/key}
