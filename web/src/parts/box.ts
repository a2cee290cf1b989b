import { createContext, type Component } from 'svelte';
import type { NewTable, TableBody } from '../generated/api';
import type { IconName } from './icons';

/** How much there is to learn and to think about. */
export const WEIGHTS = ['Light', 'Medium', 'Heavy'] as const;

/** Loads the table of a guided game. */
export type LoadLesson = () => Promise<{ default: NewTable }>;

export type Options = TableBody['options'];

/** How a game ended for one seat. */
export interface Result {
  won: boolean;
  score: number;
}

/** The levels of an option, from 1, which a player works up through. */
export interface Ladder {
  option: string;
  /** As in "ASTRA level 3". */
  title: string;
  /** Whether a win at such a table beats its level. */
  counts: (options: Options, seats: number) => boolean;
  /** The solo game to try next, given the highest level beaten and all wins that count. Null if none is left. */
  next: (highest: number, wins: Options[]) => Options | null;
}

/** What the client knows about a game before it loads the game's code. */
export interface Box {
  /** As in the game's `Info`. */
  id: string;
  name: string;
  players: [fewest: number, most: number];
  /** How long a game among people takes. */
  minutes?: [least: number, most: number];
  weight?: (typeof WEIGHTS)[number];
  makers?: string;
  blurb: string;
  /** In OKLCH. It tints the whole table. */
  hue: number;
  icon: IconName;
  /**
   * SVG shapes for a picture of 400 by 200, whose sky and ground go on for 400 to the sides and above.
   * It is part of the first page, so it imports nothing else of the game. Without it, `hue` and `icon` make one.
   */
  cover?: Component;
  /** Its place on the home page, where the first is featured. Boxes without one come last. */
  order?: number;
  /** The options that a new table's form asks for first. */
  headline?: string[];
  /** Whether the other options leave one without effect, so that the form leaves it out. */
  moot?: (key: string, options: Record<string, unknown>) => boolean;
  /** How many turns a game with the built-in cards takes on average, where the options change that much. */
  turns?: (options: Options, players: number) => number | undefined;
  /** Options that would suit a table better than those that it has. */
  suggestion?: (
    options: Options,
    players: number,
  ) => { reason: string; label: string; options: Options } | undefined;
  /** Whom a lone player faces, and the option that sets its strength. */
  solo?: { rival: string; option: string };
  /** The players win or lose together. */
  cooperative?: boolean;
  /** Names a kind of table whose scores can be compared, such as an adventure. `name` gives an option's choice. */
  variant?: (options: Options, name: (key: string) => string) => string;
  /** A score in words. A race to a fixed goal has none, and so no best score. */
  score?: (result: Result, options: Options) => string;
  /** Without one, a player works up through the bots. */
  ladder?: Ladder;
  /** If it has a daily deal: how that is won, and how hard it is where its `variant` does not say. */
  daily?: { goal: string; level?: (options: Options) => string };
  /** Whether it has turns with nothing to decide, which can go on by themselves. */
  skips?: boolean;
  /** Whether it waits for answers to a card, which the table can pass. */
  passes?: boolean;
  /** Loads the component that draws the game. Its props are `table` and `content`. */
  load: () => Promise<{ default: unknown }>;
  /** Its guided first game. */
  lesson?: LoadLesson;
  /** All its lessons, if it has several. */
  course?: { title: string; lessons: { name: string; load: LoadLesson }[] };
}

/** The box of the game that is on screen, for the components inside it. */
export const [useBox, provideBox] = createContext<Box>();
