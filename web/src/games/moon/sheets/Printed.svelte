<svelte:options namespace="svg" />

<script lang="ts">
  import Glyph from './Glyph.svelte';
  import { ACTION_ICONS, PAPER, type Spot } from './layout';

  let { spot }: { spot: Spot } = $props();

  const { width, height, icon, text } = $derived(spot);
  const colour = $derived(spot.colour ?? PAPER.print);
  const side = $derived(Math.min(width, height));
  const shared = $derived(icon !== undefined && text !== undefined);
  const fontSize = $derived(Math.min(side * (shared ? 0.38 : 0.56), (width * 1.5) / (text?.length ?? 1)));
</script>

<g data-printed={spot.name} transform="translate({spot.x} {spot.y})">
  {#if spot.shape !== 'none'}
    <rect
      x={-width / 2}
      y={-height / 2}
      {width}
      {height}
      rx={spot.shape === 'round' ? side / 2 : side / 7}
      transform="rotate({spot.angle ?? 0})"
      fill={PAPER.paper}
      stroke={colour}
      stroke-width="2.5"
    />
  {/if}
  {#if spot.bonus}
    <g opacity="0.45">
      <Glyph name={ACTION_ICONS[spot.bonus]} x={0} y={0} size={side * 0.7} colour={PAPER[spot.bonus]} />
    </g>
  {/if}
  {#if spot.disc}<circle r={side * 0.37} fill={spot.disc} />{/if}
  {#if icon}
    <Glyph name={icon} x={0} y={shared ? -side * 0.18 : 0} size={side * (shared ? 0.44 : 0.66)} {colour} />
  {/if}
  {#if text}
    <text
      y={(shared ? side * 0.23 : 0) + fontSize * 0.35}
      font-size={fontSize}
      font-weight="600"
      text-anchor="middle"
      fill={colour}
    >
      {text}
    </text>
  {/if}
</g>
