<svelte:options namespace="svg" />

<script lang="ts">
  import { icons, type IconName } from '../../../parts/icons';
  import { PAPER } from './layout';

  interface Props {
    name: IconName;
    /** The centre, in the sheet's units. */
    x: number;
    y: number;
    size?: number;
    colour?: string;
    fill?: string;
  }

  let { name, x, y, size = 36, colour = PAPER.print, fill = 'none' }: Props = $props();
</script>

<path
  d={icons[name]}
  transform="translate({x - size / 2} {y - size / 2}) scale({size / 24})"
  {fill}
  stroke={colour}
  stroke-width="1.9"
  stroke-linecap="round"
  stroke-linejoin="round"
/>
