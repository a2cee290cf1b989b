<!-- The actions on a card: an icon for each, or one sign for them all. -->
<script lang="ts">
  import type { CardAction } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';
  import { ALL_ACTIONS } from './actions';
  import { ACTION_ICONS } from './sheets/layout';

  let { actions, size }: { actions: CardAction[]; size?: string } = $props();
</script>

{#if actions.length === ALL_ACTIONS.length}
  <Icon name="sparkles" {size} />
{:else}
  {#each actions as action (action)}<Icon name={ACTION_ICONS[action]} {size} />{/each}
{/if}
