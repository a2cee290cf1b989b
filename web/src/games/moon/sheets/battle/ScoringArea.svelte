<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from '../Caption.svelte';
  import Glyph from '../Glyph.svelte';
  import { value } from '../kit';
  import { ACTION_ICONS, PAPER, type Values } from '../layout';
  import Plate from '../Plate.svelte';
  import { COLOURS } from './planets';
  import { columnAt, HEADER, HUES, PARTS, rowAt, SIDE } from './sides';

  let { values, top }: { values: Values; top: number } = $props();

  const ACTIONS = ['astronaut', 'plant', 'water', 'energy', 'planning'] as const;
</script>

{#each ACTIONS as action (action)}
  {const { x, width, colour } = PARTS[action]}
  <Plate {x} y={top} {width} height={SIDE.height} {colour} />
  {#if action === 'astronaut'}
    <Caption text="±2" x={x + width / 2} y={top + HEADER} size={26} {colour} />
  {:else if action !== 'energy'}
    <Glyph name={ACTION_ICONS[action]} x={x + 27} y={top + HEADER} {colour} />
  {/if}
{/each}

{#each HUES as hue, column (hue)}
  {const [x, y] = $derived([columnAt(column), top + rowAt(3)])}
  <circle
    cx={x - 26}
    cy={top + HEADER}
    r="12"
    fill={COLOURS[hue].light}
    stroke={COLOURS[hue].dark}
    stroke-width="3"
  />
  <Caption text={value(values, `${hue}.4`)} x={x - 20} {y} size={24} colour={COLOURS[hue].dark} />
  <Glyph name="bolt" x={x + 20} {y} size={26} colour={PAPER.energy} />
{/each}

<Plate {...PARTS.error} y={top} height={SIDE.height} />
<Glyph name="warning" x={PARTS.error.x + 30} y={top + rowAt(3)} colour={PAPER.planning} />
