// Where things are drawn: the station on a grid of its own, with north at the top.

import type { Spot } from '../../generated/astrojam';

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** The side of a space, in the drawing's units. */
export const CELL = 100;
/** The place of the astronaut on a spacesuit shift. No space has such an id. */
export const OUTSIDE = 'outside';
/** Room around the spaces, for the hull and the names of the rooms. */
const RIM = 48;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const nearest = <T extends Point>(points: T[], to: Point): T | undefined =>
  points.toSorted((a, b) => distance(a, to) - distance(b, to))[0];

export const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** The least rectangle that holds the points, with a margin all round. */
export function bounds(points: Point[], margin = 0): Rect {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** A square of the frame that is clear of the hull, or one below it if the frame is full. */
function openSpace(spots: Point[]): Point {
  const { x, y, width, height } = bounds(spots);
  let best = { x, y: y + height + 1, gap: 0 };
  for (let row = y; row <= y + height; row++) {
    for (let column = x + width; column >= x; column--) {
      const square = { x: column, y: row };
      const gap = Math.min(2, ...spots.map((spot) => distance(spot, square)));
      if (gap > best.gap) best = { ...square, gap };
    }
  }
  return best;
}

export class Chart {
  readonly width: number;
  readonly height: number;
  /** The centre of each space of the station. */
  readonly spaces: Spot[];
  #corner: Point;
  #centres: Map<string, Point>;

  /** While boards are being joined, `berths` are the squares to keep in the frame, and nobody can be outside. */
  constructor(spots: Spot[], berths?: Point[]) {
    const all = berths ? spots : [...spots, { ...openSpace(spots), space: OUTSIDE }];
    const frame = bounds([...all, ...(berths ?? [])], 0.5);
    this.#corner = frame;
    this.width = frame.width * CELL + 2 * RIM;
    this.height = frame.height * CELL + 2 * RIM;
    this.#centres = new Map(all.map((spot) => [spot.space, this.centre(spot)]));
    this.spaces = spots.map(({ space }) => ({ space, ...this.at(space) }));
  }

  centre = ({ x, y }: Point): Point => ({
    x: (x - this.#corner.x) * CELL + RIM,
    y: (y - this.#corner.y) * CELL + RIM,
  });

  at = (space: string): Point => this.#centres.get(space) ?? { x: 0, y: 0 };

  has = (space: string): boolean => this.#centres.has(space);

  /** CSS that lays an element over a part of the drawing. */
  cover = ({ x, y, width, height }: Rect): string =>
    `left: ${(100 * x) / this.width}%; top: ${(100 * y) / this.height}%;` +
    `width: ${(100 * width) / this.width}%; height: ${(100 * height) / this.height}%`;

  coverSpace = (space: string): string => this.cover(bounds([this.at(space)], CELL / 2));
}

/** A point on the way between two centres. The way is bowed to the left by a share of its length, or keeps `right`. */
export function between(from: Point, to: Point, share: number, bow = 0, right = 0): Point {
  const aside = 2 * share * (1 - share) * bow - (right && right / distance(from, to));
  return {
    x: from.x + (to.x - from.x) * share + (to.y - from.y) * aside,
    y: from.y + (to.y - from.y) * share - (to.x - from.x) * aside,
  };
}

/** An arrow between two centres that keeps clear of both: straight, or bowed to one side by a share of its length. */
export function arrow(from: Point, to: Point, bow = 0, clearance = 34): { shaft: string; head: string } {
  const mid = between(from, to, 0.5, 2 * bow);
  const along = (end: Point, reach: number, aside = 0) => {
    const length = distance(mid, end) || 1;
    const dx = (mid.x - end.x) / length;
    const dy = (mid.y - end.y) / length;
    return `${end.x + dx * reach - dy * aside} ${end.y + dy * reach + dx * aside}`;
  };
  return {
    shaft: `M${along(from, clearance)}Q${mid.x} ${mid.y} ${along(to, clearance)}`,
    head: `M${along(to, clearance + 18, 14)}L${along(to, clearance)}L${along(to, clearance + 18, -14)}`,
  };
}

/** The bow of a throw: enough to clear what it flies over, and no more however long it is. */
export const arcOf = (from: Point, to: Point): number => Math.min(0.4, 120 / distance(from, to));
