<!-- The frame of a card in any game. It fills the width that it is given, and `--card-height` makes it squat. -->
<script lang="ts" module>
  export interface Marks {
    /** A legal target. */
    lit?: boolean;
    chosen?: boolean;
    /** Of no use in the present choice. */
    dimmed?: boolean;
    /** A word across the card, such as "Discard". */
    stamp?: string;
    /** The numbers of the coach's moves that use it. */
    pencil?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';
  import Pencil from './Pencil.svelte';

  interface Props extends Marks {
    colour: string;
    kind: string;
    /** Stands for `kind` where the card is too narrow for the word. */
    emblem: IconName;
    name: string;
    /** The whole card in words, for hovering and for screen readers. */
    about: string;
    corner?: string;
    art: Snippet;
    foot?: Snippet;
    onclick?: () => void;
  }

  let {
    colour,
    kind,
    emblem,
    name,
    about,
    corner,
    art,
    foot,
    onclick,
    lit,
    chosen,
    dimmed,
    stamp,
    pencil,
  }: Props = $props();
</script>

<svelte:element
  this={onclick ? 'button' : 'span'}
  class={['card', { chosen }, onclick && { lit, dimmed }]}
  style:--colour={colour}
  title={about}
  aria-label={about}
  {...onclick ? { onclick, 'aria-pressed': chosen === true } : { role: 'img' }}
>
  <span class="face" aria-hidden="true">
    <span class={['head beside filled night', { pencilled: pencil }]}>
      <span class="kind">{kind}</span>
      <span class="emblem"><Icon name={emblem} /></span>
      {#if corner}<b>{corner}</b>{/if}
    </span>
    <span class="art centred night">{@render art()}</span>
    <span class="name">{name}</span>
    <span class="foot">{@render foot?.()}</span>
    {#if stamp}<span class="stamp">{stamp}</span>{/if}
  </span>
  <Pencil numbers={pencil} />
</svelte:element>

<style>
  .card {
    container: card / size;
    position: relative;
    display: block;
    width: 100%;
    height: var(--card-height, auto);
    aspect-ratio: 5 / 6.8;
    border-radius: 7px;
    box-shadow: 0 2px 5px var(--shadow);
    transition:
      translate 0.15s,
      box-shadow 0.15s;
  }
  .face {
    position: relative;
    display: grid;
    grid-template: 'head' auto 'art' minmax(0, 1fr) 'name' auto 'foot' auto / minmax(0, 1fr);
    height: 100cqh;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--colour) 65%, #0b1020);
    border-radius: inherit;
    color: var(--ink);
    font-size: clamp(11px, 12.5cqw, 16px);
    line-height: 1.05;
    text-align: center;
    background: color-mix(in srgb, var(--colour) 10%, var(--panel));
  }
  .head {
    grid-area: head;
    justify-content: space-between;
    height: 1.4em;
    padding: 0 0.3em;
    font-weight: 600;
    white-space: nowrap;
  }
  .emblem {
    display: none;
  }
  /* The coach's number lies on this corner. */
  .pencilled :is(.kind, .emblem) {
    visibility: hidden;
  }
  .head b {
    font-size: 1.15em;
    font-weight: 750;
  }
  /* A window on space, in either theme. */
  .art {
    container-type: size;
    position: relative;
    grid-area: art;
    overflow: hidden;
    color: var(--colour);
    background: radial-gradient(80% 110% at 50% 60%, color-mix(in srgb, var(--colour) 34%, #10162b), #10162b);
  }
  .name {
    grid-area: name;
    align-self: center;
    padding: 0.2em 1px;
    font-weight: 600;
    hyphens: auto;
    overflow-wrap: anywhere;
  }
  .foot {
    grid-area: foot;
    padding: 0 1px 0.25em;
    color: var(--quiet);
    font-size: max(11px, 0.9em);
  }
  .foot:empty {
    display: none;
  }
  .stamp {
    position: absolute;
    inset: 1.4em 0 auto;
    padding: 0.1em 0;
    color: #10142a;
    font-weight: 700;
    background: #fff;
  }
  @container card (max-width: 84px) {
    .kind {
      display: none;
    }
    .emblem {
      display: flex;
    }
    .name {
      letter-spacing: -0.02em;
    }
  }
  /* The picture and the foot share a row. */
  @container card (max-height: 80px) {
    .face {
      grid-template: 'head head' auto 'art foot' minmax(0, 1fr) 'name name' auto / minmax(0, 1fr) auto;
    }
    .name {
      padding-block: 1px;
    }
    .foot {
      align-self: center;
      max-width: 70cqw;
      padding: 0 2px;
    }
  }
  .lit {
    box-shadow: var(--glow);
  }
  .chosen {
    translate: 0 -4px;
    box-shadow:
      0 0 0 3px var(--ink),
      0 6px 12px var(--shadow);
  }
  .dimmed {
    filter: saturate(0.2);
    opacity: 0.75;
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -4px;
    }
  }
</style>
