// What the player has chosen on the table, and what a tap on each thing does.

import type { Action, Aim, Preview } from '../../generated/exoplanet';
import { fits, isSame } from '../../lib/selection';
import { Selection } from '../../lib/selection.svelte';
import type { Legal } from '../../lib/table.svelte';
import type { Marks } from '../../parts/Card.svelte';
import { shortTurn } from './history';
import type { Pack } from './pack';
import { questionOf } from './questions';
import { Sketch, thingsOf, type Marked } from './sketch';
import { isUseful, nameOf, playsAtOnce, spell, type Held, type Spot, type Thing } from './spots';
import { Voice } from './story';
import type { ExoplanetTable, Move } from './types';

/** Nearly every card can be given or spent on a supply, so lighting those would hide the ones that can be deployed. */
const isSuggested = ({ is }: Action): boolean => is !== 'give' && is !== 'generate';

/** The server takes two gestures a second at most. */
const LINGER_MS = 600;

export class Controls {
  readonly voice: Voice;
  readonly selection: Selection<Action, Spot>;
  /** What is left of the coach's line. */
  readonly sketch: Sketch;
  dialog = $state<'characters' | 'discards' | 'events' | 'planet' | 'ending' | null>(null);
  #pointing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly table: ExoplanetTable,
    readonly pack: Pack,
  ) {
    this.voice = new Voice(pack, table);
    this.selection = new Selection<Action, Spot>(table, {
      spell: (action) => spell(action, this.acting),
      // The first tap on a module only reads it.
      playsAtOnce: (action) => action.is !== 'move' && playsAtOnce(action, table.view.choice),
      isSuggested,
      isOpen: (action) => this.#isOpen(action),
      isReadable: (spot) => spot.is !== 'space',
      // While one move is shown, a tap on anything else is a look, and no fault.
      question: (spot, chosen) => (this.isGuided ? null : questionOf(this, spot, chosen)),
    });
    this.sketch = $derived(
      new Sketch(
        table.pencilled.filter(({ when }) => when !== 'past'),
        table.body.seat,
      ),
    );
  }

  /** A lesson or the coach leaves one move at most. */
  get isGuided(): boolean {
    return this.table.advised !== undefined || this.table.guide.isReading;
  }

  /** There are other people to see it. */
  get canPoint(): boolean {
    const { live, alone, body } = this.table;
    return live && !alone && body.seat !== null && !body.over;
  }

  /** The member whose decision it is. */
  get acting(): number {
    return this.table.view.choice?.member ?? this.table.view.current;
  }

  /** The viewer's member whose hand is in the dock: the one who acts, or else the next to. */
  get own(): number | undefined {
    const { crew } = this.table.view;
    return crew.map((_, n) => (this.acting + n) % crew.length).find(this.voice.isMine);
  }

  /** The actions with which this turn began, if mending came too late to give it what the track shows. */
  get shortTurn(): number | undefined {
    return shortTurn(this.table.events, this.table.view, this.pack.content.actions);
  }

  /** The spot with which the choice began. */
  get first(): Spot | undefined {
    return this.selection.chosen[0];
  }

  /** The move that the taps have made, if it waits for the Confirm button. A card and an ability have their own. */
  get confirming(): Move | undefined {
    const { chosen, spelled } = this.selection;
    const [move, another] = spelled;
    const isAimed = chosen.length > 1 || this.first?.is === 'module';
    return move && !another && isAimed && !playsAtOnce(move.action, this.table.view.choice)
      ? move
      : undefined;
  }

  /** What the choice so far would do to the gauges. */
  get preview(): Preview | null {
    const { first, table } = this;
    const { moves, offered } = this.selection;
    const only = (moves: Move[]) => (moves.length === 1 ? moves[0] : undefined);
    const isHere = first?.is === 'module' && first.site === table.view.crew[this.acting]?.at;
    const move =
      (table.cue ? undefined : table.advised) ??
      this.confirming ??
      moves.find(({ action }) => action.is === 'deploy') ??
      (first?.is === 'card' || first?.is === 'use' ? only(this.usesOf(first.card)) : undefined) ??
      (isHere ? only([...offered({ is: 'repair' }), ...offered({ is: 'switch' })]) : undefined) ??
      offered({ is: 'discard' })[0];
    return move?.action.preview ?? null;
  }

  /** The ways to use a card, or with none the special ability. */
  usesOf(card: string | null): Legal<Action & { aim: Aim }>[] {
    const { offered } = this.selection;
    return card === null ? offered({ is: 'ability' }) : offered({ is: 'use', card });
  }

  /** Uses a card, or with none the special ability, or starts to look for its target. */
  use(card: string | null): void {
    const { selection } = this;
    const [move] = this.usesOf(card);
    if (move?.action.aim.at === 'nothing' && card !== null) return void selection.play(move);
    // The player's own pawn is the one to be ferried, until another is tapped.
    const use: Spot = { is: 'use', card };
    const pawn: Spot = { is: 'member', member: this.own ?? this.acting };
    selection.choose(use, ...(selection.movesWith(use, pawn).length > 0 ? [pawn] : []));
    if (move?.action.aim.at === 'discarded') this.dialog = 'discards';
  }

  tap(thing: Thing): void {
    const { selection, table } = this;
    const name = nameOf(thing);
    if (thing.is === 'discarded') this.dialog = null;
    this.#catchUp(thing);
    if (this.first?.is === 'point' && name !== null) {
      void table.point(name);
      selection.clear();
    } else if (selection.isChosen(thing)) this.#tapAgain(thing);
    else if (this.#abilitiesAt(thing).length > 0) this.use(null);
    else if (!selection.tap(thing)) table.tell('Choose a Module from your hand first.');
    else if (name !== null && thing.is === 'card' && !this.voice.isMine(thing.member)) this.#pointSoon(name);
  }

  /** Talk at this table is about each other's cards, so whoever stops to read one points at it too. */
  #pointSoon(name: string): void {
    const { first, table } = this;
    clearTimeout(this.#pointing);
    if (this.canPoint)
      this.#pointing = setTimeout(() => this.first === first && table.point(name), LINGER_MS);
  }

  marksOf(thing: Thing): Marks {
    const marks = { ...this.#plainMarksOf(thing), pencil: this.sketch.numbersAt(thing) };
    if (this.isAdvised(thing)) return { ...marks, lit: true, dimmed: false };
    // Of two copies, the advice means one.
    return this.table.advised && thing.is === 'card' ? { ...marks, lit: false } : marks;
  }

  /** A hint lights all that its move touches at once. A lesson lights the first thing, to teach the taps in order. */
  isAdvised(thing: Marked): boolean {
    const { advised, cue, view, body } = this.table;
    if (!advised || (thing.is === 'card' && thing.copy > 0)) return false;
    const things = thingsOf({ action: advised.action, view }, body.seat);
    const first = this.first?.is === 'use' ? [] : things.slice(0, 1);
    return (cue ? first : things).some((pattern) => fits(pattern, thing));
  }

  /** The target of a hint can be tapped at once. This makes the taps that would have come before it. */
  #catchUp(thing: Thing): void {
    const { advised, cue } = this.table;
    const [taps = []] = advised && !cue ? spell(advised.action, this.acting) : [];
    if (taps.length < 2 || !fits(taps.at(-1), thing) || this.selection.isChosen(thing)) return;
    const earlier = taps.slice(0, -1).map((tap) => (tap.is === 'card' ? { ...tap, copy: 0 } : tap));
    this.selection.choose(...(earlier as Spot[]));
  }

  #plainMarksOf(thing: Thing): Marks {
    const { selection, first } = this;
    const chosen = this.#isLast(thing);
    if (first?.is === 'point') return { lit: nameOf(thing) !== null };
    if (thing.is === 'card') {
      if (first?.is === 'use' && !this.confirming) return {};
      const lit = this.isPlayable(thing);
      const isPaying = thing.member === this.acting && selection.offered({ is: 'discard' }).length > 0;
      return { lit, chosen, dimmed: isPaying && !lit };
    }
    const isTarget = selection.movesAt(thing).length > 0 || (chosen && this.confirming !== undefined);
    return { lit: isTarget || this.#abilitiesAt(thing).some(isUseful), chosen };
  }

  /** The props of a thing that can be tapped. */
  propsOf = (thing: Thing) => ({ ...this.marksOf(thing), onclick: () => this.tap(thing) });

  #isLast = (thing: Thing): boolean => isSame(this.selection.chosen.at(-1), thing);

  /** A second tap puts the whole choice down, or makes the move of a thing that the first tap only read. */
  #tapAgain(thing: Thing): void {
    const { selection } = this;
    const [move, another] = selection.spelled;
    if (!this.#isLast(thing)) selection.choose(thing);
    else if (move && !another && playsAtOnce(move.action, this.table.view.choice)) void selection.play(move);
    // The pawn that is to be ferried stays chosen.
    else if (this.first?.is !== 'use' || thing.is !== 'member') selection.clear();
  }

  /** A tap that misses its target must not turn into another move, such as walking to that module. */
  #isOpen(action: Action): boolean {
    const { first } = this;
    if (first?.is === 'point') return false;
    if (this.table.advised) return true;
    if (this.confirming) return action.is === 'place';
    if (first?.is === 'use') return 'aim' in action;
    return action.is !== 'move' || first?.is !== 'card' || first.member !== this.acting;
  }

  isPlayable(held: Held): boolean {
    const isUsable = this.voice.isMine(held.member) && this.usesOf(held.card).some(isUseful);
    return isUsable || this.selection.movesWith(held).some(({ action }) => isSuggested(action));
  }

  /** Unless another choice is under way, a tap on the acting member begins their special ability. */
  #abilitiesAt = (thing: Thing): Move[] => {
    const isFree = !this.first || this.first.is === 'member';
    return isFree && thing.is === 'member' && thing.member === this.acting ? this.usesOf(null) : [];
  };
}
