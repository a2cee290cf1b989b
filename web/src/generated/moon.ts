// Generated from the Rust types by `UPDATE_TYPES=1 cargo test -p tablenaut-server --test typescript`.

export type Action = { "is": "take", combination: Combination, wild: boolean, spaces: Array<string>, } | { "is": "error" } | { "is": "mark", mark: Mark, } | { "is": "skip" } | { "is": "claim", letter: Letter, } | { "is": "confirm" } | { "is": "give", card: Combination, } | { "is": "refuse", card: Combination, };

/**
 * One line of a score. Penalties are negative.
 */
export type Area = { name: string, points: number,
/**
 * A count and what each is worth, where the sheet multiplies the two.
 */
times: [number, number] | null, };

export type AstraView = { name: string, level: number, hand: Array<Combination>,
/**
 * The Effect cards drawn this turn.
 */
effects: Array<Letter>,
/**
 * The action or Effect letter that shows on the pile.
 */
top: Back | null, second_pass: boolean, tally: Array<Tally>,
/**
 * Solo bonuses, and the track of The Launch.
 */
marks: Array<Mark>, score: number, };

/**
 * What a card shows while it lies on the solo pile.
 */
export type Back = CardAction | Letter;

export type CardAction = "robot" | "energy" | "plant" | "water" | "astronaut" | "planning";

/**
 * A number and an action: the two sides of one card, or what two cards offer together.
 */
export type Combination = { number: number, action: CardAction, };

export type Content = { adventure: number, title: string, spaces: Array<string>, symbols: Array<string>,
/**
 * The adventure's rows of the pack's `points` table.
 */
values: { [key in string]: number },
/**
 * The conditions of all six mission cards.
 */
missions: { [key in string]: string },
/**
 * Every Starship card, copies repeated.
 */
deck: Array<Combination>, };

/**
 * Why a game ended.
 */
export type Ending = "errors" | "missions" | "full" | "launch" | "astra-launch" | "deck";

export type Event = { "is": "turn", turn: number, reshuffled: boolean, offered: Array<Combination>, } | { "is": "effect", letter: Letter, flips: boolean, } | { "is": "ready", seat: Seat, } | { "is": "marked", seat: Seat, took: Combination | null, marks: Array<Mark>, claimed: Array<Letter>, } | { "is": "gave", card: Combination, } | { "is": "refused", card: Combination, } | { "is": "over", result: FinalResult, };

export type FinalResult = {
/**
 * Every one that holds.
 */
endings: Array<Ending>, winners: Seats,
/**
 * Alone, or tied with the player.
 */
astra_wins: boolean, };

export type Ink = "x" | "circle" | "cross" | "line" | "cut" | "tick";

/**
 * The letter of a mission, or of an Effect card.
 */
export type Letter = "A" | "B" | "C";

/**
 * One name can bear two marks, such as a circle and later a cross.
 */
export type Mark = { at: string, what: Written, };

export type MissionView = { letter: Letter, card: string, text: string, goal: number,
/**
 * What a claim would earn now.
 */
rank: Rank, };

export type PileView = { offer: Combination,
/**
 * The action that this pile offers next turn.
 */
next: CardAction, };

export type Progress = { done: number, claimed: Rank | null,
/**
 * What the mission pays this sheet, or would pay it now: rockets in The Launch, and points elsewhere.
 */
reward: number, };

export type Prompt = { "is": "pick" } | { "is": "write", combination: Combination, } | { "is": "use", action: CardAction, rule: string, } | { "is": "effect", rule: string, } | { "is": "mark", rule: string, } | { "is": "review" };

/**
 * Whether a mission was accomplished before its card was flipped, or after.
 */
export type Rank = "first" | "later";

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

/**
 * A set of seats. In JSON it is a list.
 */
export type Seats = Array<number>;

export type SheetView = { marks: Array<Mark>, missions: Array<Progress>,
/**
 * Rankings count as they stand.
 */
areas: Array<Area>, score: number, };

export type Tally = { action: CardAction, cards: number, each: number, };

export type View = { turn: number,
/**
 * Empty in a solo game.
 */
piles: Array<PileView>,
/**
 * The Starship cards that can still turn up before the next shuffle, by action and number.
 */
to_come: Array<Combination>, missions: Array<MissionView>, sheets: Array<SheetView>,
/**
 * Who has yet to confirm.
 */
waiting: Seats,
/**
 * None for a spectator, and for a player who waits.
 */
prompt: Prompt | null, astra: AstraView | null, result: FinalResult | null, };

export type Written = number | Ink;
