// Generated from the Rust types by `UPDATE_TYPES=1 cargo test -p tablenaut-server --test typescript`.

export type Action = { "is": "take", combination: Combination, wild: boolean, spaces: Array<string>, } | { "is": "error" } | { "is": "mark", mark: Mark,
/**
 * The Battle: what it takes to reach this planet.
 */
shift?: Shift, } | { "is": "skip" } | { "is": "claim", letter: Letter, } | { "is": "confirm" } | { "is": "give", card: Face, } | { "is": "refuse", card: Face, } | { "is": "choose", choice: string, text: string, } | { "is": "ready" };

/**
 * A set of actions.
 */
export type Actions = Array<"robot" | "energy" | "plant" | "water" | "astronaut" | "planning">;

export type ActiveEvent = { id: string,
/**
 * This one included.
 */
turns_left: number, };

export type AdventureContent = { adventure: number, title: string, spaces: Array<string>, symbols: Array<string>,
/**
 * The adventure's rows of the pack's `points` table.
 */
values: { [key in string]: number },
/**
 * The conditions of all the mission cards.
 */
missions: { [key in string]: string },
/**
 * Every Starship card of the box, copies repeated.
 */
deck: Array<Face>, };

export type Aftermath = { story: string, gains: Array<string>, };

/**
 * One line of a score. Penalties are negative.
 */
export type Area = { name: string, points: number,
/**
 * A count and what each is worth, where the sheet multiplies the two.
 */
times: [number, number] | null, };

export type AstraView = { name: string, level: number, hand: Array<Face>,
/**
 * The Effect cards drawn this turn.
 */
effects: Array<Letter>,
/**
 * The action or Effect letter that shows on the pile.
 */
top: Back | null, second_pass: boolean, tally: Array<Tally>,
/**
 * Solo bonuses, the track of The Launch, and the whole of ASTRA's sheet in The Battle.
 */
marks: Array<Mark>, score: number, };

/**
 * What a card shows while it lies on a pile.
 */
export type Back = CardAction | Actions | Letter;

export type BookView = {
/**
 * Those of this table's campaign, in the order of the pack.
 */
chapters: Array<Chapter>, holdings: { [key in string]: Holding }, };

export type CampaignView = {
/**
 * The one under way, or played last.
 */
chapter: string, captain: Seat,
/**
 * Whether the goal would be met if the adventure ended now.
 */
on_course: boolean,
/**
 * Legacies, and the Event cards that have yet to turn up.
 */
held: Array<string>,
/**
 * The Starship cards of this adventure.
 */
deck: Array<Face>,
/**
 * The Event card that changes this turn's cards.
 */
event: ActiveEvent | null, logbook: Array<LogbookEntry>,
/**
 * Between adventures: what the captain can choose.
 */
choices: Array<string>, ending: string | null,
/**
 * Alone, or tied with the player.
 */
astra_wins: boolean, };

export type CardAction = "robot" | "energy" | "plant" | "water" | "astronaut" | "planning";

/**
 * Counted in halves, because a campaign's deck can hold an 8½.
 */
export type CardNumber = number | 'x';

export type Chapter = { id: string, title: string, opening: string,
/**
 * None for an ending.
 */
episode: Episode | null, };

export type Choice = { id: string, text: string, needs: Array<string>, next: string, gains: Array<string>, loses: Array<string>, };

/**
 * What a player takes: one number and one action.
 */
export type Combination = { number: CardNumber, action: CardAction, };

export type Content = {
/**
 * The one that is played, or all eight in a campaign.
 */
adventures: Array<AdventureContent>, book: BookView | null, };

/**
 * Why a game ended.
 */
export type Ending = "errors" | "missions" | "full" | "launch" | "astra-launch" | "deck";

export type Episode = { adventure: number, goal: string,
/**
 * For first, second and third place.
 */
stars: [number, number, number], success: Aftermath, failure: Aftermath, question: string | null, choices: Array<Choice>, };

