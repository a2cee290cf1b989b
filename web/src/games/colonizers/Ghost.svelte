<!-- A Mission that is being put together, or that the coach's line would launch. -->
<script lang="ts">
  import type { CardType } from '../../generated/colonizers';
  import Pencil from '../../parts/Pencil.svelte';
  import Craft from './art/Craft.svelte';
  import World from './art/World.svelte';
  import { fullName, usePack } from './pack';

  let { cards, pencil }: { cards: string[]; pencil?: string } = $props();

  const pack = usePack();
  const part = (type: CardType) => cards.map(pack.card).find((card) => card.type === type);
  const planet = $derived(part('planet'));
</script>

{#if planet}
  <span class="ghost overlay beside" role="img" aria-label="A planned Mission to {fullName(planet)}">
    <span class="craft"><Craft ship={part('ship')?.name ?? ''} /></span>
    <span class="route"></span>
    <span class="world"><World resource={planet.name} /></span>
    <Pencil numbers={pencil} />
  </span>
{/if}

<style>
  .ghost {
    container-type: size;
    inset: 2px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--pencil) 16%, transparent);
  }
  .craft {
    width: min(40cqw, 70cqh);
    margin-left: 3px;
    opacity: 0.75;
  }
  .route {
    flex: 1;
    border-top: 2px dashed var(--pencil);
  }
  .world {
    width: min(48cqw, 90cqh);
    opacity: 0.7;
  }
</style>
