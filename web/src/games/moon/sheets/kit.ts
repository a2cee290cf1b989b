// The spots, plates and tracks that most sheets print.

import { byDay, centred, circle, ellipse, fadingDown, line, outlined, plus, rect } from './drawing';
import type { Attributes, Box, Drawing, Point, Size } from './drawing';
import {
  ACTION_ICONS,
  actionGlyph,
  caption,
  glyph,
  legend,
  PAPER,
  SHEET_HEIGHT,
  SHEET_WIDTH,
} from './layout';
import type { Action, Parts, Spot } from './layout';
import { points, text, value, type Text } from './text';

/** The numbers from 1 to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

export const sum = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

/** Where a run starts, how far apart its parts lie, and after how many it starts a new row. */
export interface Run {
  x: number;
  y: number;
  dx?: number;
  dy?: number;
  perRow?: number;
}

/** Lays out `count` parts, counted from 1: in a line, or with `perRow` in rows `dy` apart. */
export function run<T>(count: number, along: Run, make: (n: number, at: Point) => T): T[] {
  const { x, y, dx = 0, dy = 0, perRow } = along;
  return upTo(count).map((n) => {
    const column = perRow ? (n - 1) % perRow : n - 1;
    const row = perRow ? Math.floor((n - 1) / perRow) : n - 1;
    return make(n, [x + column * dx, y + row * dy]);
  });
}

const spotWith =
  (shape: Spot['shape']) =>
  (name: string, [x, y]: Point, size: number | Size, about: Text, look?: Partial<Spot>): Spot => {
    const [width, height] = typeof size === 'number' ? [size, size] : size;
    return { name, x, y, width, height, shape, about, ...look };
  };

export const box = spotWith('box');
export const round = spotWith('round');
/** A spot without a frame. On a symbol, a printed ring could pass for the player's own circle. */
export const bare = spotWith('none');

/** The look of a spot that bears an action's icon. */
export const iconOf = (action: Action) => ({ icon: ACTION_ICONS[action], colour: PAPER[action] });

/** The look of a box that shows what the pack's value `name` costs. */
export const penalty = (name: string) => ({ text: value(name, -1), colour: PAPER.planning });

/** The look of a bonus that players race for. */
export const prize = (text: Text) => ({ text, colour: PAPER.astronaut });

export const FLUSH_LEFT = { 'text-anchor': 'start' };
export const HEAVY = { 'font-weight': 800 };

/** Paints the whole width of the sheet. */
export const band = (paint: string | Attributes, top = 0, bottom = SHEET_HEIGHT): Drawing =>
  rect([0, top, SHEET_WIDTH, bottom - top], paint);

/** Steps of irrational size scatter the stars evenly, without a pattern that the eye finds. */
export const starfield = (height: number): Drawing =>
  upTo(90).map((n) => {
    const at: Point = [((n * n * 0.7548777) % 1) * SHEET_WIDTH, ((n * 0.618034) % 1) * height];
    return circle(at, 1 + (n % 4) * 0.5, '#fff9');
  });

/** The light theme's ground. `stops` gives its colours from the top down. */
export const daylight = (stops: Record<number, string>, top = 0, bottom = SHEET_HEIGHT): Drawing =>
  byDay(band(fadingDown(stops), top, bottom));

export const clouds = (...places: Point[]): Drawing =>
  byDay(
    places.map((at) => [
      rect(centred(at, 150, 30), '#fff', 15),
      ellipse(plus(at, -18, -14), [34, 26], '#fff'),
      ellipse(plus(at, 26, -8), [26, 19], '#fff'),
    ]),
  );

/** A pale, tinted card that lifts a scoring area off the scene. */
export const plate = ([x, y, width, height]: Box, colour = PAPER.print): Drawing => [
  rect([x, y + 5, width, height], '#0b10264d', 16),
  rect([x, y, width, height], PAPER.paper, 16),
  rect([x, y, width, height], { ...outlined(colour, colour, 3), 'fill-opacity': 0.06 }, 16),
];

/** A plate with its name at the top. `contents` is given the middle of its width. */
export function area(title: string, where: Box, colour: string, contents: (x: number) => Parts): Parts {
  const [left, top, width] = where;
  const x = left + width / 2;
  return [plate(where, colour), legend(title, [x, top + 21], 22, colour), contents(x)];
}

