<svelte:options namespace="svg" />

<script lang="ts">
  import Caption from './Caption.svelte';
  import { PAPER } from './layout';
  import Plate from './Plate.svelte';

  interface Props {
    title: string;
    /** The top left corner. */
    x: number;
    y: number;
    width: number;
    height: number;
    colour?: string;
  }

  /** A scoring area, with its name at the top. */
  let { title, colour = PAPER.print, ...box }: Props = $props();
</script>

<Plate {...box} {colour} />
<Caption text={title} x={box.x + box.width / 2} y={box.y + 21} {colour} />
