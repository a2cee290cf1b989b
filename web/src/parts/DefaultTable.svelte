<!-- A whole table for a card game, made of the shared parts. The game only says what lies where. -->
<script lang="ts" generics="G extends GameTypes">
  import { untrack, type Snippet } from 'svelte';
  import { copiesOf } from '../lib/copies';
  import { land } from '../lib/motion';
  import type { TapRules } from '../lib/selection';
  import { Selection } from '../lib/selection.svelte';
  import { say, type Line, type Undid } from '../lib/story';
  import type { GameTypes, Table } from '../lib/table.svelte';
  import { Voice } from '../lib/voice';
  import Card from './Card.svelte';
  import { buttonMoves, fitPrompt, promptWords } from './default-table';
  import type { Face, Pile as PileOfCards, Player, Row, Spot } from './default-table';
  import Dialog from './Dialog.svelte';
  import Hand from './Hand.svelte';
  import Icon from './Icon.svelte';
  import Pile from './Pile.svelte';
  import PlayerPanel from './PlayerPanel.svelte';
  import type { Prompt } from './Prompt.svelte';
  import type { ScoreItem } from './ScoreBars.svelte';
  import Scores from './Scores.svelte';
  import Tabletop from './Tabletop.svelte';

  interface Props {
    table: Table<G>;
    /** Where the game stands, such as its round. */
    progress?: string;
    /** What the viewer must do when it is their turn. */
    task?: string;
    face?: (card: string) => Face;
    hand?: string[];
    player?: (seat: number) => Player;
    rows?: Row[];
    piles?: PileOfCards[];
    /** Which taps make which move. A move that no taps make is offered as a button. */
    taps?: TapRules<G['action'], Spot>;
    /** An event as a line of the log. */
    lineOf: (event: G['event'], voice: Voice) => Line;
    /** Hears each event as it happens, for example to send cards flying. */
    onevent?: (event: G['event'] | Undid) => void;
    /** Where the points came from, for the scores and the end screen. */
    scoreItems?: ScoreItem[];
    rules: Snippet;
    /** Anything else that belongs on the board. */
    children?: Snippet;
  }

  let {
    table,
    progress = '',
    task = 'Choose a move.',
    face = (name) => ({ name, kind: 'Card', about: name, colour: '#9fb4ff', icon: 'cards' }),
    hand,
    player,
    rows = [],
    piles = [],
    taps = { spell: () => [] },
    lineOf,
    onevent,
    scoreItems,
    rules,
    children,
  }: Props = $props();

  const { seat: viewer, seats, due, over, scores } = $derived(table.body);
  // The page makes a new component for a new table.
  const voice = untrack(() => new Voice(viewer, table.name));
  // Unless the game says otherwise, a tap only chooses, so that a card can be read before it is played.
  const selection = untrack(
    () => new Selection(table, { playsAtOnce: () => false, isReadable: (spot) => 'card' in spot, ...taps }),
  );

  let openPile = $state.raw<Row>();
  let showsScores = $state(false);

  const moves = $derived(buttonMoves(selection));
  const movesFitPrompt = $derived(fitPrompt(moves.map(({ label }) => label)));

  function promptOf(): Prompt {
    const chosen = selection.chosen.at(-1);
    const plays = moves.map((move) => ({
      label: move.label,
      primary: true,
      press: () => selection.play(move),
    }));
    return {
      words: promptWords(selection, voice, task),
      aside: selection.whyNot,
      about: chosen && 'card' in chosen ? face(chosen.card).about : undefined,
      buttons: [
        ...(chosen ? [{ label: 'Back', press: selection.back }] : []),
        ...(movesFitPrompt ? plays : []),
        ...(over ? [{ label: 'Results', primary: true, press: () => (showsScores = true) }] : []),
      ],
    };
  }

  function lineOfAny(event: unknown): Line {
    const { is, seat } = { ...(event as Undid) };
    return is === 'undid' ? { words: say`${voice.Who(seat)} took a move back.` } : lineOf(event, voice);
  }

  const spotsOf = (cards: string[], area: string | number) =>
    copiesOf(cards).map(({ id, key }) => ({ card: id, area, key }));

  function tapPile(pile: PileOfCards): void {
    if (!selection.tap({ pile: pile.name }) && 'cards' in pile) openPile = pile;
  }
