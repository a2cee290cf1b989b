<!-- The way back to the tables at which this browser holds a seat. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { boxOf } from '../games/shelf';
  import type { GameInfo } from '../generated/api';
  import { dropSeat, finishedGames, heldSeats, tokensFor } from '../lib/memory.svelte';
  import { isOver, ranked, summarise, type Summary } from '../lib/my-games';
  import { isolated } from '../lib/names';
  import { listed, plain } from '../lib/story';
  import Cover from '../parts/Cover.svelte';
  import Icon from '../parts/Icon.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { host } from '../transport/host';
  import { failedWith } from '../transport/transport';

  const SHOWN_AT_FIRST = 6;
  const FETCHED_AT_ONCE = 4;
  const REFRESH_MS = 30_000;

  let { hosted }: { hosted: GameInfo[] } = $props();
  let tables = $state.raw<Summary[]>([]);
  let all = $state(false);

  const shown = $derived(
    all ? tables : tables.slice(0, Math.max(SHOWN_AT_FIRST, tables.filter((table) => !isOver(table)).length)),
  );

  async function fetchSummary(id: string): Promise<Summary | undefined> {
    const known = finishedGames.value.find((game) => game.id === id);
    if (known) return known;
    try {
      const bodies = await Promise.all(tokensFor(id).map((token) => host.transport(id, token).query('body')));
      const own = bodies.flatMap(({ seat }) => seat ?? []);
      const summary = bodies[0] && summarise(bodies[0], own);
      if (summary && isOver(summary)) finishedGames.value = [summary, ...finishedGames.fresh()];
      return summary;
    } catch (error) {
      // A table that the server does not know may only be in another database, so its token is kept.
      return failedWith(error, 'bad_token', 'unknown') ? undefined : tables.find((table) => table.id === id);
    }
  }

  async function refresh(): Promise<void> {
    if (document.hidden) return;
    const ids = [...new Set(heldSeats().map(({ table }) => table))];
    const found: (Summary | undefined)[] = [];
    for (let n = 0; n < ids.length; n += FETCHED_AT_ONCE)
      found.push(...(await Promise.all(ids.slice(n, n + FETCHED_AT_ONCE).map(fetchSummary))));
    tables = ranked(found.filter((table) => table !== undefined));
  }

  function forget(id: string): void {
    tokensFor(id).forEach(dropSeat);
    finishedGames.value = finishedGames.fresh().filter((game) => game.id !== id);
    tables = tables.filter((table) => table.id !== id);
  }

  /** Which adventure, planet or campaign it is. */
  function variant({ game, options }: Summary): string | undefined {
    const specs = hosted.find(({ id }) => id === game)?.options ?? [];
    const { headline = [], moot } = { ...boxOf(game) };
    const spec = specs.findLast(({ key }) => headline.includes(key) && !moot?.(key, options));
    return spec?.choices.find(({ value }) => value === options[spec.key])?.label;
  }

  function status({ standing, names }: Summary): string {
    const who = plain(listed(names.map(isolated)));
    return {
      yours: 'Your move',
      away: 'Take your seat back',
      running: `Waiting for ${who}`,
      waiting: 'Waiting for players',
      won: 'You won',
      finished: who ? `Won by ${who}` : 'Lost',
    }[standing];
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#if tables.length > 0}
  <section class="stack" aria-labelledby="my-games">
    <h2 id="my-games">My games</h2>
    <ul class="tables tiles">
      {#each shown as table (table.id)}
        {const box = $derived(boxOf(table.game, hosted))}
        <li class={['panel beside', table.standing]}>
          <a href="/t/{table.id}">
            <span class="lid">
              {#if box}<Cover {box} />{/if}
            </span>
            <span class="title">
              <b>{box?.name}</b> <span class="quiet small-print">{variant(table)}</span>
            </span>
            <span class="quiet small-print clipped" data-abridged>
              {table.seats.map((seat) => isolated(seat.name ?? 'free seat')).join(', ')}
            </span>
            <span class="status small-print clipped" data-abridged>{status(table)}</span>
          </a>
          {#if isOver(table)}
            <div class="after">
              <a class="button plain" href="/t/{table.id}/replay" aria-label="Replay" title="Replay">
                <Icon name="play" />
              </a>
              <IconButton
                icon="close"
                label="Remove from my games"
                title="Remove"
                onclick={() => forget(table.id)}
              />
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if shown.length < tables.length}
      <button class="button" onclick={() => (all = true)}>Show all {tables.length}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 8px;
  }
  h2 {
    font-size: 19px;
  }
  .tables {
    --least: min(100%, 350px);
    gap: 10px;
  }
  li {
    padding-right: 4px;
  }
  li > a {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 10px;
    align-items: center;
    min-width: 0;
    padding: 8px 4px 8px 8px;
    color: inherit;
    text-decoration: none;
  }
  .lid {
    grid-row: span 3;
    width: 96px;
    height: 58px;
    overflow: hidden;
    border-radius: 8px;
  }
  .title {
    line-height: 1.15;
  }
  .title span {
    display: inline-block;
  }
  .after {
    display: grid;
  }
  .yours {
    border-color: var(--accent);
  }
  :is(.yours, .away) .status {
    color: var(--accent);
    font-weight: 650;
  }
</style>
