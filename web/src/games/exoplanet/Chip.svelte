<!-- A card in a team-mate's hand, as small as a finger allows: its colour and picture, and its production or name if there is room. -->
<script lang="ts">
  import type { Marks } from '../../parts/Card.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import { amounts, usePack } from './pack';
  import Picture from './Picture.svelte';
  import Yield from './Yield.svelte';

  let { id, lit, chosen, pencil, onclick }: { id: string; onclick: () => void } & Marks = $props();

  const pack = usePack();
  const { name, face, look, drawing, about } = $derived(pack.card(id));
  /** Two changes stand beside the picture. More take its place. */
  const busy = $derived(face.is === 'module' && amounts(face.production).length > 2);
</script>

<button
  class={['chip spot', { lit, chosen }]}
  style:--colour={look.colour}
  title={about}
  aria-label={about}
  {onclick}
>
  <span class="suit centred filled night"><Icon name={look.icon} size="11px" /></span>
  <span class="window beside">
    <span class={['art', { busy }]}><Picture {drawing} colour={look.colour} /></span>
    {#if face.is === 'module'}<span class="gain"><Yield production={face.production} /></span>{/if}
    <span class="name" data-abridged>{name}</span>
  </span>
  <Pencil numbers={pencil} />
</button>

<style>
  .chip {
    container: chip / size;
    position: relative;
    display: flex;
    width: 100%;
    height: var(--row);
    border-radius: 6px;
    background: var(--colour);
    box-shadow: 0 0 0 1px #1b2c3c80;
  }
  .suit {
    flex: 0 0 12px;
    border-radius: 6px 0 0 6px;
  }
  .suit :global(svg) {
    stroke-width: 2.6;
  }
  .window {
    flex: 1;
    justify-content: center;
    min-width: 0;
    margin: 2px 2px 2px 0;
    overflow: hidden;
    border-radius: 4px;
    background: color-mix(in srgb, var(--colour) 7%, var(--panel));
  }
  .art {
    flex: 0 1 calc(var(--row) - 4px);
    min-width: 0;
    height: 100%;
  }
  .name {
    display: none;
    flex: 1;
    max-height: 2.1em;
    overflow: hidden;
    font-size: 11px;
    font-weight: 550;
    line-height: 1.05;
    letter-spacing: -0.02em;
    text-align: left;
  }
  .gain {
    display: none;
    font-size: 12px;
    line-height: 1.05;
  }
  @container chip (min-width: 70px) and (max-width: 101.9px) {
    .gain {
      display: block;
    }
    .art:not(.busy) + .gain {
      width: min-content;
    }
    .busy {
      display: none;
    }
  }
  @container chip (min-width: 102px) {
    .name {
      display: block;
      flex: 1 0 60px;
      margin-left: 1px;
    }
  }
</style>
