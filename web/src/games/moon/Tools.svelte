<!-- The ways to the scores and to the whole sheet. -->
<script lang="ts">
  import { shape } from '../../lib/shape';
  import Icon from '../../parts/Icon.svelte';
  import type { Viewpoint } from './viewpoint.svelte';

  let { controls, scores = true }: { controls: Viewpoint; scores?: boolean } = $props();

  const showsAll = $derived(controls.zoom?.showsAll());
  const unseen = $derived(shape.current !== 'wide');
</script>

{#if scores}
  <button class="button plain" onclick={() => (controls.dialog = 'scores')}>
    <Icon name="chart" size="20px" /><span class={{ unseen }}>Scores</span>
  </button>
{/if}
<button class="button plain" data-repeats onclick={() => controls.zoom?.toggle()}>
  <Icon name={showsAll ? 'magnify' : 'shrink'} size="20px" />
  <span class={{ unseen }}>{showsAll ? 'Zoom in' : 'Whole sheet'}</span>
</button>

<style>
  .button.plain {
    position: relative;
    flex: none;
    gap: 4px;
    min-width: 33px;
    min-height: 38px;
    padding: 0 4px;
    font-size: 14px;
    white-space: nowrap;
  }
</style>