</script>

{#snippet card(spot: Spot & { card: string }, tappable = true)}
  {const { icon, foot: footWords, ...rest } = $derived(face(spot.card))}
  <Card
    {...rest}
    emblem={icon}
    {...selection.marks(spot)}
    onclick={tappable ? () => selection.tap(spot) : undefined}
  >
    {#snippet art()}<Icon name={icon} size="100%" />{/snippet}
    {#snippet foot()}{footWords}{/snippet}
  </Card>
{/snippet}

{#snippet spread({ name, cards }: Row, area: string | number, tappable = true)}
  <ul class="row" aria-label={name}>
    {#each spotsOf(cards, area) as spot (spot.key)}
      <li in:land>{@render card(spot, tappable)}</li>
    {:else}
      <li class="slot"><span class="unseen">No cards</span></li>
    {/each}
  </ul>
{/snippet}

<Tabletop
  {table}
  {onevent}
  {progress}
  {rules}
  {promptOf}
  lineOf={lineOfAny}
  onover={() => (showsScores = true)}
>
  {#snippet board()}
    <div class="layout stack">
      <div class="seats">
        {#each seats.keys() as seat (seat)}
          {const { inPlay, handSize, note } = $derived({ ...player?.(seat) })}
          <PlayerPanel
            {table}
            {seat}
            current={due.includes(seat)}
            bare={!inPlay && !note}
            {...selection.marks({ seat })}
            onclick={() => selection.tap({ seat }) || (showsScores = true)}
          >
            {#snippet facts()}
              {#if handSize !== undefined}<Icon name="cards" />
                {handSize}<span class="unseen"> in hand</span>{/if}
            {/snippet}
            <div class="row">
              {#if inPlay}{@render spread(
                  { name: `In front of ${table.name(seat)}`, cards: inPlay },
                  seat,
                )}{/if}
              {#if note}<b class="note" in:land>{note}</b>{/if}
            </div>
          </PlayerPanel>
        {/each}
      </div>
      <div class="middle row">
        {#each piles as pile (pile.name)}
          {const { name } = $derived(pile)}
          {const top = $derived('cards' in pile ? pile.cards.at(-1) : undefined)}
          {const count = $derived('cards' in pile ? pile.cards.length : pile.count)}
          <Pile
            {name}
            {count}
            anchor={name}
            top={top ? face(top) : undefined}
            lit={selection.isLit({ pile: name })}
            onclick={() => tapPile(pile)}
          />
        {/each}
        {#each rows as row (row.name)}
          <div class="field" style:gap="10px">
            <span class="quiet small-print">{row.name}</span>{@render spread(row, row.name)}
          </div>
        {/each}
      </div>
      {@render children?.()}
    </div>
  {/snippet}
  {#snippet dock()}
    {#if !movesFitPrompt && table.live}
      <div class="moves row" role="group" aria-label="Your moves">
        {#each moves as move (move.move)}
          <button class="button" onclick={() => selection.play(move)}>{move.label}</button>
        {/each}
      </div>
    {/if}
    {#if hand && viewer !== null && !over}<Hand cards={spotsOf(hand, 'hand')} {card} />{/if}
  {/snippet}
</Tabletop>

{#if showsScores}
  {const total = $derived([{ name: 'The game', colour: 'var(--sky)', points: scores }])}
  <Scores {table} items={scoreItems ?? total} byPoints={!!scoreItems} onclose={() => (showsScores = false)} />
{:else if openPile}
  <Dialog title={openPile.name} onclose={() => (openPile = undefined)}>
    {@render spread(openPile, openPile.name, false)}
  </Dialog>
{/if}

<style>
  .layout {
    align-content: center;
    min-height: 100%;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
    gap: clamp(4px, 0.8vw, 12px);
  }
  li {
    width: clamp(60px, min(9dvh, 14vw) + 2vw, 124px);
  }
  .slot {
    aspect-ratio: 5 / 6.8;
    border: 1px dashed var(--line);
    border-radius: 8px;
  }
  .note {
    color: var(--accent);
  }
  .middle {
    gap: 8px 24px;
    justify-content: center;
  }
  .moves {
    justify-content: center;
    max-height: 26dvh;
    padding: 8px;
    overflow-y: auto;
  }
</style>
