<svelte:options namespace="svg" />

<script lang="ts">
  import { PAPER } from './layout';

  interface Props {
    /** The top left corner. */
    x: number;
    y: number;
    width: number;
    height: number;
    colour?: string;
  }

  /** A pale, tinted card that lifts a scoring area off the scene. */
  let { x, y, width, height, colour = PAPER.print }: Props = $props();
</script>

<rect {x} y={y + 5} {width} {height} rx="16" fill="#0b1026" opacity="0.3" />
<rect {x} {y} {width} {height} rx="16" fill={PAPER.paper} />
<rect {x} {y} {width} {height} rx="16" fill={colour} fill-opacity="0.06" stroke={colour} stroke-width="3" />
