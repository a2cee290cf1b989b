<script lang="ts">
  import type { Combination } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';
  import { ACTIONS } from './actions';
  import { ACTION_ICONS, PAPER } from './sheets/layout';

  let { card, half }: { card: Combination; half: 'number' | 'action' } = $props();
</script>

{#if half === 'number'}
  <span class="half number" style:color={PAPER.print} style:background-color={PAPER.paper}>
    {card.number}
  </span>
{:else}
  <span class="half action" style:background-color={PAPER[card.action]}>
    <Icon name={ACTION_ICONS[card.action]} size="2.9em" />
    {ACTIONS[card.action].name}
  </span>
{/if}

<style>
  .half {
    display: grid;
    place-content: center;
    justify-items: center;
    min-width: 0;
    height: 100%;
    border-radius: inherit;
    line-height: 1.1;
  }
  .number {
    font-size: 34px;
    font-weight: 750;
    background-image: radial-gradient(circle at 50% 135%, #d5dcf0 42%, transparent 43%);
  }
  .action {
    gap: 3px;
    color: #fff;
    font-size: 10.5px;
    font-weight: 600;
    background-image: linear-gradient(160deg, transparent 30%, #00000045);
  }
  @media (min-width: 900px) {
    .number {
      font-size: 48px;
    }
    .action {
      gap: 1px;
      font-size: 13px;
    }
  }
</style>