export type Event = { "is": "chapter", chapter: string, } | { "is": "closed", entry: LogbookEntry, } | { "is": "chose", seat: Seat, choice: string, } | { "is": "turn", turn: number, reshuffled: boolean, offered: Array<Face>, } | { "is": "effect", letter: Letter, flips: boolean, } | { "is": "ready", seat: Seat, } | { "is": "marked", seat: Seat,
/**
 * The Battle: the sheet that the seat played on. Missions are noted on its own all the same.
 */
sheet?: number, took: Combination | null, marks: Array<Mark>, claimed: Array<Letter>, } | { "is": "gave", card: Face, } | { "is": "refused", card: Face, } | { "is": "over", result: FinalResult, } | { "is": "turned-up", event: string, };

/**
 * The two sides of a card, or what two cards offer together. Only in a campaign does one leave a choice.
 */
export type Face = { number: CardNumber, action: CardAction, or_number?: CardNumber, or_actions?: Array<CardAction>, };

export type FinalResult = {
/**
 * Every one that holds.
 */
endings: Array<Ending>, winners: Seats,
/**
 * Alone, or tied with the player.
 */
astra_wins: boolean, };

/**
 * The two scoring areas of a sheet in The Battle.
 */
export type Front = { bottom: Side, top: Side, };

/**
 * A legacy, or an Event card, which has a story.
 */
export type Holding = { name: string, rule: string, story: string | null, };

export type Ink = "x" | "circle" | "cross" | "line" | "cut" | "tick" | "insignia";

/**
 * The letter of a mission, or of an Effect card.
 */
export type Letter = "A" | "B" | "C";

/**
 * Its lists go by seat, and in a solo game ASTRA comes second.
 */
export type LogbookEntry = { chapter: string, success: boolean, points: Array<number>, stars: Array<number>,
/**
 * Whom the adventure made captain.
 */
captain: Seat, choice: string | null, };

/**
 * One name can bear two marks, such as a circle and later a cross.
 */
export type Mark = { at: string, what: Written,
/**
 * Whose insignia it is.
 */
by?: Owner, };

export type MissionView = { letter: Letter, card: string, text: string, goal: number,
/**
 * What a claim would earn now.
 */
rank: Rank, };

export type Owner = "astra" | Seat;

export type PileView = { offer: Face,
/**
 * The action that this pile offers next turn.
 */
next: Back, };

export type Progress = { done: number, claimed: Rank | null,
/**
 * What the mission pays this sheet, or would pay it now: rockets in The Launch, and points elsewhere.
 */
reward: number, };

export type Prompt = { "is": "pick" } | { "is": "write", combination: Combination, } | { "is": "use", action: CardAction, rule: string, } | { "is": "effect", rule: string, } | { "is": "mark", rule: string,
/**
 * The virus that is spreading.
 */
virus?: string, } | { "is": "review" };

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
areas: Array<Area>, score: number,
/**
 * The part of the score that open quarters or planets added when the game ended.
 */
final_scoring: number, };

/**
 * How a combination reaches a planet.
 */
export type Shift = {
/**
 * The planet's number that is nearest the card's.
 */
number: CardNumber,
/**
 * How many stored Astronauts that spends.
 */
astronauts: number, };

export type Side = { by: Owner,
/**
 * Whether that seat plays here this turn.
 */
active: boolean,
/**
 * Without missions. ASTRA has none.
 */
areas: Array<Area>, score: number, };

export type Tally = { action: CardAction, cards: number, each: number, };

export type Took = { combination: Combination,
/**
 * A Wild Action gave the action.
 */
wild: boolean, };

export type View = { campaign: CampaignView | null, adventure: number,
/**
 * 0 during a set-up.
 */
turn: number,
/**
 * Empty in a solo game, and during a set-up.
 */
piles: Array<PileView>,
/**
 * The Starship cards that can still turn up before the next shuffle, by action and number.
 */
to_come: Array<Face>, missions: Array<MissionView>, sheets: Array<SheetView>,
/**
 * The Battle: who sits at each sheet. In a solo game the second is ASTRA's.
 */
fronts: Array<Front>,
/**
 * Who has yet to confirm, or between the adventures of a campaign, to go on.
 */
waiting: Seats,
/**
 * None for a spectator, and for a player who waits.
 */
prompt: Prompt | null,
/**
 * What the viewer has taken this turn.
 */
took: Took | null, astra: AstraView | null,
/**
 * Of this adventure.
 */
result: FinalResult | null, };

export type Written = CardNumber | number | Ink;
