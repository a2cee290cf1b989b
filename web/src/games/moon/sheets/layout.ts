// What a sheet tells the renderer: where each named thing is printed. A sheet holds no rules.

import type { Component } from 'svelte';
import type { IconName } from '../../../parts/icons';

/** Sheets are this wide, so that a phone shows about 0.39 pixels a unit before zooming. */
export const SHEET_WIDTH = 1000;

/** The printed colours: dark ink on pale paper, and one colour for each action. */
export const PAPER = {
  paper: '#fbf8ef',
  print: '#1d2444',
  robot: '#3c4257',
  energy: '#7d3fb5',
  plant: '#23753a',
  water: '#1a68b8',
  astronaut: '#a85200',
  planning: '#c02a3c',
} as const;

export const ACTION_ICONS = {
  robot: 'bot',
  energy: 'bolt',
  plant: 'sprout',
  water: 'drop',
  astronaut: 'astronaut',
  planning: 'calendar',
} as const satisfies Record<string, IconName>;

/** A thing that can bear a mark, or a sum that is written in. `x` and `y` are its centre. */
export interface Spot {
  /** A space, a symbol, `mission.A`, or `total.AREA` for a score area of the view, or `total.score`. */
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  /** In degrees. A drawn line runs along the width, and a cut across it. */
  angle?: number;
  /** What the renderer prints under the marks. With `none` the backdrop draws it. */
  shape: 'box' | 'round' | 'none';
  icon?: IconName;
  text?: string;
  /** An action that comes with filling this space. It is printed faintly, to be written over. */
  bonus?: keyof typeof ACTION_ICONS;
  /** A cross here is an infection, which must not pass for an X. */
  infectable?: boolean;
  /** A tap on any spot of a group means the one of them that is lit. One without a shape is their ground. */
  group?: string;
  /** Of the outline, the icon and the text. */
  colour?: string;
  /** The colour of a disc behind the icon. */
  disc?: string;
  /** What it is and does, in a player's words: shown on a tap or hover, and read out. */
  about: string;
}

/** The adventure's rows of the pack's `points` table. Printed values come from here. */
export type Values = Partial<Record<string, number>>;

export type Side = 'bottom' | 'top';

/** Who sits at a sheet of The Battle. */
export interface Seating {
  /** The side of the player on view, which is drawn at the bottom. */
  near: Side;
  names: [near: string, far: string];
  /** Whether the far side is ASTRA's. */
  astra: boolean;
}

export interface SheetDesign {
  height: number;
  spots: (values: Values, seating?: Seating) => Spot[];
  /** SVG (namespace `svg`, no root element) that lies under the spots. */
  Backdrop: Component<{ values: Values; seating?: Seating }>;
  /** What this adventure adds to the standard rules, in HTML for the rules dialog. */
  Rules: Component;
}
