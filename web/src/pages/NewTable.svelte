<script lang="ts">
  import { boxOf } from '../games/shelf';
  import { bots, games, messageOf } from '../lib/api';
  import Page from './Page.svelte';
  import TableForm from './TableForm.svelte';
  import Trouble from './Trouble.svelte';

  let { game, friends }: { game: string; friends: boolean } = $props();

  const box = $derived(boxOf(game));
</script>

{#await Promise.all([games(), bots()]) then [known, botNames]}
  {const info = $derived(known.find(({ id }) => id === game))}
  {#if info && box}
    <Page title="A new table of {info.name}" {box}><TableForm {info} {friends} bots={botNames} /></Page>
  {:else}
    <Trouble message="This game cannot be played here." />
  {/if}
{:catch error}
  <Trouble message={messageOf(error)} />
{/await}
