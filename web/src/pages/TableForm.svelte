<script lang="ts">
  import { untrack } from 'svelte';
  import { boxOf } from '../games/shelf';
  import type { GameInfo, OptionSpec } from '../generated/api';
  import { messageOf, openTable } from '../lib/api';
  import { botPace } from '../lib/memory.svelte';
  import { route } from '../lib/router.svelte';
  import { sitDown, spareName } from '../lib/sitting';
  import Avatar from '../parts/Avatar.svelte';
  import Icon from '../parts/Icon.svelte';
  import NameField from './NameField.svelte';

  const SITTERS = { human: 'A friend, by link', novice: 'Novice bot', random: 'Random bot' };

  let { info, friends }: { info: GameInfo; friends: boolean } = $props();

  const { headline = [], moot, solo } = $derived({ ...boxOf(info.id) });

  let alone = $state(untrack(() => solo !== undefined && !friends));
  let rivals = $state(
    untrack(() => (friends ? ['human'] : ['novice', 'novice'].slice(0, info.max_players - 1))),
  );
  let options = $state(
    untrack(() => Object.fromEntries(info.options.map((spec) => [spec.key, spec.default]))),
  );
  let opening = $state(false);
  let failure = $state('');

  const seats = $derived(alone ? ['human'] : ['human', ...rivals]);
  const asked = $derived(info.options.filter(({ key }) => !moot?.(key, options)));
  const specs = (...keys: (string | undefined)[]) => asked.filter(({ key }) => keys.includes(key));
  const others = $derived(asked.filter(({ key }) => !headline.includes(key) && key !== solo?.option));

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    opening = true;
    try {
      const table = await openTable({
        game: info.id,
        options,
        seats,
        pace: botPace.value,
      });
      await sitDown(table);
      route.go(`/t/${table.id}`);
    } catch (error) {
      failure = messageOf(error);
      opening = false;
    }
  }
</script>

{#snippet menus(shown: OptionSpec[])}
  {#each shown as { key, label, choices } (key)}
    <label class="field">
      {label}
      <select bind:value={options[key]}>
        {#each choices as choice (choice.value)}<option value={choice.value}>{choice.label}</option>{/each}
      </select>
    </label>
  {/each}
{/snippet}

<form class="stack" onsubmit={open}>
  <NameField placeholder={spareName()} />

  {@render menus(specs(...headline))}

  {#if solo}
    <div class="modes">
      <button type="button" class="button" aria-pressed={alone} onclick={() => (alone = true)}>
        Solo against {solo.rival}
      </button>
      <button type="button" class="button" aria-pressed={!alone} onclick={() => (alone = false)}>
        With others
      </button>
    </div>
  {/if}

  {#if alone}
    {@render menus(specs(solo?.option))}
  {:else}
    <div class="field" role="group" aria-labelledby="rivals">
      <span id="rivals">Who else plays</span>
      {#each rivals as sitter, n (n)}
        <div class="seat">
          <Avatar seat={n + 1} info={sitter === 'human' ? undefined : { name: sitter, bot: sitter }} />
          <select aria-label="Player {n + 2}" bind:value={rivals[n]}>
            {#each Object.entries(SITTERS) as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
          <button
            type="button"
            class="button plain"
            aria-label="Remove player {n + 2}"
            disabled={rivals.length < (solo ? 2 : info.min_players)}
            onclick={() => rivals.splice(n, 1)}
          >
            <Icon name="close" />
          </button>
        </div>
      {/each}
      {#if rivals.length + 1 < info.max_players}
        <button type="button" class="button" onclick={() => rivals.push(rivals.at(-1) ?? 'novice')}>
          <Icon name="plus" /> Add a player
        </button>
      {/if}
    </div>
  {/if}

  <details>
    <summary>Table options</summary>
    <div class="options">{@render menus(others)}</div>
  </details>

  {#if failure}<p class="alarm" role="alert">{failure}</p>{/if}
  <button class="start button primary" disabled={opening}>
    {!alone && rivals.includes('human') ? 'Open the table' : 'Start the game'}
  </button>
</form>

<style>
  [role='group'] {
    gap: 8px;
  }
  .seat {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 8px;
    align-items: center;
  }
  .modes {
    display: grid;
    grid-template-columns: auto auto;
    gap: 8px;
  }
  summary {
    padding: 10px 0;
    cursor: pointer;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(230px, 1fr));
    gap: 10px;
    font-size: 15px;
  }
  .start {
    min-height: 50px;
    font-size: 18px;
  }
</style>
