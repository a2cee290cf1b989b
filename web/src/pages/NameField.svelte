<script lang="ts">
  import { playerName } from '../lib/memory.svelte';

  let { placeholder }: { placeholder: string } = $props();
</script>

<label class="field">
  Your name
  <input type="text" maxlength="24" autocomplete="nickname" {placeholder} bind:value={playerName.value} />
</label>
