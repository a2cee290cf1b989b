import { createContext } from 'svelte';
import type { NewTable } from '../generated/api';
import type { IconName } from './icons';

/** What the client knows about a game before it loads the game's code. */
export interface Box {
  /** As in the game's `Info`. */
  id: string;
  name: string;
  players: [fewest: number, most: number];
  makers?: string;
  blurb: string;
  /** In OKLCH. It tints the whole table. */
  hue: number;
  icon: IconName;
  /** Its place on the home page. Boxes without one come last. */
  order?: number;
  /** The options that a new table's form asks for first. */
  headline?: string[];
  /** Whether the other options leave one without effect, so that the form leaves it out. */
  moot?: (key: string, options: Record<string, unknown>) => boolean;
  /** Whom a lone player faces, and the option that sets its strength. */
  solo?: { rival: string; option: string };
  /** Whether it has turns with nothing to decide, which can go on by themselves. */
  skips?: boolean;
  /** Whether it waits for answers to a card, which the table can pass. */
  passes?: boolean;
  /** Loads the component that draws the game. Its props are `table` and `content`. */
  load: () => Promise<{ default: unknown }>;
  /** Loads the table of its guided first game. */
  lesson?: () => Promise<{ default: NewTable }>;
}

/** The box of the game that is on screen, for the components inside it. */
export const [useBox, provideBox] = createContext<Box>();
