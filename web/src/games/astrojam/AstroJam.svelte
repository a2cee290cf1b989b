<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '../../generated/astrojam';
  import { flyCards, handAnchor } from '../../lib/motion';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import { Pack } from './pack';
  import Cards from './Cards.svelte';
  import { Controls } from './controls.svelte';
  import Modules from './Modules.svelte';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import Dialogs from './Dialogs.svelte';
  import { lineOf } from './story';
  import type { JamTable } from './types';

  let { table, content }: { table: JamTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => new Controls(table, new Pack(content)));
  const { round, last_round, stage } = $derived(table.view);
  const { seat } = $derived(table.body);
</script>

<div class="astrojam">
  <Tabletop
    {table}
    progress={round === 0 ? 'Set-up' : `Round ${round}${last_round ? ' · the last' : ''}`}
    lineOf={(event) => lineOf(event, controls.voice)}
    promptOf={() => promptOf(controls)}
    undo={controls.undo}
    onevent={(event) => {
      if (event.is === 'drew') flyCards('deck', handAnchor(event.seat, seat), event.count);
      if ('card' in event) flyCards(handAnchor(event.seat, seat), 'discards');
    }}
    onover={() => (controls.dialog = 'scores')}
  >
    {#snippet rules()}<Rules {controls} />{/snippet}
    {#snippet board()}<Board {controls} />{/snippet}
    {#snippet dock()}
      {#if stage.is === 'board' || stage.is === 'join'}
        <Modules {controls} />
      {:else if seat !== null && round > 0}
        <Cards {controls} {seat} />
      {/if}
    {/snippet}
  </Tabletop>
  <Dialogs {controls} />
</div>

<style>
  .astrojam {
    background: radial-gradient(70% 60% at 45% 40%, #5a1c5640, transparent);
  }
  /* The prompt keeps room for a card's text, so that the station does not shift under a finger. */
  @media (max-width: 899px) {
    .astrojam :global(.prompt) {
      min-height: 108px;
    }
  }
</style>
