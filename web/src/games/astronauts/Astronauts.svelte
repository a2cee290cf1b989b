<script lang="ts">
  import { untrack } from 'svelte';
  import type { Content } from '../../generated/astronauts';
  import Hand from '../../parts/Hand.svelte';
  import Tabletop from '../../parts/Tabletop.svelte';
  import Board from './Board.svelte';
  import { Controls } from './controls.svelte';
  import Dialogs from './Dialogs.svelte';
  import Face from './Face.svelte';
  import { showFlights } from './flights';
  import { showMoment } from './moments';
  import { Pack, providePack } from './pack';
  import { promptOf } from './prompt';
  import Rules from './Rules.svelte';
  import { lineOf } from './story';
  import type { AstronautsTable } from './types';

  let { table, content }: { table: AstronautsTable; content: Content } = $props();

  // The page makes a new component for a new table.
  const controls = untrack(() => new Controls(table, providePack(new Pack(content))));

  function showResults(): void {
    controls.selection.clear();
    controls.dialog = { is: 'results' };
  }
</script>

<Tabletop
  {table}
  progress="Round {table.view.round}"
  lineOf={(event) => lineOf(event, controls.voice, controls.pack)}
  promptOf={(autoMs) => promptOf(controls, autoMs)}
  onevent={(event) => {
    showFlights(event, table.body.seat, controls.pack);
    showMoment(event, controls.pack);
  }}
  onover={showResults}
>
  {#snippet rules()}<Rules />{/snippet}
  {#snippet board()}<Board {controls} />{/snippet}
  {#snippet dock()}
    {#if table.view.own && !table.body.over}
      <Hand cards={controls.hand} least={56} cue={controls.cue}>
        {#snippet card(thing)}<Face {...controls.faceOf(thing)} />{/snippet}
      </Hand>
    {/if}
  {/snippet}
</Tabletop>

<Dialogs {controls} />
