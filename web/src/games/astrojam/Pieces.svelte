<!-- The pawns, crates and items. Each glides to wherever the view puts it. -->
<script lang="ts">
  import type { Lying, Standing } from '../../generated/astrojam';
  import { OUTSIDE, type Chart } from './chart';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';
  import PieceArt from './PieceArt.svelte';
  import { follow, type Token } from './tokens';

  /** Where items lie on a space that they share: its corners, and then its sides. */
  const NOOKS = [
    [26, 26],
    [-26, 26],
    [26, -26],
    [-26, -26],
    [0, 30],
    [0, -30],
    [30, 0],
    [-30, 0],
  ] as const;

  let { controls, chart }: { controls: Controls; chart: Chart } = $props();

  const { table, pack } = $derived(controls);
  const { pieces, items, outside } = $derived(table.view);
  const walker: Standing[] = $derived(
    outside ? [{ piece: { is: 'astronaut', seat: outside.owner }, space: OUTSIDE }] : [],
  );
  const lying: Lying[] = $derived([
    ...items,
    ...(outside?.item ? [{ item: outside.item, space: OUTSIDE }] : []),
  ]);

  let known: Token[] = [];
  const tokens = $derived((known = follow(known, [...pieces, ...walker], chart.at)));

  function placeItem(item: string, space: string): string {
    const { x, y } = chart.at(space);
    const here = lying.filter((other) => other.space === space);
    const alone = here.length === 1 && !tokens.some((token) => token.space === space);
    const [dx, dy] = (alone ? undefined : NOOKS[here.findIndex((other) => other.item === item)]) ?? [0, 0];
    return `translate(${x + dx}px, ${y + dy}px) scale(${alone ? 1 : 0.72})`;
  }
</script>

{#each tokens as { key, piece, space } (key)}
  {const { x, y } = $derived(chart.at(space))}
  <g style:transform="translate({x}px, {y}px) rotate({space === OUTSIDE ? -20 : 0}deg)">
    {#if space !== OUTSIDE}<ellipse cy="40" rx="42" ry="8" />{/if}
    <PieceArt {piece} own={piece.is === 'astronaut' && piece.seat === table.body.seat} />
  </g>
{/each}
{#each pack.content.items as { id } (id)}
  {const space = $derived(lying.find(({ item }) => item === id)?.space)}
  {#if space}<g style:transform={placeItem(id, space)}><Glyph look={pack.item(id)} token /></g>{/if}
{/each}

<style>
  ellipse {
    fill: #140d22;
    fill-opacity: 0.25;
  }
  g {
    transition: transform 0.45s ease-in-out;
  }
</style>
