<!-- What is said at the table, with the newest line at the bottom. -->
<script lang="ts">
  import { wordsOf } from '../lib/remarks';
  import type { Table } from '../lib/table.svelte';

  let { table }: { table: Table } = $props();
  let draft = $state('');
  let failure = $state<string | null>(null);

  const { company } = $derived(table);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    if (text === '') return;
    draft = '';
    failure = await company.say(text);
    if (failure !== null) draft ||= text;
  }

  $effect(() => {
    company.seen = Math.max(company.lines.length, table.body.chat);
  });
</script>

<section aria-label="Chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="scroller" tabindex={company.lines.length > 0 ? 0 : undefined}>
    <div class="lines" aria-live="polite">
      {#each company.lines as line, n (n)}
        {const said = $derived(line.remark.is === 'said')}
        <p class={{ quiet: !said }}>
          <b style:color="var(--seat-{line.seat})"><bdi>{line.name}</bdi>{said ? ':' : ''}</b>
          <bdi>{wordsOf(line, table.name)}</bdi>
        </p>
      {/each}
    </div>
  </div>
  {#if failure}<p class="alarm" role="alert">{failure}</p>{/if}
  {#if table.body.seat === null}
    <p class="quiet">Only the players can write in the chat.</p>
  {:else}
    <form onsubmit={send}>
      <input
        type="text"
        maxlength="280"
        autocomplete="off"
        enterkeyhint="send"
        aria-label="Message"
        placeholder="Chat with the table"
        bind:value={draft}
        onkeydown={(event) => event.stopPropagation()}
      />
      <button class="button">Say</button>
    </form>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 6px;
    justify-content: end;
    min-height: 0;
  }
  .scroller {
    display: flex;
    flex-direction: column-reverse;
    overflow: hidden auto;
    outline-offset: -3px;
    scrollbar-color: var(--line) transparent;
  }
  .lines {
    display: grid;
    gap: 3px;
  }
  p {
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 6px;
  }
  input {
    min-height: 40px;
  }
</style>
