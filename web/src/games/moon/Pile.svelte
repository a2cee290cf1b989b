<!-- The cards to come. The solo pile shows the back of its top card. -->
<script lang="ts">
  import type { View } from '../../generated/moon';
  import Icon from '../../parts/Icon.svelte';
  import ActionIcons from './ActionIcons.svelte';
  import { actionName, actionsOn } from './actions';
  import { PAPER } from './sheets/layout';

  let { view, onclick }: { view: View; onclick: () => void } = $props();

  const top = $derived(view.astra?.top);
  const actions = $derived(actionsOn(top));
  const [action] = $derived(actions);
  const showing = $derived(action ? actionName(actions) : top && `Effect card ${String(top)}`);
  const label = $derived(`${view.to_come.length} cards to come${showing ? `, with ${showing} on top` : ''}`);
</script>

<button
  class={['centred', { shows: top }]}
  aria-label={label}
  title={label}
  style:background-color={top ? PAPER[action ?? 'planning'] : undefined}
  {onclick}
>
  <span class="centred">
    {#if top && !action}
      <Icon name="warning" size="18px" /><b>{top}</b>
    {:else if action}
      <ActionIcons {actions} size={actions.length === 2 ? '16px' : '20px'} />
    {:else}
      <Icon name="cards" size="20px" />
    {/if}
  </span>
  <span>
    {view.to_come.length}<span class="words">{showing ? ` to come, ${showing} next` : ' cards to come'}</span>
  </span>
</button>

<style>
  button {
    flex-direction: column;
    height: var(--height);
    margin-right: 3px;
    border-radius: 7px;
    font-size: 13px;
    background-color: var(--raised);
    box-shadow:
      inset 0 0 0 1px var(--line),
      3px 2px var(--line);
  }
  .shows {
    color: #fff;
  }
  .words {
    display: none;
  }
  :global([data-shape='wide']) {
    button {
      flex-direction: row;
      grid-column: 1 / -1;
      gap: 6px;
      height: 34px;
    }
    .words {
      display: inline;
    }
  }
</style>
