// Generated from the Rust types by `UPDATE_TYPES=1 cargo test -p tablenaut-server --test typescript`.

export type Action = {
/**
 * For a move that changes a supply or production.
 */
preview: Preview | null,
/**
 * Why its effect would come to nothing.
 */
caveat: string | null,
/**
 * It would only spend its card or its action.
 */
idle: boolean,
/**
 * It could not be undone.
 */
is_final: boolean, } & ({ "is": "draw" } | { "is": "give", card: string, member: Member, } | { "is": "take", card: string, member: Member, } | { "is": "deploy", card: string, cell: Cell, } | { "is": "move", site: Site, } | { "is": "generate", card: string, resource: Resource, } | { "is": "repair", site: Site, token: Token, } | { "is": "switch", site: Site, on: boolean, } | { "is": "recover", card: string, } | { "is": "ability", aim: Aim, } | { "is": "use", card: string, aim: Aim, } | { "is": "end" } | { "is": "pass" } | { "is": "discard", card: string, } | { "is": "accept" } | { "is": "decline" } | { "is": "place", site: Site, } | { "is": "order", card: string, } | { "is": "choose", option: number, } | { "is": "pick", character: string, });

export type Aim = { "at": "nothing" } | { "at": "supply", resource: Resource, } | { "at": "issue", member: Member, card: string, } | { "at": "token", site: Site, token: Token, } | { "at": "pawn", member: Member, site: Site, } | { "at": "discarded", card: string, };

/**
 * A space of the grid. The Hub is at 0, 0; `x` grows to the east and `y` to the south.
 */
export type Cell = { x: number, y: number, };

export type Choice = { member: Member, } & ({ "is": "deploy", card: string, cell: Cell, left: number, open: Levels, } | { "is": "recover", card: string, left: number, } | { "is": "forfeit", left: number, name: string, } | { "is": "choose", name: string, options: Array<string>, } | { "is": "character" } | { "is": "hand-limit" } | { "is": "consent", card: string, from: Member, to: Member, } | { "is": "place", token: Token, } | { "is": "order", placed: number, });

/**
 * How a planet is drawn. It has no bearing on play.
 */
export type Climate = "temperate" | "ocean" | "desert" | "storm" | "frozen" | "airless";

export type Condition = "radiation" | "pressure" | "humidity";

export type Content = { planet: Scenario, full_supply: number,
/**
 * The ends of a production track.
 */
production: [number, number],
/**
 * Actions a turn, by Emergency Level. The level after the last is defeat.
 */
actions: Array<number>, hand_limit: number, generate: number, recover_cost: number,
/**
 * How many cards the Event Deck starts with.
 */
event_deck: number, cards: { [key in string]: Printed<PlayerFace> },
/**
 * Those that can come up on this planet.
 */
events: { [key in string]: Printed<EventFace> }, characters: { [key in string]: Printed<null> }, };

export type Ending = "sustained" | "emergency" | "out-of-time";

export type Event = { "is": "turn", member: Member, number: number, actions: number, } | { "is": "picked", member: Member, character: string, } | { "is": "drew", member: Member, card: string, } | { "is": "reshuffled" } | { "is": "transferred", member: Member, from: Member, to: Member, card: string, } | { "is": "declined", member: Member, } | { "is": "discarded", member: Member, card: string, } | { "is": "deployed", member: Member, card: string, site: Site, } | { "is": "moved", member: Member, site: Site, } | { "is": "generated", member: Member, card: string, resource: Resource, } | { "is": "repaired", member: Member, site: Site, token: Token, } | { "is": "shut-down", site: Site, } | { "is": "switched", member: Member, site: Site, on: boolean, } | { "is": "cured", member: Member, card: string, } | { "is": "ability", member: Member, } | { "is": "used", member: Member, card: string, } | { "is": "triggered", member: Member, name: string, } | { "is": "chose", member: Member, name: string, option: string, } | { "is": "salvaged", member: Member, card: string, } | { "is": "foresaw", cards: Array<string>, } | { "is": "supplied", change: Levels, } | { "is": "updated", change: Levels, supply: Levels, production: Levels, } | { "is": "revealed", card: string, } | { "is": "cancelled", card: string, } | { "is": "placed", site: Site, token: Token, } | { "is": "spared", token: Token, } | { "is": "sickened", member: Member, card: string, } | { "is": "level", from: number, to: number, } | { "is": "over", ending: Ending, };

export type EventFace = { critical: boolean, health: boolean,
/**
 * It belongs to this planet.
 */
local: boolean, };

export type EventsView = { left: number,
/**
 * The top cards that the crew has seen, in order.
 */
foreseen: Array<string>,
/**
 * The unseen cards of the top pile, and how many of them are Critical.
 */
pile: number, criticals: number, last: string | null, discard: Array<string>, };

export type Gauge = { resource: Resource, supply: number, production: number,
/**
 * It will not fall in the next update.
 */
rationed: boolean,
/**
 * The supply after each of the next updates, if nothing else happens.
 */
coming: Array<number>,
/**
 * The update, counted from 1, that would leave it empty, if that comes before the Events run out.
 */
empty_in: number | null, };

/**
 * A number for each resource: oxygen, water, food and energy.
 */
export type Levels = [number, number, number, number];

/**
 * A character of the crew, counted from 0 in turn order. A seat plays one or several.
 */
export type Member = number;

export type MemberView = { seat: Seat, character: string, at: Site, hand: Array<string>, hand_limit: number, issues: Array<string>, };

export type ModuleView = {
/**
 * None for the Central Hub.
 */
card: string | null, cell: Cell, off: boolean, tokens: Array<Token>, };

export type PlayerFace = { "is": "module", colour: Resource, cost: Levels, production: Levels, scales: [Condition | null, Condition | null, Condition | null, Condition | null], } | { "is": "item", colour: Resource, } | { "is": "plan" };

export type Preview = { gauges: Array<Gauge>, wins: boolean, };

export type Printed<F> = { name: string, text: string, copies: number, source: Provenance, face: F, };

/**
 * Where a row's values come from.
 */
export type Provenance = "printed" | "deduced" | "ours";

/**
 * A resource, which is also a colour of card.
 */
export type Resource = "oxygen" | "water" | "food" | "energy";

export type Scenario = { name: string, climate: Climate, radiation: number, pressure: number, humidity: number,
/**
 * Production at the start.
 */
landing: Levels, source: Provenance, };

/**
 * A place at the table, counted from 0, clockwise.
 */
export type Seat = number;

/**
 * A module of the base, counted in the order of deploying. The Central Hub is 0.
 */
export type Site = number;

export type StepView = { "is": "actions" } | { "is": "update" } | { "is": "event", card: string, } | { "is": "aftermath", actions: number, } | { "is": "over", ending: Ending, };

/**
 * A malfunction on a module.
 */
export type Token = "oxygen-loss" | "water-loss" | "food-loss" | "energy-loss" | "emergency";

export type View = { turn: number, current: Member, step: StepView,
/**
 * A choice that comes before anything else.
 */
choice: Choice | null, actions: number,
/**
 * Taken off the cost of the next module this turn.
 */
discount: number,
/**
 * Transfers this turn that cost no action and reach any distance.
 */
relays: number,
/**
 * The Emergency Level.
 */
level: number,
/**
 * The level that the next update would leave.
 */
next_level: number,
/**
 * The game is lost when this pause ends, unless a card averts it.
 */
last_call: boolean, gauges: Array<Gauge>, crew: Array<MemberView>,
/**
 * By site.
 */
modules: Array<ModuleView>, deck: number, discard: Array<string>, events: EventsView, };
