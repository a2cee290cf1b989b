<!-- The Emergency Level: the actions that each space of its track gives, and the last space, which loses. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';

  let { controls }: { controls: Controls } = $props();

  const { level, next_level } = $derived(controls.table.view);
  const { actions, planet } = $derived(controls.pack.content);
  const { shortTurn } = $derived(controls);
  const standing = $derived(
    level < actions.length ? `${counted(actions[level] ?? 0, 'action')} a turn` : 'lost',
  );
</script>

<button
  class={['emergency panel', { raised: level > 0 }]}
  aria-label="Emergency Level {level}: {standing}{shortTurn
    ? `, but ${shortTurn} in this one`
    : ''}. About {planet.name}"
  onclick={() => (controls.dialog = 'planet')}
>
  <span class={['caption', { alarm: shortTurn }]}>{shortTurn ? `${shortTurn} this turn` : 'Emergency'}</span>
  <span class="track">
    {#each [...actions, null] as allowed, step (step)}
      <b class={['step centred', { here: step === level, next: step === next_level && step !== level }]}>
        {#if allowed === null}<Icon name="skull" size="1em" />{:else}{allowed}{/if}
      </b>
    {/each}
  </span>
  <span class="standing quiet">{standing}</span>
</button>

<style>
  .emergency {
    display: grid;
    gap: 1px;
    padding: 2px 2px 3px;
    border-radius: 8px;
    font-size: 11px;
    line-height: 1.15;
  }
  .caption {
    font-weight: 600;
  }
  .raised {
    border-color: var(--alarm);
  }
  .raised .caption {
    color: var(--alarm);
  }
  .track {
    display: flex;
    gap: 1px;
  }
  .step {
    flex: 1;
    height: 1.6em;
    border-radius: 4px;
    color: var(--quiet);
    font-size: 1.1em;
    background: var(--raised);
    transition: background 0.45s;
  }
  .here {
    color: var(--on-bright);
    background: var(--lit);
  }
  .raised .here {
    background: var(--alarm);
    animation: ring 0.8s ease-out 3;
  }
  @keyframes ring {
    from {
      box-shadow: 0 0 0 0 var(--alarm);
    }
    to {
      box-shadow: 0 0 0 22px transparent;
    }
  }
  .next {
    outline: 2px dashed var(--alarm);
    outline-offset: -1px;
  }
  .standing {
    display: none;
  }
  :global(.roomy) {
    .emergency {
      gap: 3px;
      padding: 5px 8px;
      font-size: 14px;
    }
    .track {
      gap: 3px;
    }
    .standing {
      display: block;
      font-size: 12px;
    }
  }
</style>
