<script lang="ts">
  import type { Face } from '../../generated/moon';
  import ActionIcons from './ActionIcons.svelte';
  import { actionName, actionsOf, numbersOf, numeral } from './actions';
  import { PAPER } from './sheets/layout';

  let { card, half }: { card: Face; half: 'number' | 'action' } = $props();

  const actions = $derived(actionsOf(card));
  const printed = $derived(numeral(...numbersOf(card)));
  const bands = $derived(
    actions.map(
      (action, n, { length }) => `${PAPER[action]} ${(100 * n) / length}% ${(100 * (n + 1)) / length}%`,
    ),
  );
</script>

{#if half === 'number'}
  <span class="half number" style:color={PAPER.print} style:background-color={PAPER.paper}>
    <span class={{ long: printed.length > 2 }}>{printed}</span>
  </span>
{:else}
  <span class="half action" style:--bands="linear-gradient(120deg, {bands.join(', ')})">
    <span><ActionIcons {actions} size={actions.length === 2 ? '2.1em' : '2.9em'} /></span>
    {actionName(actions).replaceAll('/', ' or ')}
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
  .long {
    font-size: 0.55em;
  }
  .action {
    gap: 3px;
    color: #fff;
    font-size: 10.5px;
    font-weight: 600;
    background-image: linear-gradient(160deg, transparent 30%, #00000045), var(--bands);
    text-align: center;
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
