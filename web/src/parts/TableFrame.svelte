<!-- The layout of every table: a bar, the board, the log, and a dock for the prompt and the hand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Line } from '../lib/story';
  import type { Table } from '../lib/table.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import Log from './Log.svelte';
  import Logo from './Logo.svelte';
  import Sentence from './Sentence.svelte';
  import TableSettings from './TableSettings.svelte';

  interface Props {
    table: Table;
    title: string;
    /** Where the game stands, such as its round. */
    progress: string;
    lines: Line[];
    rules: Snippet;
    board: Snippet;
    dock: Snippet;
    /** Which of the frame's own dialogs is open. */
    reading?: 'rules' | 'log' | 'settings' | null;
  }

  let { table, title, progress, lines, rules, board, dock, reading = $bindable(null) }: Props = $props();

  const wide = new MediaQuery('min-width: 900px');
  const latest = $derived(lines.filter((line) => !line.heading).slice(-2));
  const close = () => (reading = null);
</script>

<div class="frame">
  <header>
    <Logo named={false} />
    <h1>{title}</h1>
    {#if table.online}
      <span class="progress quiet">{progress}{table.body.seat === null ? ' · watching' : ''}</span>
    {:else}
      <span class="progress alarm" role="alert"><Icon name="warning" /> Offline. Reconnecting…</span>
    {/if}
    <button class="button plain" onclick={() => (reading = 'rules')}>
      <Icon name="book" /> <span class={{ unseen: !wide.current }}>Rules</span>
    </button>
    <button class="button plain" onclick={() => (reading = 'settings')}>
      <Icon name="settings" /> <span class={{ unseen: !wide.current }}>Settings</span>
    </button>
  </header>

  <main>
    <div class="board">{@render board()}</div>
    {#if wide.current}
      <div class="log panel"><Log {lines} /></div>
    {:else}
      <button class="latest" onclick={() => (reading = 'log')}>
        <span class="unseen">Open the log.</span>
        <span class="lines" aria-live="polite">
          {#each latest as line, n (n)}
            <span class={{ flagged: line.flagged }}><Sentence words={line.words} /></span>
          {/each}
        </span>
        <Icon name="log" size="18px" />
      </button>
    {/if}
    <div class="dock">{@render dock()}</div>
  </main>
</div>

{#if reading === 'rules'}
  <Dialog title="How to play {title}" onclose={close}>{@render rules()}</Dialog>
{:else if reading === 'log'}
  <Dialog title="Log" onclose={close}><div class="sheet"><Log {lines} /></div></Dialog>
{:else if reading === 'settings'}
  <Dialog title="Settings" onclose={close}><TableSettings {table} /></Dialog>
{/if}

<style>
  .frame {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    min-height: 600px;
    overflow: hidden;
  }
  header {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 0 4px;
  }
  h1 {
    font-size: 18px;
  }
  .progress {
    flex: 1;
    padding-left: 6px;
    font-size: 14px;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
  .board {
    position: relative;
    padding: 0 8px 4px;
    overflow: hidden auto;
    scrollbar-color: var(--line) transparent;
  }
  .latest {
    display: flex;
    gap: 8px;
    align-items: center;
    height: 40px;
    padding: 0 10px;
    color: var(--quiet);
    font-size: 13px;
    line-height: 1.25;
    text-align: left;
  }
  .lines {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .lines span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .flagged {
    color: var(--ink);
    background: #4a2238;
  }
  .dock {
    background: #0d1326f2;
  }
  .sheet {
    height: 70dvh;
  }
  @media (min-width: 900px) {
    header {
      padding: 4px 12px;
    }
    h1 {
      font-size: 21px;
    }
    main {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) clamp(260px, 23vw, 380px);
    }
    .board {
      padding: 0 12px 10px 16px;
    }
    .log {
      min-height: 0;
      margin: 0 16px 10px 0;
      padding: 6px 6px 10px 12px;
      background: #151c34d9;
    }
    .dock {
      grid-column: span 2;
    }
  }
</style>
