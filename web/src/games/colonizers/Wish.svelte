<!-- "Any card of this group", as an offer asks for it. -->
<script lang="ts">
  import { capitalised } from '../../lib/story';
  import Card, { type Marks } from '../../parts/Card.svelte';
  import Illustration from './art/Illustration.svelte';
  import { colourOf, iconFor, isWholeType, shortName, usePack } from './pack';
  import Sign from './Sign.svelte';

  let { id, ...rest }: { id: string; onclick: () => void } & Marks = $props();

  const pack = usePack();
  const group = $derived(pack.group(id));
  const { type, name } = $derived(group);
</script>

<Card
  colour={colourOf(type)}
  kind=""
  emblem={iconFor('', type)}
  corner="any"
  name={capitalised(shortName(name))}
  about={pack.aboutGroup(id)}
  {...rest}
>
  {#snippet art()}
    <Illustration subject={group} />
    {#if !isWholeType(group)}<span class="sign"><Sign {type} {name} /></span>{/if}
  {/snippet}
</Card>

<style>
  .sign {
    --sign: 15px;
    position: absolute;
    inset: auto 1px 0 auto;
  }
</style>
