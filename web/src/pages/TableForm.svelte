<script lang="ts">
  import { untrack } from 'svelte';
  import { boxOf } from '../games/shelf';
  import type { GameInfo, NewTable } from '../generated/api';
  import { Attempt } from '../lib/attempt.svelte';
  import { playerName } from '../lib/memory.svelte';
  import { botLabel, duration } from '../lib/remarks';
  import { openTable, spareName } from '../lib/seating';
  import Alert from '../parts/Alert.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import Choices from '../parts/Choices.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import Menu from '../parts/Menu.svelte';
  import { host } from '../transport/host';
  import NameField from './NameField.svelte';
  import OptionMenus, { defaultsOf } from './OptionMenus.svelte';

  /** A person who shares this device. To the server, that is a human seat like any other. */
  const HERE = 'here';
  /** People at one device play in one sitting. */
  const LONG_CLOCKS = host.local ? [] : [3_600, 86_400, 259_200];
  const CLOCKS = [undefined, 60, 180, 600, ...LONG_CLOCKS].map((seconds): [number | undefined, string] => [
    seconds,
    seconds ? `${duration(seconds)}, then a bot stands in` : 'None',
  ]);
  const HINTS: [boolean, string][] = [
    [true, 'Allowed'],
    [false, 'Off'],
  ];

  interface Props {
    info: GameInfo;
    bots: string[];
    friends: boolean;
    /** In place of the game's own cards. */
    pack?: NewTable['pack'];
  }

  let { info, bots, friends, pack }: Props = $props();

  const sitters = $derived([
    ...(host.local ? [] : [['human', 'A friend, by link']]),
    [HERE, 'A friend, on this device'],
    ...bots.map((bot) => [bot, botLabel(bot)]),
  ]);
  const { headline = [], moot, solo, turns, suggestion } = $derived({ ...boxOf(info.id) });
  const modes = $derived<[boolean, string][]>([
    [true, `Solo against ${solo?.rival}`],
    [false, 'With others'],
  ]);

  let alone = $state(untrack(() => solo !== undefined && !friends));
  let rivals = $state(
    untrack(() =>
      friends ? [host.local ? HERE : 'human'] : ['novice', 'novice'].slice(0, info.max_players - 1),
    ),
  );
  let options = $state(untrack(() => defaultsOf(info)));
  /** The names of the rivals who are at this device, by their place among the rivals. */
  let neighbours = $state<string[]>([]);
  let clock = $state<number>();
  /** Until it is set, it follows the number of people. */
  let hints = $state<boolean>();
  const attempt = new Attempt();

  const seats = $derived(
    alone ? ['human'] : ['human', ...rivals.map((rival) => (rival === HERE ? 'human' : rival))],
  );
  const people = $derived(seats.filter((sitter) => sitter === 'human').length);
  const asked = $derived(info.options.filter(({ key }) => !moot?.(key, options)));
  const specs = (...keys: (string | undefined)[]) => asked.filter(({ key }) => keys.includes(key));
  const others = $derived(asked.filter(({ key }) => !headline.includes(key) && key !== solo?.option));

  const suggested = $derived(pack ? undefined : suggestion?.(options, seats.length));

  function lengthOf(chosen: typeof options): string | undefined {
    const mean = pack ? undefined : turns?.(chosen, seats.length);
    return mean ? `${Math.round(mean / 5) * 5} turns` : undefined;
  }

  function open(event: SubmitEvent): void {
    event.preventDefault();
    const here = alone ? [] : rivals.flatMap((rival, n) => (rival === HERE ? [neighbours[n] ?? ''] : []));
    const table = { game: info.id, options, seats, clock: people > 1 ? clock : undefined, hints, pack };
    void attempt.run(() => openTable(table, [playerName.value, ...here]));
  }
</script>

<form class="stack" onsubmit={open}>
  <NameField placeholder={spareName()} />

  <OptionMenus specs={specs(...headline)} bind:options />

  {#if solo}<div class="modes"><Choices choices={modes} bind:value={alone} /></div>{/if}

  {#if alone}
    <OptionMenus specs={specs(solo?.option)} bind:options />
  {:else}
    <div class="field" role="group" aria-labelledby="rivals">
      <span id="rivals">Who else plays</span>
      {#each rivals as sitter, n (n)}
        <div class="seat">
          <Avatar seat={n + 1} info={bots.includes(sitter) ? { name: sitter, bot: sitter } : undefined} />
          <select aria-label="Player {n + 2}" bind:value={rivals[n]}>
            {#each sitters as [value, label] (value)}<option {value}>{label}</option>{/each}
          </select>
          <IconButton
            icon="close"
            label="Remove player {n + 2}"
            disabled={rivals.length < (solo ? 2 : info.min_players)}
            onclick={() => [rivals, neighbours].forEach((list) => list.splice(n, 1))}
          />
          {#if sitter === HERE}
            <input
              type="text"
              maxlength="24"
              aria-label="Name of player {n + 2}"
              placeholder="Their name"
              bind:value={neighbours[n]}
            />
          {/if}
        </div>
      {/each}
      {#if rivals.length + 1 < info.max_players}
        <button
          type="button"
          class="button"
          data-repeats
          onclick={() => rivals.push(rivals.at(-1) ?? 'novice')}
        >
          <Icon name="plus" /> Add a player
        </button>
      {/if}
      {#if rivals.some((sitter) => bots.includes(sitter))}
        <p class="quiet small-print">Each menu has the weakest bot first.</p>
      {/if}
    </div>
  {/if}

  {#if host.local && people > 1}
    <p class="quiet small-print">
      Here, friends play on this one device and pass it around. Play by link needs a hosted edition.
    </p>
  {/if}

  {#if people > 1}<Menu label="Turn clock" choices={CLOCKS} bind:value={clock} />{/if}

  {#if lengthOf(options)}
    <div class="length" aria-live="polite">
      <p class="quiet small-print">
        This game takes about {lengthOf(options)}, counting everybody’s. {suggested?.reason}
      </p>
      {#if suggested}
        <button type="button" class="button" onclick={() => Object.assign(options, suggested.options)}>
          {suggested.label}: about {lengthOf({ ...options, ...suggested.options })}
        </button>
      {/if}
    </div>
  {/if}

  <details>
    <summary>Table options</summary>
    <div class="options">
      <OptionMenus specs={others} bind:options {lengthOf} />
      <Menu
        label="Hints from the coach"
        choices={HINTS}
        bind:value={() => hints ?? people === 1, (allowed) => (hints = allowed)}
      />
    </div>
  </details>

  <Alert message={attempt.failure} />
  <button class="start button primary" disabled={attempt.busy}>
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
  .seat input {
    grid-column: 2;
  }
  .length {
    display: grid;
    gap: 6px;
  }
  .modes {
    display: grid;
    grid-template-columns: auto auto;
    gap: 8px;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 290px), 1fr));
    gap: 10px;
    font-size: 15px;
  }
  .start {
    min-height: 50px;
    font-size: 18px;
  }
</style>
