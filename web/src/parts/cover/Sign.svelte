<!-- An icon within a cover, placed by its middle. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { icons, type IconName } from '../icons';

  interface Props {
    name: IconName;
    size: number;
    colour: string;
    x?: number;
    y?: number;
  }

  let { name, size, colour, x = 0, y = 0 }: Props = $props();
</script>

<path
  class="stroked"
  d={icons[name]}
  transform="translate({x} {y}) scale({size / 24}) translate(-12 -12)"
  stroke={colour}
  stroke-width="2.2"
/>
