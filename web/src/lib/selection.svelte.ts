// What a player has chosen so far at a table. `selection.ts` explains spots and spellings, and decides what a tap does.

import {
  extended,
  fits,
  isSame,
  likeliest,
  movesLeft,
  movesSpelled,
  openSpellings,
  outcomeOf,
  spellingsOf,
  type Pattern,
  type Spelling,
  type TapRules,
} from './selection';
import type { Legal, Table } from './table.svelte';

type TableOf<Action> = Table<{ view: unknown; event: unknown; action: Action }>;

export class Selection<Action, Spot> {
  /** The spots that have been tapped, in order. */
  chosen: Spot[];
  #answer = $state.raw<{ chosen: Spot[]; rule: string | null }>();
  readonly #spellings: Spelling<Legal<Action>, Spot>[];
  readonly #open: Spelling<Legal<Action>, Spot>[];

  /**
   * The choice is dropped whenever `scene` gives another value. By default that is at each step at which the player
   * must act, so a card can be read in peace while others play.
   */
  constructor(
    readonly table: Pick<
      TableOf<Action>,
      'body' | 'legal' | 'advised' | 'pencilled' | 'mustAct' | 'play' | 'explain' | 'tell'
    >,
    readonly rules: TapRules<Action, Spot>,
    scene = (): string | number | null =>
      table.mustAct ? `${table.body.step} ${table.advised?.move}` : null,
  ) {
    const current = $derived(scene());
    this.chosen = $derived.by(() => {
      void current;
      return [];
    });
    this.#spellings = $derived(spellingsOf(rules, table.legal));
    this.#open = $derived(openSpellings(rules, this.#spellings, this.chosen));
  }

  /** The moves that the choice can still become. There are none until something is chosen. */
  get moves(): Legal<Action>[] {
    return this.chosen.length > 0 ? this.movesWith(...this.chosen) : [];
  }

  /** The moves that need no more taps, and wait for a button each. */
  get spelled(): Legal<Action>[] {
    return movesSpelled(this.#spellings, this.chosen);
  }

  /** The move to preview and to confirm: the only one left, or the only suggested one. */
  get move(): Legal<Action> | undefined {
    const [only, another] = likeliest(this.rules, this.moves);
    return another ? undefined : only;
  }

  /** The rule that keeps the chosen spot from being used, once the server has named it. */
  get whyNot(): string | undefined {
    return this.#answer?.chosen === this.chosen ? (this.#answer.rule ?? undefined) : undefined;
  }

  /** The offered moves whose action has these fields: `offered({ is: 'end' })`. */
  offered = <const Fields extends Pattern<Action>>(fields: Fields): Legal<Action & Fields>[] =>
    this.table.legal.filter((move): move is Legal<Action & Fields> => fits(fields, move.action));

  /** A prompt's button for the first offered move with these fields: a list of one, or of none. */
  button<const Look extends object>(label: string, fields: Pattern<Action>, look: Look = {} as Look) {
    const [offer] = this.offered(fields);
    return offer ? [{ label, press: () => this.play(offer), ...look }] : [];
  }

  /** The moves that begin with these taps, whatever is chosen now. */
  movesWith = (...spots: Spot[]): Legal<Action>[] => movesLeft(this.#spellings, spots);

  /** The moves that a tap on the spot would leave, be it the next tap or a change of mind. */
  movesAt = (spot: Spot): Legal<Action>[] => {
    const longer = extended(this.#open, this.chosen, spot);
    return longer ? movesLeft(this.#open, longer) : [];
  };

  isLit = (spot: Spot): boolean =>
    this.movesAt(spot).some(({ action }) => this.rules.isSuggested?.(action) ?? true);

  isChosen = (spot: Spot): boolean => this.chosen.some((other) => isSame(other, spot));

  /** The numbers of the moves still to come in the coach's line that tap this spot, such as "2" or "1, 3". */
  pencilAt = (spot: Spot): string | undefined => {
    const { pencilled } = this.table;
    const taps = ({ action }: Legal<Action>) =>
      this.rules
        .spell(action)
        .flat()
        .some((tap) => fits(tap, spot));
    const here = pencilled.filter((move) => move.when !== 'past' && taps(move));
    return here.length > 0 && pencilled.length > 1 ? here.map(({ number }) => number).join(', ') : undefined;
  };

  marks = (spot: Spot): { lit: boolean; chosen: boolean; pencil?: string } => ({
    lit: this.isLit(spot),
    chosen: this.isChosen(spot),
    pencil: this.pencilAt(spot),
  });

  /** Returns false if the tap means nothing to the selection, so that the game can give it another use. */
  tap = (spot: Spot): boolean => {
    const { table } = this;
    const outcome = outcomeOf(this.rules, this.#spellings, this.chosen, spot);
    switch (outcome.is) {
      case 'play':
        void this.play(outcome.move);
        return true;
      case 'choose': {
        const { chosen, question } = outcome;
        this.choose(...chosen);
        if (question !== null && table.mustAct) void this.#askWhyNot(question);
        return true;
      }
      case 'refuse':
        if (table.mustAct) void this.refuse(outcome.question);
        return table.mustAct;
      case 'ignore':
        return false;
    }
  };

  /** Sets the choice, and plays nothing. */
  choose = (...spots: Spot[]): void => {
    this.chosen = spots;
    this.table.tell(null);
  };

  back = (): void => this.choose(...this.chosen.slice(0, -1));

  clear = (): void => this.choose();

  /** Tells the player which rule the move with this text would break. */
  refuse = async (question: string): Promise<void> => this.table.tell(await this.table.explain(question));

  /** Plays an offered move, or a series of moves that the view lists. Resolves to whether all were played. */
  play = async (offer: { move: string } | { moves: string[] } | undefined): Promise<boolean> => {
    if (!offer || !(await this.table.play(...('move' in offer ? [offer.move] : offer.moves)))) return false;
    this.chosen = [];
    return true;
  };

  /** Plays a move for each set of fields, looking for it among those offered by then. Stops if there is none. */
  playEach = async (...series: Pattern<Action>[]): Promise<boolean> => {
    for (const fields of series) {
      // A lesson lights only its own move. The others are sent too, so that the table can say what the lesson wants.
      const offer = this.table.body.legal.find(({ action }) => fits(fields, action));
      if (!(await this.play(offer))) return false;
    }
    return true;
  };

  async #askWhyNot(question: string): Promise<void> {
    const { chosen } = this;
    const rule = await this.table.explain(question);
    if (chosen === this.chosen) this.#answer = { chosen, rule };
  }
}
