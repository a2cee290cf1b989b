<script lang="ts" module>
  import type { GameInfo, OptionSpec } from '../generated/api';
  import Menu from '../parts/Menu.svelte';

  type Options = Record<string, number | string>;

  export const defaultsOf = (game: GameInfo): Options =>
    Object.fromEntries(game.options.map((spec) => [spec.key, spec.default]));
</script>

<script lang="ts">
  interface Props {
    specs: OptionSpec[];
    options: Options;
    /** A game's expected length in words, if that is known. */
    lengthOf?: (options: Options) => string | undefined;
  }

  let { specs, options = $bindable(), lengthOf }: Props = $props();

  /** The choices of an option that changes the length each say theirs. */
  function labelled({ key, choices }: OptionSpec): [number | string, string][] {
    const lengths = choices.map(({ value }) => lengthOf?.({ ...options, [key]: value }));
    const differ = new Set(lengths).size > 1;
    return choices.map(({ value, label }, n) => [value, differ ? `${label} · ${lengths[n]}` : label]);
  }
</script>

{#each specs as spec (spec.key)}
  <Menu label={spec.label} choices={labelled(spec)} bind:value={options[spec.key]} />
{/each}
