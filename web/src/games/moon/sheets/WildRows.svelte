<svelte:options namespace="svg" />

<script lang="ts">
  import { upTo, type Action, type Point } from './kit';
  import { PAPER } from './layout';
  import Plate from './Plate.svelte';

  /** The plate under the spots of `wildRows`. */
  let { action, x, y }: Point & { action: Action } = $props();
</script>

<Plate {x} {y} width={152} height={154} colour={PAPER[action]} />
{#each upTo(3) as row (row)}
  <path d="M{x + 90} {y + row * 47 - 24}l8 7-8 7" fill="none" stroke={PAPER.print} stroke-width="3" />
{/each}
