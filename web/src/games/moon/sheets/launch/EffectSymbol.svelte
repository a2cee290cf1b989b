<svelte:options namespace="svg" />

<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import { PAPER } from '../layout';
  import type { Effect } from './floors';

  let { kind, rockets, x, y }: Omit<Effect, 'name'> = $props();

  const ARROW = 'M-16 0 0-15v8h16v14H0v8z';
</script>

<g transform="translate({x} {y})" stroke-width="2.5" stroke-linejoin="round">
  {#if kind === 'rocket' || kind === 'inactive'}
    {#if kind === 'rocket'}
      <rect x="-26" y="-19" width="52" height="38" rx="10" fill="#ffd772" stroke="#9a6400" stroke-width="2" />
    {:else}
      <!-- One outline holds an Inactive Rocket and its arrow, which lies next on the right. -->
      <rect
        x="-26"
        y="-19"
        width="106"
        height="38"
        rx="10"
        fill={PAPER.paper}
        stroke={PAPER.energy}
        stroke-width="2"
        stroke-dasharray="6 4"
      />
    {/if}
    <text x="-13" y="10" font-size="28" font-weight="800" text-anchor="middle" fill={PAPER.print}>
      {rockets}
    </text>
    <Glyph name="rocket" x={10} y={0} size={30} fill="white" />
  {:else if kind === 'arrow'}
    <path d={ARROW} fill="white" stroke={PAPER.energy} />
  {:else if kind === 'activation'}
    <circle r="20" fill={PAPER.paper} stroke={PAPER.energy} />
    <path d={ARROW} transform="translate(-1) scale(.82)" fill={PAPER.energy} />
  {:else if kind === 'building'}
    <path d="M-8-19H8L19-8V8L8 19H-8L-19 8V-8z" fill={PAPER.paper} stroke={PAPER.robot} />
    <text y="9" font-size="26" font-weight="800" text-anchor="middle" fill={PAPER.robot}>X</text>
  {:else}
    <path d="M0-22 22 0 0 22-22 0z" fill="#fff0ee" stroke={PAPER.planning} />
    <path d="M0-10V2M0 10v.1" stroke={PAPER.planning} stroke-width="5" stroke-linecap="round" />
  {/if}
</g>
