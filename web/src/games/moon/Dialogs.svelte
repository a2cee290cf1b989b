<!-- Whatever the player has opened to look at. -->
<script lang="ts">
  import Dialog from '../../parts/Dialog.svelte';
  import EndScreen from '../../parts/EndScreen.svelte';
  import ScoreBars, { contendersOf } from '../../parts/ScoreBars.svelte';
  import Sentence from '../../parts/Sentence.svelte';
  import Astra from './Astra.svelte';
  import Pages from './campaign/Pages.svelte';
  import type { Controls } from './controls.svelte';
  import Launched from './Launched.svelte';
  import Missions from './Missions.svelte';
  import { hasLaunched } from './moments';
  import { itemsOf } from './scores';
  import { endingOf } from './story';
  import ToCome from './ToCome.svelte';

  let { controls }: { controls: Controls } = $props();

  const FINAL_SCORING: Partial<Record<number, string>> = {
    1: 'These are points, which decide only if nobody launches. The count beside a name is the race to lift-off.',
    6: 'Quarters that are not yet evacuated are added when the game ends.',
    8: 'Planets that are still open are added when the game ends.',
  };

  const { table, dialog, racing, voyage } = $derived(controls);
  const { sheets, astra, result, to_come } = $derived(table.view);
  const items = $derived(itemsOf(table.view, racing));
  const contenders = $derived([
    // The table's own scores leave out the viewer's unconfirmed marks.
    ...contendersOf(table).map((player, seat) => ({
      ...player,
      score: sheets[seat]?.score ?? 0,
      wins: result?.winners.includes(seat) ?? false,
    })),
    ...(astra
      ? [{ name: 'ASTRA', bot: 'astra', score: astra.score, wins: result?.astra_wins ?? false }]
      : []),
  ]);
  const launched = $derived(result && hasLaunched(result));
  const onclose = () => (controls.dialog = null);
</script>

{#if voyage}
  <Pages {voyage} adventure={controls.content.title}>
    {#snippet scores()}<ScoreBars {table} {items} {contenders} />{/snippet}
  </Pages>
{/if}
{#if dialog === 'scores' && result && !voyage}
  <EndScreen {table} {items} {contenders} byPoints={!astra && !launched} {onclose}>
    {#if launched}<Launched {controls} {result} />{:else}<p><Sentence words={endingOf(result)} /></p>{/if}
  </EndScreen>
{:else if dialog === 'scores'}
  <Dialog title="Scores" {onclose}>
    <ScoreBars {table} {items} {contenders} />
    <p class="quiet">
      {FINAL_SCORING[controls.content.adventure] ??
        'This is what the sheets would score if the game ended now.'}
    </p>
  </Dialog>
{:else if dialog === 'missions'}
  <Dialog title="Missions" {onclose}>
    <Missions {controls} />
    <p class="quiet">
      Claim a mission at the end of a turn in which you meet it. Its reward drops
      {astra
        ? 'when its Effect card turns up in the second pass'
        : 'after the turn in which it is first claimed'}. The game ends when someone has all three.
    </p>
  </Dialog>
{:else if dialog === 'astra' && astra}
  <Dialog title="Your opponent" {onclose}><Astra {astra} {controls} /></Dialog>
{:else if dialog === 'deck'}
  <Dialog title="Cards to come" {onclose}>
    <ToCome cards={to_come} deck={voyage?.view.deck ?? controls.content.deck} />
  </Dialog>
{/if}
