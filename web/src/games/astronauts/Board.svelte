<!-- One view of the planet: the draft in its sky, the rivals on its horizon, and the viewer's colony in front. -->
<script lang="ts">
  import { follows } from '../../lib/reveal.svelte';
  import Colony from './Colony.svelte';
  import type { Controls } from './controls.svelte';
  import Ground from './Ground.svelte';
  import Horizon from './Horizon.svelte';
  import Market from './Market.svelte';
  import Rivals from './Rivals.svelte';

  let { controls }: { controls: Controls } = $props();

  const { players } = $derived(controls.table.view);
  const home = $derived(controls.table.body.seat ?? players.length - 1);
  /** In the order of play, so the colony to the viewer's right lies on the right. */
  const rivals = $derived(players.slice(1).map((_, n) => (home + n + 1) % players.length));
</script>

<div class="planet overlay" {@attach follows(['.lit'], () => controls.cue)}>
  <div class="sky">
    <Horizon />
    <Market {controls} />
    <Rivals {controls} seats={rivals} />
  </div>
  <div class="home"><Ground /><Colony {controls} seat={home} isHome /></div>
</div>

<style>
  /* The sky is sized by the screen, so that a longer prompt moves no draft card and no rival. */
  .planet {
    --draft-height: clamp(82px, 14dvh, 130px);
    --rivals-height: clamp(72px, 22dvh - 50px, 170px);
    --shelf: 38px;
    --soil: light-dark(#e9b47e, #6e3030);
    display: grid;
    grid-template: auto minmax(76px, 1fr) / minmax(0, 1fr);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .sky {
    position: relative;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 1px 4px 0;
  }
  .home {
    position: relative;
    padding: 2px 4px 3px;
  }
  :global([data-shape='flat']) .planet {
    --draft-height: clamp(82px, 29dvh, 120px);
    --rivals-height: clamp(72px, 25dvh, 110px);
  }
  :global([data-shape='wide']) {
    .planet {
      --draft-height: clamp(100px, 18dvh, 170px);
      --rivals-height: clamp(92px, 26dvh - 60px, 220px);
      --shelf: 44px;
    }
    .sky {
      gap: 8px;
      padding: 10px 12px 0;
    }
    .home {
      padding: 6px 12px 8px;
    }
  }
</style>
