<script lang="ts">
  import type { Box } from '../games/shelf';
  import { messageOf } from '../lib/api';
  import { sitDown, spareName } from '../lib/sitting';
  import { counted } from '../lib/story';
  import type { Table } from '../lib/table.svelte';
  import Avatar from '../parts/Avatar.svelte';
  import Invitation from '../parts/Invitation.svelte';
  import NameField from './NameField.svelte';
  import Page from './Page.svelte';

  let { table, box, onseated }: { table: Table; box: Box; onseated: () => void } = $props();
  let sitting = $state(false);
  let failure = $state('');

  const { seat, seats, invite } = $derived(table.body);
  const free = $derived(seats.filter(({ name }) => name === null).length);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    sitting = true;
    try {
      await sitDown(table.body);
      onseated();
    } catch (error) {
      failure = messageOf(error);
      sitting = false;
    }
  }
</script>

<Page
  title={seat === null ? `Join a game of ${box.name}` : `Waiting for ${counted(free, 'more player')}`}
  {box}
>
  {#if seat === null}
    <p>{box.blurb}</p>
    <form class="stack" onsubmit={join}>
      <NameField placeholder={spareName(table.body)} />
      {#if failure}<p class="alarm" role="alert">{failure}</p>{/if}
      <button class="button primary" disabled={sitting}>Take a seat</button>
    </form>
  {:else}
    <Invitation {invite} label="Send your friends this link" />
  {/if}
  <ul class="stack">
    {#each seats as info, n (n)}
      <li class="row">
        <Avatar seat={n} {info} />
        <span class={{ quiet: info.name === null }}>{info.name ?? 'Free seat'}</span>
        <span class="quiet">{n === seat ? 'you' : info.bot ? `${info.bot} bot` : ''}</span>
      </li>
    {/each}
  </ul>
  <p class={table.online ? 'quiet' : 'alarm'} role="status">
    {table.online ? 'The game starts as soon as every seat is taken.' : 'Offline. Reconnecting…'}
  </p>
</Page>
