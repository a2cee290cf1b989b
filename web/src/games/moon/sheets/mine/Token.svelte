<svelte:options namespace="svg" />

<script lang="ts">
  import Glyph from '../Glyph.svelte';
  import { ACTION_ICONS, PAPER } from '../layout';
  import type { Token } from './spots';

  /** Tokens have no printed ring, so that a player's circle stands out among so many. */
  let { kind, x, y, size }: Omit<Token, 'name' | 'about'> = $props();

  const FILLS = {
    plant: '#8fd47f',
    water: '#8fd0f7',
    astronaut: '#ffd9a0',
    planning: '#fff',
    robot: '#d5d9e6',
  };
</script>

<g transform="translate({x} {y}) scale({size / 40})" stroke-linejoin="round">
  {#if kind === 'pearl'}
    <circle r="13" fill="#c3c4f2" stroke="#4f55a8" stroke-width="2" />
    <circle cx="-2" cy="-2" r="9" fill="#e9e8ff" />
    <circle cx="-4" cy="-5" r="3.5" fill="#fff" />
  {:else if kind === 'ruby'}
    <path d="M-8-11H8l7 8L0 15-15-3z" fill="#e83e82" stroke="#8d1049" stroke-width="2" />
    <path d="M-13-3h26M-4-10l-2 7 6 15 6-15-2-7" fill="none" stroke="#ffc2da" stroke-width="1.5" />
  {:else}
    <Glyph name={ACTION_ICONS[kind]} x={0} y={0} size={32} colour={PAPER[kind]} fill={FILLS[kind]} />
  {/if}
</g>
