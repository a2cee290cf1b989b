<script lang="ts">
  import { theme } from '../lib/memory.svelte';
</script>

<label class="row">
  Theme
  <select bind:value={theme.value}>
    <option value="light dark">As this device</option>
    <option value="light">Light</option>
    <option value="dark">Dark</option>
  </select>
</label>
