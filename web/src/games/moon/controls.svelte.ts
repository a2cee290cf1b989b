import type { Action, AdventureContent, CardAction, Face, Letter, Mark } from '../../generated/moon';
import { isSame } from '../../lib/selection';
import { Selection } from '../../lib/selection.svelte';
import { listed, plain } from '../../lib/story';
import { same } from './actions';
import type { Voyage } from './campaign/voyage.svelte';
import { cardsOf, isUsed, picksOf, questionOf, tapsOf, type CardPick } from './picks';
import { aboutCard } from './reading';
import type { MoonTable } from './types';
import { Viewpoint } from './viewpoint.svelte';

/** What a tap chooses: a part of a pick, a spot of the sheet by its name, or the place of the card for ASTRA. */
type Tap = CardPick & { at?: string; spare?: number };

/** A move that is made on the sheet. `spends` counts the stored Astronauts that it takes. */
type Target = Partial<Mark> & { at: string; move: string; label: string; spends?: number };

/** What the screen remembers from move to move, until the turn ends. */
interface TurnNotes {
  /** Tells two cards apart that give the same number or action. */
  pick?: CardPick;
  /** The number as an Astronaut changes it. */
  shifted?: number;
}

/** What taps mean at this table. */
export class Controls extends Viewpoint {
  readonly selection: Selection<Action, Tap>;

  #noted = $state.raw<TurnNotes & { turn: number }>({ turn: 0 });

  constructor(
    table: MoonTable,
    readonly content: AdventureContent,
    readonly voyage: Voyage | null,
  ) {
    super(table);
    this.selection = new Selection(
      table,
      { spell: (action) => this.#spell(action), playsAtOnce: () => !this.marksAreFinal },
      // All play at once, so another player's move must not drop the choice.
      () => `${table.view.turn} ${this.stage} ${table.advised?.move}`,
    );
  }

  #spell(action: Action): Tap[][] {
    switch (action.is) {
      case 'take':
        return picksOf(this.table.view, action.combination, action.wild).flatMap((pick) => [
          tapsOf(pick),
          tapsOf(pick, ['action', 'number']),
        ]);
      case 'mark':
        return this.number === undefined || action.mark.what === this.number
          ? [[{ at: action.mark.at }]]
          : [];
      case 'claim':
        return [[{ at: `mission.${action.letter}` }]];
      case 'give':
      case 'refuse':
        return this.cards.flatMap((card, spare) => (same(card, action.card) ? [[{ spare }]] : []));
      default:
        return [];
    }
  }

  /** In The Launch, scores come second to a race, and missions pay in rockets. */
  get racing(): boolean {
    return this.content.adventure === 1;
  }

  /** The virus whose infection is to be placed. */
  get spreading(): string | undefined {
    const { prompt } = this.table.view;
    return prompt?.is === 'mark' ? prompt.virus : undefined;
  }

  get stage() {
    return this.table.view.prompt?.is;
  }

  get cards(): Face[] {
    return cardsOf(this.table.view);
  }

