// The kinds of spot that most sheets print.

import { ACTION_ICONS, PAPER, type Spot, type Values } from './layout';

export type Point = Pick<Spot, 'x' | 'y'>;
export type Action = keyof typeof ACTION_ICONS;

/** A printed value. A missing one is a fault of the sheet, which must not print a guess. */
export function value(values: Values, name: string): number {
  const found = values[name];
  if (found === undefined) throw new Error(`The points table has no value called ${name}.`);
  return found;
}

/** With a true minus sign. */
export const signed = (number: number): string => (number < 0 ? `−${-number}` : `${number}`);

export const points = (number: number): string =>
  `${signed(number)} ${Math.abs(number) === 1 ? 'point' : 'points'}`;

/** The numbers from 1 to `count`. */
export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** A space for a number or an X. */
export function space(name: string, at: Point, about: string, width = 84, height = width): Spot {
  return { name, x: at.x, y: at.y, width, height, shape: 'box', about };
}

/** A round symbol that bears an action's icon. */
export function symbol(name: string, action: Action, at: Point, about: string, size = 56): Spot {
  return {
    ...space(name, at, about, size),
    shape: 'round',
    icon: ACTION_ICONS[action],
    colour: PAPER[action],
  };
}

/** Where a run starts, how far apart its spots lie, and after how many it starts a new row. */
export interface Run extends Point {
  dx?: number;
  dy?: number;
  perRow?: number;
}

/** Lays out `count` spots, counted from 1: in a line, or with `perRow` in rows `dy` apart. */
export function run(
  count: number,
  { x, y, dx = 0, dy = 0, perRow }: Run,
  make: (n: number, at: Point) => Spot,
): Spot[] {
  return upTo(count).map((n) => {
    const [column, row] = perRow ? [(n - 1) % perRow, Math.floor((n - 1) / perRow)] : [n - 1, n - 1];
    return make(n, { x: x + column * dx, y: y + row * dy });
  });
}

export const LETTERS = ['A', 'B', 'C'] as const;

/** The three mission boxes. They are blank, so the backdrop prints their letters beside them. */
export function missions(
  along: Run,
  size = 60,
  reward = 'Its points are written here when you claim it.',
): Spot[] {
  return run(LETTERS.length, along, (n, at) => {
    const letter = 'ABC'.charAt(n - 1);
    return space(`mission.${letter}`, at, `Mission ${letter}. ${reward}`, size);
  });
}

/** The three System Error boxes of a sheet whose penalties are `errors.1` to `errors.3`. */
export function errors(values: Values, along: Run, size = 56): Spot[] {
  return run(3, along, (n, at) => {
    const penalty = value(values, `errors.${n}`);
    const cost = `System Error ${n}: crossed off when no number fits. Your errors then cost ${points(penalty)} in all`;
    return {
      ...space(`error.${n}`, at, n === 3 ? `${cost}, and the game ends.` : `${cost}.`, size),
      text: signed(-penalty),
      colour: PAPER.planning,
    };
  });
}

/** The box for a score area of the view, or for the whole `score`. */
export function total(area: string, at: Point, about: string, width = 84, height = 60): Spot {
  return space(`total.${area}`, at, about, width, height);
}

/** A symbol without a printed ring, which would pass for the player's own circle. */
export const bare: typeof symbol = (...printed) => ({ ...symbol(...printed), shape: 'none' });

export function wild(name: string, at: Point, size = 52): Spot {
  const about =
    'Wild Action: once it is circled, cross it off to replace your combination’s action with any other.';
  return { ...space(name, at, about, size), shape: 'none', icon: 'star', colour: '#7a5c00' };
}

/** Three rows, in each of which two symbols earn a Wild Action. `WildRows` prints what lies under them. */
export function wildRows(action: Action, stem: string, { x, y }: Point): Spot[] {
  const about = 'Crossed off when you use this action. Each pair earns a Wild Action.';
  return [
    ...run(6, { x: x + 26, y: y + 30, dx: 40, dy: 47, perRow: 2 }, (n, at) =>
      bare(`${action}.${n}`, action, at, about, 42),
    ),
    ...run(3, { x: x + 124, y: y + 30, dy: 47 }, (n, at) => wild(`${stem}.${n}`, at, 40)),
  ];
}

/** Boxes that each show the whole penalty for so many uses of Planning. */
export function planning(values: Values, count: number, along: Run, width = 54, height = 48): Spot[] {
  return run(count, along, (n, at) => {
    const penalty = value(values, `planning.${n}`);
    const about = `Planning box ${n}. Once it is crossed off, Planning costs you ${points(penalty)} in all.`;
    return {
      ...space(`planning.${n}`, at, about, width, height),
      text: signed(-penalty),
      colour: PAPER.planning,
    };
  });
}
