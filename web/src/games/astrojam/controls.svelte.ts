// What the player has chosen on the table, and what a tap on each thing does.

import type { Action, Goal, Piece } from '../../generated/astrojam';
import { copiesOf, type Copy } from '../../lib/copies';
import type { Pattern } from '../../lib/selection';
import { Selection } from '../../lib/selection.svelte';
import { capitalised, plain } from '../../lib/story';
import { OUTSIDE } from './chart';
import type { Pack } from './pack';
import { planOf, type PlanStep } from './plan';
import { Voice } from './story';
import type { Deed, JamTable, Move } from './types';

/** A space of the station, or a card of the hand. */
type Spot = string | Copy;

/** What the player has said since the last move, apart from the chosen spot. */
interface Notes {
  /** The player has asked to end the turn, and is choosing the card to discard. */
  ending?: boolean;
  /** The item that the chosen pawn is to carry or throw. */
  load?: string | null;
  /** Which of the offered joins is shown. */
  berth?: number;
  /** What a tapped thing says of itself. */
  about?: string;
  /** The room whose objective the player has singled out. */
  pinned?: string;
}

/** Whether a deed cannot be undone, and so is confirmed first. */
export const isFinal = ({ points, draws }: Deed['action']): boolean =>
  points !== null || draws.some((cards) => cards > 0);

export class Controls {
  readonly voice: Voice;
  readonly hand: Copy[];
  /** The coach's line, a card at a time. */
  readonly plan: PlanStep[];
  readonly selection: Selection<Action, Spot>;
  notes: Notes;
  hovered = $state<string | null>(null);
  dialog = $state<'scores' | 'discards' | null>(null);
  /** The copy of a card that was last tapped, so that it is the one to rise. */
  #tapped = $state<string | null>(null);

  constructor(
    readonly table: JamTable,
    readonly pack: Pack,
  ) {
    this.voice = new Voice(pack, table);
    this.hand = $derived(copiesOf(table.view.players[table.body.seat ?? -1]?.known ?? []));
    this.plan = $derived(planOf(table.pencilled));
    // A thing can be read in peace while others play.
    const scene = $derived(table.mustAct && `${table.body.step} ${table.advised?.move} ${table.coach.place}`);
    const page = $derived(table.guide.page?.text);
    this.notes = $derived.by(() => {
      void [scene, page];
      return {};
    });
    this.selection = new Selection<Action, Spot>(table, {
      spell: (action) => this.#spell(action),
      playsAtOnce: (action) =>
        action.is !== 'deed' || !table.live || !(isFinal(action) || action.idle || action.verb === 'send'),
      isReadable: (spot) => typeof spot !== 'string',
      question: (spot) => this.#question(spot),
    });
  }

  note = (change: Notes): void => void (this.notes = { ...this.notes, ...change });

  get stage() {
    return this.table.view.stage;
  }

  get isJoining(): boolean {
    return this.stage.is === 'board' || this.stage.is === 'join';
  }

  /** A lesson, a hint or a replay leads. A tap on anything but its move only reads that thing. */
  get isLed(): boolean {
    const { advised, guide, live } = this.table;
    return advised !== undefined || guide.isReading || !live;
  }

  /** A tap on a card chooses it for discarding, not for playing. */
  get discarding(): boolean {
    const { table, notes, stage } = this;
    const isEnding = table.advised ? table.advised.action.is === 'end' : notes.ending;
    return table.mustAct && (isEnding || stage.is === 'draw' || stage.is === 'overflow');
  }

  /** The objective to point out: the player's own pick, that of the item in hand, or one whose item a lesson names. */
  get focus(): Goal | undefined {
    const { view, guide } = this.table;
    const { load } = this;
    const goals = view.objectives.map(({ goal }) => goal);
    return (
      goals.find(({ destination }) => destination === this.notes.pinned) ??
      goals.find(({ task }) => task === load) ??
      goals.find(({ task }) => guide.page?.text.includes(this.pack.item(task).name))
    );
  }

