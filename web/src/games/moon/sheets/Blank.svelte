<!-- A sheet without marks, as a file of its own. -->
<script lang="ts">
  import { SHEET_WIDTH, type SheetDesign, type Values } from './layout';
  import Printed from './Printed.svelte';

  let { design, values }: { design: SheetDesign; values: Values } = $props();
</script>

<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SHEET_WIDTH} {design.height}">
  <clipPath id="sheet"><rect width={SHEET_WIDTH} height={design.height} /></clipPath>
  <g clip-path="url(#sheet)">
    <design.Backdrop {values} />
    {#each design.spots(values) as spot (spot.name)}<Printed {spot} />{/each}
  </g>
</svg>
