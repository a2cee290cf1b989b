<script lang="ts">
  import { icons, type IconName } from './icons';

  /** An icon is decoration: whatever shows it also says it in words. */
  let { name, size = '1.2em' }: { name: IconName; size?: string } = $props();
</script>

<svg viewBox="0 0 24 24" style:width={size} style:height={size} aria-hidden="true">
  <path d={icons[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.2em;
  }
</style>