  /** The cards that are being picked, or that were taken this turn. */
  get pick(): CardPick {
    const { view, sending } = this.table;
    const noted = this.#notes.pick;
    if (this.stage === 'pick' && sending && noted) return noted;
    if (this.stage === 'pick')
      return Object.assign(this.#hintsWild ? { wild: true } : {}, ...this.selection.chosen) as CardPick;
    const picks = view.took ? picksOf(view, view.took.combination, view.took.wild) : [];
    const sparing = picks.filter((pick) => this.#spares.some((place) => !isUsed(pick, place)));
    const likely = sparing.length > 0 ? sparing : picks;
    return likely.find((pick) => isSame(pick, noted)) ?? likely[0] ?? {};
  }

  /** The offered ways to read the picked cards, while the player has to choose one. */
  get readings() {
    const { spelled, offered } = this.selection;
    return spelled.length > 1 ? offered({ is: 'take' }).filter((take) => spelled.includes(take)) : [];
  }

  /** The numbers that fit somewhere, rising. Only an Astronaut has more than one. */
  get numbers(): number[] {
    return this.selection
      .offered({ is: 'mark' })
      .flatMap(({ action }) => (typeof action.mark.what === 'number' ? [action.mark.what] : []))
      .filter((number, index, all) => all.indexOf(number) === index)
      .sort((a, b) => a - b);
  }

  /** The number that a tap on the sheet writes. */
  readonly number = $derived.by((): number | undefined => {
    const { prompt } = this.table.view;
    if (prompt?.is !== 'write') return undefined;
    const wanted = this.#notes.shifted ?? Number(prompt.combination.number);
    return this.numbers.toSorted((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
  });

  /** The moves that light a spot of the sheet, each with what it writes there. */
  get targets() {
    return this.selection.movesWith().flatMap(({ action, move, label }): Target[] => {
      if (action.is === 'mark') return [{ move, label, ...action.mark, spends: action.shift?.astronauts }];
      return action.is === 'claim' ? [{ move, label, at: `mission.${action.letter}` }] : [];
    });
  }

  /** A mark that lets the solo draw go on cannot be undone, so a tap only chooses it and a button makes it. */
  get marksAreFinal(): boolean {
    return this.table.view.astra !== null && this.cards.length < 3;
  }

  canSpare = (spare: number): boolean => this.selection.isLit({ spare });

  get #spares(): number[] {
    return [...this.cards.keys()].filter(this.canSpare);
  }

  /** The place of the card that is left for ASTRA, once that is settled. */
  get spare(): number | undefined {
    const { selection, pick } = this;
    const places = this.#spares;
    const chosen = places.find((spare) => selection.isChosen({ spare }));
    if (chosen !== undefined || selection.offered({ is: 'give' }).length > 1) return chosen;
    return places.find((place) => !isUsed(pick, place)) ?? places[0];
  }

  /** Whether an offered move completes this pick, or this part of one. */
  fits = (pick: CardPick): boolean => this.selection.movesWith(...tapsOf(pick)).length > 0;

  /** The pick that a tap on a pile makes. */
  pickAt(place: number): CardPick {
    return this.choosingWild ? { ...this.pick, number: place } : { number: place, action: place };
  }

  get choosingWild(): boolean {
    return this.stage === 'pick' && (this.#hintsWild || this.selection.isChosen({ wild: true }));
  }

  /** The coach's Wild Action is laid out at once. A lesson has its button pressed. */
  get #hintsWild(): boolean {
    const { advised, cue } = this.table;
    return !cue && advised?.action.is === 'take' && advised.action.wild;
  }

  /** No lesson, hint or replay decides what is played. */
  get #isFree(): boolean {
    const { live, advised, guide } = this.table;
    return live && !advised && !guide.isReading;
  }

  tapPile = (place: number): Promise<void> => this.#choose(this.pickAt(place), place);

  /** In a solo game, the two halves of a card are picked apart. */
  async tapHalf(place: number, half: 'number' | 'action'): Promise<void> {
    if (this.canSpare(place)) return this.#select({ spare: place });
    if (this.choosingWild && half === 'number') return this.tapPile(place);
    const other = half === 'number' ? 'action' : 'number';
    const kept = this.pick[other];
    const keeps = typeof kept === 'number' && kept !== place;
    await this.#choose({ [half]: place, [other]: keeps ? kept : undefined }, place);
  }

  tapWild = (action: CardAction): Promise<void> => this.#choose({ ...this.pick, action });

  toggleWild = (): void =>
    this.#select(...tapsOf({ wild: this.choosingWild ? undefined : true, number: this.pick.number }));

  shift = (shifted: number): void => this.#note({ shifted });

  tapMission(letter: Letter): void {
    const [claim] = this.selection.offered({ is: 'claim', letter });
    const isClaimed = claim && this.viewing === this.table.body.seat;
    this.dialog = isClaimed ? null : 'missions';
    if (isClaimed) void this.selection.play(claim);
  }

  tapSpot(at: string, about: string): void {
    const { selection, facingPlay } = this;
    const isLit = facingPlay && selection.isLit({ at });
    if (isLit) selection.tap({ at });
    if (isLit && !this.marksAreFinal) return;
    if (!isLit && this.marksAreFinal) selection.clear();
    const isBarred = !isLit && facingPlay && this.content.spaces.includes(at);
    this.say(
      isBarred && this.stage === 'pick' && this.#isFree ? `Pick a combination first. ${about}` : about,
      at,
    );
    if (isBarred && this.table.live) void this.#refuseSpace(at);
  }

  /** Asks the server why a space cannot be filled as the lit ones can. */
  async #refuseSpace(space: string): Promise<void> {
    const { table } = this;
    const { step } = table.body;
    const lit = this.targets.find(({ at }) => this.content.spaces.includes(at));
    if (!lit) return;
    const others = this.selection.offered({ is: 'mark' }).filter(({ action }) => action.mark.at === space);
    const fitting = plain(listed(others.map(({ action }) => String(action.mark.what))));
    const refusal = await table.explain(lit.move.replace(/\S+$/, space));
    if (refusal && table.body.step === step)
      table.tell(fitting ? `${refusal} ${fitting} would fit.` : refusal);
  }

  get #notes(): TurnNotes {
    return this.#noted.turn === this.table.view.turn ? this.#noted : {};
  }

  #note(change: TurnNotes): void {
    this.#noted = { ...this.#notes, ...change, turn: this.table.view.turn };
    this.hush();
  }

  #select(...taps: Tap[]): void {
    this.hush();
    this.selection.choose(...taps);
  }

  /** `tapped` is the place of the card that was tapped, if one was. */
  async #choose(pick: CardPick, tapped?: number): Promise<void> {
    const { table, stage, selection } = this;
    if (table.sending) return;
    const mayPick = this.#isFree ? stage === 'pick' || stage === 'write' : this.fits(pick);
    if (!mayPick && tapped !== undefined) return this.#read(tapped);
    this.backToPlay();
    // Until the number is written, tapping another card is a change of mind.
    if (stage === 'write' && !(await table.undo())) return;
    const question = questionOf(this.cards, pick);
    if (question && !this.fits(pick)) return selection.refuse(question);
    this.#note({ pick, shifted: undefined });
    const taps = tapsOf(pick);
    const [take, another] = question ? selection.movesWith(...taps) : [];
    if (take && !another) await selection.play(take);
    else selection.choose(...taps);
  }

  /** Reads a card out, and says why it cannot be picked just now. */
  #read(place: number): void {
    const { table, stage } = this;
    const about = aboutCard(table.view, place);
    if (!this.#isFree || !stage) return this.say(about);
    if (stage === 'effect') return this.say(`${about} The Effect card comes first.`);
    this.say(`${about} ${this.cards.length < 3 ? 'Another choice comes first.' : 'Undo to pick again.'}`);
  }
}
