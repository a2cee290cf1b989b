<svelte:options namespace="svg" />

<script lang="ts">
  import { PAPER } from './layout';

  interface Props {
    text: string | number;
    x: number;
    /** The middle of the line. */
    y: number;
    size?: number;
    colour?: string;
    anchor?: 'start' | 'middle' | 'end';
  }

  let { text, x, y, size = 22, colour = PAPER.print, anchor = 'middle' }: Props = $props();
</script>

<text {x} {y} dy="0.35em" font-size={size} font-weight="700" text-anchor={anchor} fill={colour}>{text}</text>
