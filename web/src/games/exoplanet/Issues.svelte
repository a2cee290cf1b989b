<!-- A colonist's Health Issues. -->
<script lang="ts">
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';
  import Picture from './Picture.svelte';

  let { controls, member, issues }: { controls: Controls; member: number; issues: string[] } = $props();
</script>

{#each issues as card, n (n)}
  {const { lit, chosen, pencil, onclick } = $derived(controls.propsOf({ is: 'issue', member, card }))}
  {const { about, drawing, colour } = $derived(controls.pack.event(card))}
  <button
    class={['issue spot night', { lit, chosen }]}
    style:--colour={colour}
    title={about}
    aria-label={about}
    {onclick}
  >
    <Picture {drawing} {colour} />
    <Pencil numbers={pencil} />
  </button>
{/each}

<style>
  .issue {
    position: relative;
    flex: none;
    align-self: center;
    width: var(--issue, 32px);
    height: var(--issue, 32px);
    padding: 2px;
    border: 2px solid var(--colour);
    border-radius: 50%;
    background: #4a1f48;
  }
</style>
