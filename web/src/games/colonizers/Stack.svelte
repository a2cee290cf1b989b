<!-- A Mission or Colony on the table. It fills the space it is given, and says more in a larger one. -->
<script lang="ts">
  import type { StackView } from '../../generated/colonizers';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import Colony from './Colony.svelte';
  import type { TargetMarks } from './marks';
  import Mission from './Mission.svelte';
  import { usePack } from './pack';

  let {
    stack,
    lit,
    chosen,
    pencil,
    struck,
    onclick,
  }: { stack: StackView; onclick: () => void } & TargetMarks = $props();

  const pack = usePack();
  const label = $derived(pack.aboutStack(stack));
</script>

<button
  class={['tile spot', { lit, chosen, struck, flying: stack.flight }]}
  aria-label={label}
  aria-pressed={chosen ? 'true' : undefined}
  title={label}
  {onclick}
>
  {#if stack.flight}
    <Mission planet={stack.planet} flight={stack.flight} points={stack.points} />
  {:else}
    <Colony {stack} />
  {/if}
  {#if chosen || struck}<span class="mark centred"><Icon name={struck ?? 'check'} size="12px" /></span>{/if}
  <Pencil numbers={pencil} />
</button>

<style>
  .tile {
    container: tile / size;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 9px;
  }
  .lit {
    z-index: 1;
    background: light-dark(#d3f8e6, #123c3a);
  }
  .chosen {
    z-index: 2;
    background: light-dark(#ffe39a, #57431a);
  }
  .struck {
    z-index: 1;
    background: var(--flag);
    box-shadow: 0 0 0 2.5px var(--alarm);
  }
  /* A Mission's name begins in the corner where the coach's number would stand. */
  .flying :global(.pencil b) {
    inset: -5px -4px auto auto;
  }
  .mark {
    position: absolute;
    top: -5px;
    right: -5px;
    width: 17px;
    height: 17px;
    border-radius: 50%;
    color: var(--panel);
    background: var(--ink);
  }
  .struck .mark {
    background: var(--alarm);
  }
</style>
