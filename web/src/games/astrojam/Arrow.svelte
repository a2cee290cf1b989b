<script lang="ts">
  import { arrow, type Point } from './chart';

  interface Props {
    from: Point;
    to: Point;
    colour: string;
    /** How far it bends, as a share of its length. */
    bow?: number;
    line?: 'solid' | 'dotted';
    faint?: boolean;
  }

  let { from, to, colour, bow = 0, line = 'solid', faint = false }: Props = $props();

  const { shaft, head } = $derived(arrow(from, to, bow, 26));
</script>

<!-- The casing sets it off from whatever it crosses. -->
<g class={['stroked', { faint }]}>
  <g class="casing"><path class={line} d={shaft} /><path d={head} /></g>
  <g style:stroke={colour}><path class={line} d={shaft} /><path d={head} /></g>
</g>

<style>
  .stroked {
    stroke-width: 9;
  }
  .casing {
    stroke: var(--panel);
    stroke-width: 16;
  }
  .faint {
    opacity: 0.6;
  }
  .dotted {
    stroke-dasharray: 1 20;
  }
</style>
