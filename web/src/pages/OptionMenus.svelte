<script lang="ts" module>
  import type { GameInfo, OptionSpec } from '../generated/api';

  type Options = Record<string, number | string>;

  export const defaultsOf = (game: GameInfo): Options =>
    Object.fromEntries(game.options.map((spec) => [spec.key, spec.default]));
</script>

<script lang="ts">
  let { specs, options = $bindable() }: { specs: OptionSpec[]; options: Options } = $props();
</script>

{#each specs as { key, label, choices } (key)}
  <label class="field">
    {label}
    <select bind:value={options[key]}>
      {#each choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
    </select>
  </label>
{/each}
