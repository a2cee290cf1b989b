<!-- On the end screen of a race: who lifted off, and the way to that ship. -->
<script lang="ts">
  import type { FinalResult } from '../../generated/moon';
  import { liftoffOf } from './moments';
  import Rocket from './Rocket.svelte';
  import type { Viewpoint } from './viewpoint.svelte';

  let { controls, result }: { controls: Viewpoint; result: FinalResult } = $props();

  const { words, seat } = $derived(liftoffOf(result, controls.nameOf));

  function see(): void {
    controls.viewing = seat ?? controls.viewing;
    controls.dialog = null;
  }
</script>

<div class="launched beside night">
  <span class="rocket"><Rocket /></span>
  <p><b>{words}</b> A launch beats any score.</p>
  {#if seat !== undefined}<button class="button" onclick={see}>See the ship</button>{/if}
</div>

<style>
  .launched {
    gap: 10px;
    padding: 4px 8px 4px 16px;
    border-radius: 10px;
    color: #fff;
    background: #16275c;
  }
  .rocket {
    flex: none;
    width: 24px;
    height: 56px;
    rotate: 24deg;
  }
  p {
    flex: 1;
    margin: 0;
    font-size: 13px;
    line-height: 1.25;
  }
  b {
    display: block;
    font-size: 16px;
    overflow-wrap: anywhere;
  }
  .button {
    flex: none;
  }
</style>
