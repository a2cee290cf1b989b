<!-- A team-mate and their open hand, on one line. -->
<script lang="ts">
  import type { MemberView } from '../../generated/exoplanet';
  import { follows } from '../../lib/reveal.svelte';
  import Badge from './Badge.svelte';
  import Cards from './Cards.svelte';
  import type { Controls } from './controls.svelte';
  import Issues from './Issues.svelte';

  interface Props {
    controls: Controls;
    member: number;
    colonist: MemberView;
    /** There is no room for whole cards. */
    small: boolean;
  }

  let { controls, member, colonist, small }: Props = $props();
</script>

<section
  class={['mate', { small }]}
  aria-label={controls.pack.character(colonist.character).name}
  {@attach follows(['.chosen', '.lit'], () => controls.table.advised?.move)}
>
  <Badge {controls} {member} {colonist} />
  <Issues {controls} {member} issues={colonist.issues} />
  <Cards {controls} {member} {colonist} {small} />
</section>

<style>
  /* It scrolls only with more cards and Health Issues than a line holds. The padding is for rings and numbers. */
  .mate {
    --gap: 4px;
    --least: 56px;
    --most: 98px;
    --card-height: clamp(82px, (100cqh - 62px) / var(--mates) - 7px, 124px);
    display: flex;
    gap: var(--gap);
    margin: -7px -4px;
    padding: 7px 4px;
    overflow: auto hidden;
    scrollbar-width: none;
    pointer-events: none;
  }
  .mate > :global(*) {
    pointer-events: auto;
  }
  .mate > :global(.badge) {
    flex: 0 1 108px;
    height: var(--card-height);
  }
  .small {
    --gap: 4px;
    --least: 37px;
    --most: 120px;
    --row: clamp(32px, 5.7dvh, 44px);
    --card-height: var(--row);
  }
</style>
