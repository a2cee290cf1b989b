<!-- The ways on from a chapter, among which the captain chooses. -->
<script lang="ts">
  import type { Action, Choice } from '../../../generated/moon';
  import type { Selection } from '../../../lib/selection.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Holdings from './Holdings.svelte';
  import type { Voyage } from './voyage.svelte';

  interface Props {
    voyage: Voyage;
    choices: Choice[];
    selection: Selection<Action, string>;
  }

  let { voyage, choices, selection }: Props = $props();

  const chosen = $derived(voyage.debriefing?.choice ?? selection.chosen[0]);
  const isHeld = (id: string) => voyage.view.held.includes(id);
</script>

<div role="group" aria-label="The captain’s choice">
  {#each choices as { id, text, needs, gains, loses } (id)}
    <button
      class={['panel', { chosen: id === chosen, lit: selection.isLit(id) }]}
      aria-pressed={id === chosen}
      disabled={!selection.isLit(id)}
      onclick={() => selection.choose(id)}
    >
      <b>
        <span class="tick centred">
          {#if id === chosen}<Icon name="check" size="16px" />{/if}
        </span>
        {text}
      </b>
      {#each voyage.holdings(needs) as { name }, n (n)}
        <span class="thanks small-print">Thanks to: {name}</span>
      {/each}
      <Holdings
        held={voyage.holdings(gains.filter((it) => !isHeld(it)))}
        lost={voyage.holdings(loses.filter(isHeld))}
      />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
    gap: 8px;
  }
  button {
    display: grid;
    gap: 5px;
    align-content: start;
    min-height: 40px;
    padding: 8px 10px;
    text-align: left;
    background: var(--space);
  }
  button:disabled {
    cursor: default;
  }
  b {
    display: flex;
    gap: 8px;
    align-items: center;
    line-height: 1.15;
  }
  .tick {
    flex: none;
    width: 22px;
    height: 22px;
    border: 2px solid var(--line);
    border-radius: 50%;
  }
  .lit,
  .lit .tick {
    border-color: var(--lit);
  }
  .chosen {
    border-color: var(--accent);
    background: var(--warm);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .chosen .tick {
    border-color: var(--accent);
    color: var(--on-bright);
    background: var(--accent);
  }
  .thanks {
    color: var(--accent);
  }
</style>
