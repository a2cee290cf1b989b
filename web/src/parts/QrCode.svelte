<script lang="ts">
  import type { Qr } from '../generated/api';

  /** The white margin that a scanner needs, in modules. */
  const MARGIN = 4;

  let { code }: { code: Qr } = $props();

  const side = $derived(code.size + 2 * MARGIN);
</script>

<svg viewBox="{-MARGIN} {-MARGIN} {side} {side}" role="img" aria-label="QR code" shape-rendering="crispEdges">
  <path d={code.path} />
</svg>

<style>
  svg {
    justify-self: center;
    width: 168px;
    height: 168px;
    margin-top: 6px;
    border-radius: 10px;
    fill: #0b1020;
    background: #fff;
  }
</style>