  /** The card in play, or the one to discard. To end a turn, the strongest card is proposed. */
  get chosenCopy(): Copy | undefined {
    const { stage, hand, selection } = this;
    if (this.discarding && this.isLed) return this.advisedCopy;
    if (this.discarding) {
      const ending = hand.filter(({ id }) => selection.offered({ is: 'end', card: id }).length > 0);
      const [strongest] = ending.sort((a, b) => this.#strength(b.id) - this.#strength(a.id));
      return hand.find(selection.isChosen) ?? strongest;
    }
    const copies = hand.filter(({ id }) => 'card' in stage && id === stage.card);
    return copies.find(({ key }) => key === this.#tapped && !this.isLed) ?? copies[0];
  }

  /** The card that a lesson or the coach asks for now. */
  get advisedCopy(): Copy | undefined {
    const action = this.table.advised?.action;
    return this.hand.find(({ id }) => action && 'card' in action && id === action.card);
  }

  /** The items that the chosen pawn can carry or throw. Those that an objective wants come first. */
  get loads(): string[] {
    const handled = this.selection
      .offered({ is: 'deed' })
      .filter(({ action }) => ['carry', 'throw'].includes(action.verb));
    const isWanted = (item: string) => this.table.view.objectives.some(({ goal }) => goal.task === item);
    const items = handled.flatMap(({ action }) => action.item ?? []);
    return items.filter((item, n) => items.indexOf(item) === n).sort((a, b) => +isWanted(b) - +isWanted(a));
  }

  get load(): string | null {
    return this.notes.load === undefined ? (this.loads[0] ?? null) : this.notes.load;
  }

  /** The deeds of the chosen piece, for the chosen load. */
  get deeds(): Deed[] {
    const { load } = this;
    const needsLoad = ({ action }: Deed) => ['move', 'carry', 'throw'].includes(action.verb);
    return this.selection
      .offered({ is: 'deed' })
      .filter((deed) => !needsLoad(deed) || deed.action.item === load);
  }

  /** The deeds that the prompt offers as buttons. */
  get pending(): Deed[] {
    return this.deeds.filter(({ action }) => action.verb === 'send' || this.selection.isChosen(action.space));
  }

  pieceOn = (space: string): Piece | undefined =>
    this.table.view.pieces.find((standing) => standing.space === space)?.piece;

  /** Where an item lies, or is outside with an astronaut. */
  placeOf = (item: string): string =>
    this.table.view.items.find((lying) => lying.item === item)?.space ?? OUTSIDE;

  /** The item lies on the sign that wants it, which scores nothing until it has left and come back. */
  isStale = ({ task, destination }: Goal): boolean =>
    this.placeOf(task) === this.pack.destination(destination);

  /** An objective's item, its sign, and its Condition's. */
  placesOf = ({ task, destination, condition }: Goal): string[] => [
    this.placeOf(task),
    ...[destination, condition].flatMap((board) => this.pack.destination(board) ?? []),
  ];

  crewOf = (seat: number | null): string[] =>
    this.table.view.pieces.flatMap(({ piece, space }) =>
      'seat' in piece && piece.seat === seat ? space : [],
    );

  aboutSpace(space: string): string {
    const { pack, table } = this;
    const piece = this.pieceOn(space);
    const items = table.view.items.filter((lying) => lying.space === space);
    const things = [
      ...(piece ? [plain(this.voice.piece(piece))] : []),
      ...items.map(({ item }) => `the ${pack.item(item).name}`),
    ];
    const goal = table.view.objectives.find(({ goal }) => pack.destination(goal.destination) === space)?.goal;
    return [
      pack.aboutSpace(space),
      ...(goal
        ? [`It wants the ${pack.item(goal.task).name}${this.isStale(goal) ? ' brought anew' : ''}.`]
        : []),
      ...(things.length > 0 ? [`${capitalised(things.join(', with '))}.`] : []),
    ].join(' ');
  }

  async tapCard(copy: Copy): Promise<void> {
    const { table, selection } = this;
    const isAdvised = copy.id === this.advisedCopy?.id;
    if (!table.mustAct || (this.isLed && (!isAdvised || this.discarding)))
      return this.note({ about: this.pack.aboutCard(copy.id) });
    if (this.isLed) return void selection.tap(copy);
    this.note({ about: undefined });
    if (this.discarding) return selection.choose(copy);
    const again = this.chosenCopy?.key === copy.key;
    this.#tapped = copy.key;
    selection.clear();
    if ((await this.#unwind()) && !again) selection.tap(copy);
  }

  async tapSpace(space: string): Promise<void> {
    const { stage, selection, table } = this;
    const isActing = table.mustAct && !this.discarding && (!this.isLed || selection.isLit(space));
    this.note({ about: undefined });
    if (isActing && (selection.isChosen(space) || selection.tap(space))) return;
    const play = isActing ? this.#cardFor(space) : undefined;
    // The chosen piece is put down, or another takes its place.
    if (isActing && stage.is === 'aim') {
      if ((await table.undo()) && space !== stage.piece) await selection.playEach({ is: 'pick', space });
    } else if (play) await selection.playEach(play.action, { is: 'pick', space });
    else this.note({ about: this.aboutSpace(space) });
  }

  /** Takes a board to join, in the first turn from `turns` on in which it fits. */
  async takeBoard(board: string, turns = 0): Promise<void> {
    if (!(await this.#unwind())) return;
    const ways = this.selection.offered({ is: 'board', board });
    const way = ways.find(({ action }) => action.turns >= turns) ?? ways[0];
    await (way ? this.selection.play(way) : this.selection.refuse(`board ${board} 0`));
  }

  /** Drops what is half chosen, or else takes back one whole card. */
  undo = async (): Promise<void> => {
    if (this.#isChoosing || (await this.table.undo())) await this.#unwind();
  };

  #spell(action: Action): Pattern<Spot>[][] {
    if (action.is === 'play') return [[{ id: action.card }]];
    if (action.is === 'deed' && !this.deeds.some((deed) => deed.action === action)) return [];
    return 'space' in action ? [[action.space]] : [];
  }

  #question(spot: Spot): string | null {
    const { stage, load } = this;
    if (typeof spot !== 'string') return `play ${spot.id}`;
    if (stage.is === 'place' || stage.is === 'pick') return `${stage.is} ${spot}`;
    if (stage.is !== 'aim' || spot === stage.piece || stage.pieces.includes(spot)) return null;
    const power = this.pack.card(stage.card).action;
    if (power === 'swap') return `swap ${spot}`;
    return power !== 'shift' && load && this.pieceOn(spot) ? `throw ${load} ${spot}` : `move ${spot}`;
  }

  /** The weakest card that can use a piece. One that moves it comes before a Swap or a Shift. */
  #cardFor(space: string): Move<'play'> | undefined {
    const cost = ({ action }: Move<'play'>) =>
      this.#strength(action.card) + 100 * (['swap', 'shift'].indexOf(this.pack.card(action.card).action) + 1);
    const able = this.selection.offered({ is: 'play' }).filter(({ action }) => action.pieces.includes(space));
    return able.sort((a, b) => cost(a) - cost(b))[0];
  }

  #strength = (card: string): number => this.pack.card(card).strength;

  get #isChoosing(): boolean {
    return ['join', 'pick', 'aim'].includes(this.stage.is);
  }

  /** Undoes a half-made choice of board, card or piece. Resolves to whether it could. */
  async #unwind(): Promise<boolean> {
    while (this.#isChoosing) if (!(await this.table.undo())) return false;
    return true;
  }
}
