<!-- The viewer's colonist and their hand, in the dock. It is one row high, whatever it holds. -->
<script lang="ts">
  import type { MemberView } from '../../generated/exoplanet';
  import { follows } from '../../lib/reveal.svelte';
  import Badge from './Badge.svelte';
  import Cards from './Cards.svelte';
  import type { Controls } from './controls.svelte';
  import Issues from './Issues.svelte';

  let { controls, member, colonist }: { controls: Controls; member: number; colonist: MemberView } = $props();

  const { table, pack } = $derived(controls);
</script>

<section
  class="own"
  aria-label={pack.character(colonist.character).name}
  data-anchor="hand"
  {@attach follows(['.chosen', '.lit'], () => `${table.body.step} ${table.advised?.move}`)}
>
  <div class={['who', { roomy: colonist.hand.length <= 4 }]}>
    <Badge {controls} {member} {colonist} />
    {#if colonist.issues.length > 0}
      <div class="issues"><Issues {controls} {member} issues={colonist.issues} /></div>
    {/if}
  </div>
  <Cards {controls} {member} {colonist} />
</section>

<style>
  .own {
    --gap: 3px;
    --least: 52px;
    --most: 82px;
    --card-height: clamp(86px, 14dvh, 108px);
    display: flex;
    flex: none;
    gap: var(--gap);
    padding: 6px 4px 4px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  .who {
    display: grid;
    flex: none;
    grid-template-rows: minmax(0, 1fr);
    gap: var(--gap);
    min-width: 34px;
    height: var(--card-height);
  }
  .roomy {
    min-width: 86px;
  }
  .issues {
    display: flex;
    gap: 2px;
    justify-content: center;
  }
  :global([data-shape='wide']) {
    .own {
      --gap: 8px;
      --least: 62px;
      --most: 120px;
      --issue: 44px;
      --card-height: clamp(112px, 17dvh, 156px);
      padding: 8px 16px;
    }
    .who {
      display: flex;
      min-width: 0;
    }
    .who > :global(.badge) {
      width: clamp(100px, 22cqw, 240px);
    }
  }
</style>
