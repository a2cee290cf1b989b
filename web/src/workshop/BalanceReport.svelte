<!-- A balance report: its form, its progress and its page. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { GameInfo } from '../generated/api';
  import { download } from '../lib/download';
  import OptionMenus, { defaultsOf } from '../pages/OptionMenus.svelte';
  import Alert from '../parts/Alert.svelte';
  import Icon from '../parts/Icon.svelte';
  import Menu from '../parts/Menu.svelte';
  import { messageOf } from '../transport/transport';
  import { report, type Pack, type Progress, type Report } from './api';
  import { bench } from './bench.svelte';

  type Stage =
    | { is: 'idle' }
    | (Omit<Progress, 'is'> & { is: 'running'; abort: AbortController })
    | { is: 'failed'; message: string }
    | Report;

  const BOTS = {
    novice: 'Novices: quick',
    'skilled:10': 'Skilled: slow',
    'expert:100': 'Experts: very slow',
  };
  const SIZES = [200, 1_000, 5_000, 20_000, 100_000];

  let { info, pack }: { info: GameInfo; pack: Pack } = $props();

  let players = $state(untrack(() => info.min_players));
  let options = $state(untrack(() => defaultsOf(info)));
  let bot = $state('novice');
  let games = $state(5_000);
  let stage = $state.raw<Stage>(bench.work?.report ?? { is: 'idle' });

  const counts = $derived(
    Array.from({ length: info.max_players - info.min_players + 1 }, (_, n) => info.min_players + n),
  );

  const figure = (count: number) => count.toLocaleString('en');
  const save = (text: string, format: string) => download(new Blob([text]), `${info.id}-report.${format}`);

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const abort = new AbortController();
    stage = { is: 'running', played: 0, planned: games, abort };
    try {
      const asked = { game: info.id, players, options, pack, bot, games };
      const done = await report(asked, abort.signal, (news) => (stage = { ...news, is: 'running', abort }));
      stage = done;
      bench.amend({ report: done });
    } catch (error) {
      stage = abort.signal.aborted ? { is: 'idle' } : { is: 'failed', message: messageOf(error) };
    }
  }

  function cancel(): void {
    if (stage.is === 'running') stage.abort.abort();
  }

  onDestroy(cancel);
</script>

<form class="stack" onsubmit={start}>
  <div class="menus tiles">
    <Menu label="Players" choices={counts.map((count) => [count, figure(count)])} bind:value={players} />
    <Menu label="Bots" choices={Object.entries(BOTS)} bind:value={bot} />
    <Menu label="Games" choices={SIZES.map((size) => [size, figure(size)])} bind:value={games} />
  </div>
  <details>
    <summary>Rule options</summary>
    <div class="menus tiles"><OptionMenus specs={info.options} bind:options /></div>
  </details>

  <div class="row">
    {#if stage.is === 'running'}
      <progress aria-label="Games played" value={stage.played} max={stage.planned}></progress>
      <span>{figure(stage.played)} of {figure(stage.planned)} games</span>
      <button type="button" class="button" onclick={cancel}>Cancel</button>
    {:else}
      <button class="button primary">Make the report</button>
    {/if}
    {#if stage.is === 'done'}
      {const { html, csv } = $derived(stage)}
      <button type="button" class="button" onclick={() => save(html, 'html')}>
        <Icon name="download" /> Page
      </button>
      <button type="button" class="button" onclick={() => save(csv, 'csv')}>
        <Icon name="download" /> Figures
      </button>
    {/if}
  </div>
  {#if stage.is === 'running'}
    <p class="quiet">After two minutes, the report is made from the games so far.</p>
  {:else if stage.is === 'failed'}
    <Alert message={stage.message} />
  {:else if stage.is === 'done'}
    <iframe title="Balance report" sandbox="" srcdoc={stage.html}></iframe>
  {/if}
</form>

<style>
  .menus {
    --least: min(100%, 230px);
    gap: 10px;
  }
  summary {
    padding: 4px 0 8px;
  }
  progress {
    flex: 1 1 200px;
    height: 22px;
    accent-color: var(--accent);
  }
  iframe {
    width: 100%;
    height: 85dvh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
</style>
