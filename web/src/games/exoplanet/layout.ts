// Where the grid of modules lies in its pane.

import type { Cell } from '../../generated/exoplanet';

/** A space is never drawn larger than this many pixels. */
const LARGEST = 150;

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export const beside = ({ x, y }: Cell): { side: string; cell: Cell }[] =>
  Object.entries(SIDES).map(([side, [east, south]]) => ({ side, cell: { x: x + east, y: y + south } }));

/** Fits cells into the middle of a pane, and gives a style for each. It is in percent, so the pane can zoom. */
export function fit(cells: Cell[], width: number, height: number): (cell: Cell) => string {
  const span = (values: number[]) => {
    const [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
    return { count: high - low + 1, middle: (low + high + 1) / 2 };
  };
  const [across, down] = [span(cells.map(({ x }) => x)), span(cells.map(({ y }) => y))];
  const size = Math.min(LARGEST, width / across.count, height / down.count);
  const [wide, tall] = [(100 * size) / width, (100 * size) / height];
  return ({ x, y }) =>
    `left:${50 + (x - across.middle) * wide}%;top:${50 + (y - down.middle) * tall}%;width:${wide}%;height:${tall}%`;
}
