// What a sheet is: a drawing, and the spots on it that take marks. A sheet holds no rules.

import { icons, type IconName } from '../../../parts/icons';
import { INKS } from '../colours';
import { centred, circle, group, line, outlined, rect, ROUND_ENDS, turned } from './drawing';
import type { Attributes, Drawing, Point, Shape } from './drawing';
import type { Text } from './text';

/** In the units of a drawing. */
export const SHEET_WIDTH = 1000;
/** Of every sheet but The Battle's. */
export const SHEET_HEIGHT = 1350;

/** In pixels: the least that a finger can hit, and that an eye can read. */
export const LEAST_TARGET = 32;
const LEAST_PRINT = 11;

/** The printed colours: dark ink on pale paper, and one colour for each action. */
export const PAPER = {
  paper: '#fbf8ef',
  print: '#1d2444',
  gold: '#ffd166',
  ...INKS,
};

export const ACTION_ICONS = {
  robot: 'bot',
  energy: 'bolt',
  plant: 'sprout',
  water: 'drop',
  astronaut: 'astronaut',
  planning: 'calendar',
} as const satisfies Record<string, IconName>;

export type Action = keyof typeof ACTION_ICONS;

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
  /** The frame that is printed under the marks. */
  shape: 'box' | 'round' | 'none';
  icon?: IconName;
  text?: Text;
  /** The size of the text, where that is not to follow from the frame. */
  textSize?: number;
  /** No choice rests on the text. */
  fine?: boolean;
  /** An action that comes with filling this space. It is printed faintly, to be written over. */
  bonus?: Action;
  /** A cross here is an infection, which must not pass for an X. */
  infectable?: boolean;
  /** A tap on any spot of a group means the one of them that is lit. One without a frame is their ground. */
  group?: string;
  /** Of the frame, the icon and the text. */
  colour?: string;
  /** The colour of a disc behind the icon. */
  disc?: string;
  /** What it is and does, in a player's words: shown on a tap or hover, and read out. */
  about: Text;
}

/** Who sits at a sheet of The Battle. */
export interface Seating {
  /** The side of the player on view, which is drawn at the bottom. */
  near: 'bottom' | 'top';
  names: [near: string, far: string];
  /** Whether the far side is ASTRA's. */
  astra: boolean;
}

export interface Layout {
  height: number;
  drawing: Drawing;
  spots: Spot[];
  /** The width in pixels below which the sheet cannot be played on. */
  leastWidth: number;
  /** The names of the spaces that take any card begin so. Other lit spaces are shown before them. */
  lastResort?: string;
}

/** What decides how large a sheet must be shown, in its own units. */
interface Measures extends Partial<Pick<Layout, 'height' | 'lastResort'>> {
  /** How far apart its spaces lie. */
  pitch: number;
  /** The smallest print that a choice needs. */
  print: number;
}

/** What each adventure's file exports. */
export type SheetDesign = (seating?: Seating) => Layout;

/** Shapes and spots, in any nesting. Spots are printed over all shapes. */
export type Parts = Shape | Spot | Parts[] | false;

const flattened = (parts: Parts): (Shape | Spot)[] =>
  Array.isArray(parts) ? parts.flatMap(flattened) : parts ? [parts] : [];

export function layOut(parts: Parts, { pitch, print, height = SHEET_HEIGHT, lastResort }: Measures): Layout {
  const all = flattened(parts);
  const spots = all.filter((part) => 'name' in part);
  const drawing = [all.filter((part) => 'tag' in part), spots.map(printed)];
  const leastWidth = Math.ceil(SHEET_WIDTH * Math.max(LEAST_TARGET / pitch, LEAST_PRINT / print));
  return { height, spots, drawing, leastWidth, lastResort };
}

export function glyph(name: IconName, [x, y]: Point, size = 36, colour = PAPER.print, fill = 'none'): Shape {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return line(icons[name], colour, 1.9, { ...ROUND_ENDS, fill, transform });
}

export const actionGlyph = (action: Action, at: Point, size?: number, fill?: string): Shape =>
  glyph(ACTION_ICONS[action], at, size, PAPER[action], fill);

/** A line of text about its middle. */
export function caption(text: Text, [x, y]: Point, size = 22, fill = PAPER.print, more?: Attributes): Shape {
  const attributes = { x, y, dy: '0.35em', fill, 'font-weight': 700, 'text-anchor': 'middle', ...more };
  return { tag: 'text', attributes, lettering: { text, size } };
}

const FINE = { 'data-fine-print': '' };

/** A heading or a reminder. No choice rests on it, so it may be too small for a phone until that zooms in. */
export const legend: typeof caption = (text, at, size, fill, more) =>
  caption(text, at, size, fill, { ...FINE, ...more });

/** The radius of the corners of a spot's frame. */
const roundingOf = ({ width, height, shape }: Spot): number =>
  Math.min(width, height) / (shape === 'round' ? 2 : 7);

/** The attributes of a `rect` around a spot, at least `least` each way. */
export function frameOf(spot: Spot, least = 0) {
  const grown = { ...spot, width: Math.max(spot.width, least), height: Math.max(spot.height, least) };
  const [x, y, width, height] = centred([spot.x, spot.y], grown.width, grown.height);
  const transform = `rotate(${spot.angle ?? 0} ${spot.x} ${spot.y})`;
  return { x, y, width, height, rx: roundingOf(grown), transform };
}

function printed(spot: Spot): Shape {
  const { x, y, width, height, angle = 0, icon, text, textSize, bonus, disc, colour = PAPER.print } = spot;
  const side = Math.min(width, height);
  const frame = rect(centred([0, 0], width, height), outlined(PAPER.paper, colour, 2.5), roundingOf(spot));
  return group(
    { 'data-printed': spot.name },
    spot.shape !== 'none' && turned([x, y], angle, frame),
    !!bonus && group({ opacity: 0.45 }, actionGlyph(bonus, [x, y], side * 0.7)),
    !!disc && circle([x, y], side * 0.37, disc),
    !!icon && glyph(icon, [x, y], side * 0.66, colour),
    !!text && {
      ...caption(text, [x, y], 0, colour, { 'font-weight': 600, ...(spot.fine && FINE) }),
      lettering: { text, size: textSize ?? side * 0.56, room: Math.max(width, 2 * (textSize ?? 0)) },
    },
  );
}
