<svelte:options namespace="svg" />

<script lang="ts">
  import Glyph from './Glyph.svelte';
  import type { Action, Point } from './kit';
  import { ACTION_ICONS, PAPER } from './layout';

  /** A symbol that is printed with its circle. */
  let { action, x, y, size }: Point & { action: Action; size: number } = $props();
</script>

<circle cx={x} cy={y} r={size / 2 + 5} fill={PAPER.paper} />
<Glyph name={ACTION_ICONS[action]} {x} {y} size={size * 0.66} colour={PAPER[action]} />
<circle cx={x} cy={y} r={size / 2} fill="none" stroke={PAPER.print} stroke-width="4.5" />
