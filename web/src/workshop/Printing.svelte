<script lang="ts">
  import { messageOf } from '../lib/api';
  import Icon from '../parts/Icon.svelte';
  import { print, save, type Pack } from './api';

  let { game, pack }: { game: string; pack: Pack } = $props();

  let paper = $state(/-(US|CA|MX)$/.test(navigator.language) ? 'letter' : 'a4');
  let printing = $state<Promise<void>>();

  const start = () => (printing = print(pack, paper).then((pdf) => save(pdf, `${game}.pdf`)));
</script>

<div class="stack">
  <p class="quiet">Cards of poker size with cut marks, and any boards and sheets.</p>
  <label class="field">
    Paper
    <select bind:value={paper}>
      <option value="a4">A4</option>
      <option value="letter">Letter</option>
    </select>
  </label>
  <button class="button primary" onclick={start}><Icon name="download" /> Make the PDF</button>
  {#await printing}
    <p role="status">Setting the pages…</p>
  {:catch error}
    <p class="alarm" role="alert">{messageOf(error)}</p>
  {/await}
</div>
