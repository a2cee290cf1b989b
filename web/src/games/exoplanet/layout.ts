// Where the grid of modules lies in its pane.

import type { Cell } from '../../generated/exoplanet';

/** A space is never drawn smaller or larger than this many pixels. */
const SMALLEST = 46;
const LARGEST = 140;

/** So many more pixels are not worth a change of scale. */
const SLACK = 16;

interface Size {
  width: number;
  height: number;
}

/**
 * The pane to lay the base out in, which stays as it was while the prompt grows and shrinks. A new one leaves `spare`
 * pixels at its foot for the prompt to grow into.
 */
export function steadied(pane: Size, room: Size, spare: number): Size {
  if (room.width !== pane.width || room.height > pane.height + spare + SLACK)
    return { width: room.width, height: Math.max(1, room.height - spare) };
  return room.height < pane.height ? room : pane;
}

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

const SIDES = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export const beside = ({ x, y }: Cell): { side: string; cell: Cell }[] =>
  Object.entries(SIDES).map(([side, [east, south]]) => ({ side, cell: { x: x + east, y: y + south } }));

export interface Grid {
  /** In pixels: the pane's, or more if the spaces would be too small in it. */
  width: number;
  height: number;
  /** A space's style. It is in percent, so the pane can zoom. */
  place: (cell: Cell) => string;
  /** For a drawing over the grid, in which a cell's coordinates are those of its middle. */
  viewBox: string;
}

/** Fits cells into the middle of a pane. */
export function fit(cells: Cell[], pane: Size): Grid {
  const span = (values: number[]) => {
    const low = Math.min(0, ...values);
    const high = Math.max(0, ...values);
    return { count: Math.max(3, high - low + 1), middle: (low + high) / 2 };
  };
  const across = span(cells.map(({ x }) => x));
  const down = span(cells.map(({ y }) => y));
  const size = Math.max(SMALLEST, Math.min(LARGEST, pane.width / across.count, pane.height / down.count));
  const width = Math.max(pane.width, size * across.count);
  const height = Math.max(pane.height, size * down.count);
  const wide = (100 * size) / width;
  const tall = (100 * size) / height;
  const columns = width / size;
  const rows = height / size;
  return {
    width,
    height,
    place: ({ x, y }) =>
      `left:${50 + (x - across.middle - 0.5) * wide}%;top:${50 + (y - down.middle - 0.5) * tall}%;width:${wide}%;height:${tall}%`,
    viewBox: `${across.middle - columns / 2} ${down.middle - rows / 2} ${columns} ${rows}`,
  };
}
