<!-- A game on the home page, with the ways to start it. -->
<script lang="ts">
  import type { Box } from '../games/shelf';
  import type { NewTable } from '../generated/api';
  import { messageOf, reach } from '../lib/api';
  import { begin } from '../lib/sitting';
  import Icon from '../parts/Icon.svelte';
  import Cover from './Cover.svelte';

  let { box }: { box: Box } = $props();
  let opening = $state(false);
  let failure = $state('');

  const againstBot = async () => ({ game: box.id, seats: ['human', 'novice'] });
  const lesson = async () => (await reach(box.lesson())).default;

  async function open(table: () => Promise<NewTable>): Promise<void> {
    opening = true;
    try {
      await begin(await table());
    } catch (error) {
      [failure, opening] = [messageOf(error), false];
    }
  }
</script>

<article class="panel">
  <div class="lid"><Cover {box} /></div>
  <div class="about">
    <h2>{box.name}</h2>
    <p class="quiet">{box.players} · by {box.makers}</p>
    <p class="blurb">{box.blurb}</p>
    {#if failure}<p class="alarm" role="alert">{failure}</p>{/if}
    <div class="ways">
      <button class="button primary" disabled={opening} onclick={() => open(againstBot)}>
        <Icon name="play" /> Play now
      </button>
      <button class="button" disabled={opening} onclick={() => open(lesson)}>
        <Icon name="bulb" /> Learn to play
      </button>
      <a class="button" href="/new/{box.id}?friends"><Icon name="person" /> Play friends</a>
      <a class="button" href="/new/{box.id}"><Icon name="bot" /> Choose bots</a>
    </div>
  </div>
</article>

<style>
  article {
    display: grid;
    grid-template-rows: 130px 1fr;
    overflow: hidden;
  }
  .about {
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 16px;
  }
  h2 {
    font-size: 26px;
    line-height: 1;
  }
  .quiet {
    font-size: 14px;
  }
  .blurb {
    flex: 1;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin-top: 8px;
  }
  .button {
    min-height: 46px;
    padding: 0 6px;
  }
</style>
