<!-- A module on the planet, with its tokens. It fills a space of the grid, and says more as that grows. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import type { ModuleView } from '../../generated/exoplanet';
  import { moveMs } from '../../lib/motion';
  import type { Marks } from '../../parts/Card.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import { tokenLook, usePack } from './pack';
  import Picture from './Picture.svelte';
  import Yield from './Yield.svelte';

  interface Props extends Marks {
    module: ModuleView;
    /** Said after the module's own description. */
    note?: string;
    onclick: () => void;
  }

  let { module, note = '', lit, chosen, pencil, onclick }: Props = $props();

  const pack = usePack();
  const { name, text, colour, drawing } = $derived(pack.module(module));
  const card = $derived(module.card ? pack.card(module.card) : null);
</script>

<button
  class={['tile spot', { lit, chosen, off: module.off, burning: module.tokens.includes('emergency') }]}
  style:--colour={colour}
  title="{name}. {text}"
  aria-label="{name}. {text} {note}"
  {onclick}
>
  <span class="building"><Picture {drawing} {colour} /></span>
  {#if card}
    <span class="suit centred filled night">
      <Icon name={module.off ? 'power' : card.look.icon} size="1em" />
    </span>
  {/if}
  <span class="name clipped" data-abridged>{name}</span>
  <span class="foot">
    {#if module.off}off{:else if card?.face.is === 'module'}<Yield production={card.face.production} />{/if}
  </span>
  <span class="tokens">
    {#each module.tokens as token, n (`${token} ${n - module.tokens.indexOf(token)}`)}
      {const { colour, icon } = $derived(tokenLook(token))}
      <span class="token centred" style:background={colour} transition:scale={{ duration: moveMs() }}>
        {token === 'emergency' ? '' : '−'}<Icon name={icon} size="1.1em" />
      </span>
    {/each}
  </span>
  <Pencil numbers={pencil} />
</button>

<style>
  .tile {
    position: absolute;
    inset: 5%;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    padding: 4cqw 0 2cqw;
    border: max(2px, 3cqw) solid var(--colour);
    border-radius: 18cqw 18cqw 12cqw 12cqw;
    font-size: clamp(11px, 14cqw, 16px);
    line-height: 1.1;
    background: color-mix(in srgb, var(--colour) 16%, var(--panel));
    box-shadow:
      0 0 0 1px #1b2c3c99,
      0 4cqw 0 #0005;
  }
  .building {
    min-height: 0;
  }
  .suit {
    position: absolute;
    right: -1px;
    bottom: -1px;
    padding: 1px;
    border-radius: 5px 0;
  }
  .name,
  .foot {
    display: none;
  }
  .name {
    font-size: clamp(11px, 10cqw, 13px);
    letter-spacing: -0.02em;
  }
  .off {
    border-style: dashed;
  }
  .off .building {
    filter: grayscale(1);
    opacity: 0.45;
  }
  .burning {
    background: light-dark(#ffd0c7, #5e1a17);
  }
  .tokens {
    position: absolute;
    top: -7cqw;
    right: -8cqw;
    z-index: 2;
    display: flex;
    flex-flow: column wrap-reverse;
    gap: 1px;
    height: 100%;
  }
  .token {
    padding: 0.1em 0.2em;
    border: 1.5px solid #1a0a0a;
    border-radius: 0.45em;
    color: #1a0a0a;
    font-size: clamp(11px, 17cqw, 18px);
    font-weight: 800;
  }
  @container space (min-width: 88px) {
    .foot {
      display: block;
    }
    .suit {
      bottom: 34%;
      border-radius: 5px 0 0 5px;
    }
  }
  @container space (min-width: 116px) {
    .name {
      display: block;
    }
  }
</style>