/** A symbol that is printed with its circle. */
export const circled = (action: Action, at: Point, size: number): Drawing => [
  circle(at, size / 2 + 5, PAPER.paper),
  actionGlyph(action, at, size * 0.66),
  circle(at, size / 2, outlined('none', PAPER.print, 4.5)),
];

const USUAL_TOTALS: Partial<Record<string, string>> = {
  missions: 'The points of the missions that you have claimed.',
  planning: 'The penalty in the last Planning box that you crossed off.',
  errors: 'The penalty in the last System Error box that you crossed off.',
  score: 'Your score, if the game ended now.',
};

/** The box for a score area of the view, or for the whole `score`. */
export const total = (area: string, at: Point, size: Size, about: Text = USUAL_TOTALS[area] ?? ''): Spot =>
  box(`total.${area}`, at, size, about);

/** A long plate for the whole score, whose box has the given middle and size. */
export function scorePlate(where: Box, [x, y]: Point, size: Size): Parts {
  return [
    plate(where),
    glyph('star', [752, y], 36, PAPER.print, PAPER.gold),
    legend('Score', [776, y], 24, PAPER.print, FLUSH_LEFT),
    total('score', [x, y], size),
  ];
}

export const LETTERS = 'ABC';

/** The three mission boxes. Each one's letter is printed `dx` and `dy` from it. */
export function missions(
  along: Run,
  size: number,
  [dx, dy, letterSize]: [dx: number, dy: number, letterSize: number],
  reward = 'Its points are written here when you claim it.',
): Parts {
  return run(LETTERS.length, along, (n, at) => {
    const letter = LETTERS.charAt(n - 1);
    return [
      legend(letter, plus(at, dx, dy), letterSize),
      box(`mission.${letter}`, at, size, `Mission ${letter}. ${reward}`),
    ];
  });
}

/** The three System Error boxes. Some of them may `also` have an effect. */
export function errors(along: Run, size: number, also?: { effect: string; boxes: number[] }): Spot[] {
  return run(3, along, (n, at) => {
    const cost = text`Your errors then cost ${points(`errors.${n}`)} in all${n === 3 ? ', and the game ends' : ''}.`;
    const about = text`System Error ${n}: crossed off when no number fits. ${cost}`;
    const effect = also?.boxes.includes(n) ? ` ${also.effect}` : '';
    return box(`error.${n}`, at, size, [about, effect], { ...penalty(`errors.${n}`), fine: true });
  });
}

/** Boxes that each show the whole penalty for so many uses of Planning. */
export function planning(count: number, along: Run, size: Size): Spot[] {
  return run(count, along, (n, at) => {
    const name = `planning.${n}`;
    const about = text`Planning box ${n}. Once it is crossed off, Planning costs you ${points(name)} in all.`;
    return box(name, at, size, about, penalty(name));
  });
}

export const ASTRONAUT_TALLY = 'Each Astronaut action crosses off one of these.';

export const astronauts = (count: number, along: Run, size: number): Spot[] =>
  run(count, along, (n, at) => round(`astronaut.${n}`, at, size, ASTRONAUT_TALLY, iconOf('astronaut')));

export const WILD = { icon: 'star', colour: '#7a5c00' } as const;

export function wild(name: string, at: Point, size: number): Spot {
  const about =
    'Wild Action: once it is circled, cross it off to replace your combination’s action with any other.';
  return bare(name, at, size, about, WILD);
}

/** A plate of three rows, in each of which two symbols earn a Wild Action. */
export function wildRows(action: Action, stem: string, [x, y]: Point): Parts {
  const about = 'Crossed off when you use this action. Each pair earns a Wild Action.';
  return [
    plate([x, y, 152, 154], PAPER[action]),
    run(6, { x: x + 26, y: y + 30, dx: 40, dy: 47, perRow: 2 }, (n, at) =>
      bare(`${action}.${n}`, at, 42, about, iconOf(action)),
    ),
    run(3, { x: x + 124, y: y + 30, dy: 47 }, (n, at) => [
      line(`M${plus(at, -34, -7)}l8 7-8 7`, PAPER.print, 3),
      wild(`${stem}.${n}`, at, 40),
    ]),
  ];
}

/** On a lit planet of The Battle: the stored Astronauts that it takes to reach it. */
export const priceTag = (astronauts: number, at: Point): Drawing => [
  rect(centred(at, 84, 40), outlined(PAPER.astronaut, '#fff', 3), 20),
  caption(`−${astronauts}`, plus(at, -16, 0), 29, '#fff'),
  glyph('astronaut', plus(at, 19, 0), 30, '#fff'),
];
