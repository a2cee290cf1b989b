<!-- Shows, over its positioned parent, who points at a thing. -->
<script lang="ts">
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';
  import { nameOf, type Thing } from './spots';

  let { controls, thing }: { controls: Controls; thing: Thing } = $props();

  const { gestures, name } = $derived(controls.table);
  const names = $derived(gestures.flatMap(({ at, by }) => (at === nameOf(thing) ? name(by) : [])).join(', '));
</script>

{#if names}
  <span class="ring" data-glaze></span>
  <span class="pointer" role="status" aria-label="{names} points here">
    <Icon name="pointer" /><bdi>{names}</bdi>
  </span>
{/if}

<style>
  span {
    position: absolute;
    z-index: 3;
    pointer-events: none;
  }
  .ring {
    inset: -2px;
    border: 3px solid var(--accent);
    border-radius: 12px;
    animation: beat 0.6s infinite alternate;
  }
  .pointer {
    top: -6px;
    left: 50%;
    display: flex;
    gap: 2px;
    max-width: 110px;
    padding: 1px 6px;
    overflow: hidden;
    border-radius: 9px;
    color: var(--on-bright);
    font-size: 12px;
    font-weight: 650;
    white-space: nowrap;
    background: var(--accent);
    translate: -50%;
  }
  @keyframes beat {
    to {
      scale: 1.08;
    }
  }
</style>
