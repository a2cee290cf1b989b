<!-- A settled world, laid out by the size of the container `tile`. -->
<script lang="ts">
  import type { StackView } from '../../generated/colonizers';
  import Icon from '../../parts/Icon.svelte';
  import World from './art/World.svelte';
  import { COLOURS } from './colours';
  import { iconOf, shortName, usePack } from './pack';

  let { stack }: { stack: StackView } = $props();

  const pack = usePack();
  const { name } = $derived(pack.card(stack.planet));
  const growth = $derived(stack.growth === null ? null : pack.card(stack.growth));
</script>

<span class="colony overlay centred">
  <span class="world" data-anchor="world-{stack.planet}">
    <World resource={name} settled />
    {#if growth}
      <span class="growth centred" style:background={COLOURS.growth}>
        <Icon name={iconOf(growth)} size="80%" />
      </span>
    {/if}
  </span>
  <span class="words quiet" data-abridged>
    <b class="clipped">{shortName(name)}</b>
    <span class="control clipped">{pack.card(stack.protection).detail}</span>
    <span class="people clipped">{pack.card(stack.extractor).detail}</span>
  </span>
</span>

<style>
  .colony {
    --world: min(100cqw, 100cqh);
    flex-direction: column;
    font-size: 11px;
    line-height: 12px;
  }
  .world {
    position: relative;
    flex: none;
    width: var(--world);
    height: var(--world);
  }
  .growth {
    position: absolute;
    right: -4%;
    bottom: 2%;
    width: max(14px, 32%);
    height: max(14px, 32%);
    border: 1px solid;
    border-radius: 50%;
    color: #10142a;
  }
  .words {
    display: none;
    max-width: 100%;
  }
  .control,
  .people {
    display: none;
  }
  b {
    color: var(--ink);
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  @container tile (min-width: 47px) and (min-height: 42px) {
    .colony {
      --world: min(100cqw, 100cqh - 15px);
    }
    .words {
      display: grid;
    }
  }
  @container tile (min-width: 62px) and (min-height: 72px) {
    .colony {
      --world: min(100cqw, 100cqh - 30px);
    }
    .control {
      display: block;
    }
  }
  /* The words stand beside the world. */
  @container tile (min-width: 126px) and (min-height: 42px) and (max-height: 110px) {
    .colony {
      --world: min(100cqw - 84px, 100cqh - 2px);
      flex-direction: row;
      gap: 4px;
      justify-content: start;
      padding-left: 3px;
      font-size: 12px;
      line-height: 14px;
      text-align: left;
    }
    .control,
    .people {
      display: block;
    }
    b {
      font-size: 13px;
    }
  }
  @container tile (min-width: 100px) and (min-height: 110.01px) {
    .colony {
      --world: min(100cqw, 100cqh - 52px);
      font-size: 13px;
      line-height: 16px;
    }
    .people {
      display: block;
    }
  }
</style>
