<!-- One sheet's score as it stands, area by area. -->
<script lang="ts">
  import type { SheetView } from '../../generated/moon';
  import { legible } from '../../lib/colours';
  import { areaOf } from './scores';
  import { signed } from './sheets/text';

  let { sheet, whose }: { sheet: SheetView; whose: string } = $props();
</script>

<section class="panel small-print" aria-label="{whose} score">
  <h2>{whose} score <span>{signed(sheet.score)}</span></h2>
  <dl>
    {#each sheet.areas as { name: id, points, times } (id)}
      {const { name, colour } = $derived(areaOf(id))}
      <div>
        <dt style:color={legible(colour)}>{name}</dt>
        <dd>
          {#if times && times[0] > 0}<small class="quiet">{times[0]} × {signed(times[1])}</small>{/if}
          <b>{signed(points)}</b>
        </dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    padding: 8px 10px;
  }
  h2,
  div {
    display: flex;
    justify-content: space-between;
    white-space: nowrap;
  }
  h2 {
    font-size: 15px;
  }
  dl {
    display: grid;
    margin: 3px 0 0;
  }
  dd {
    margin: 0;
  }
  small {
    margin-right: 3px;
  }
</style>
