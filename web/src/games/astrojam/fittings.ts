// What is built onto the station's spaces: hatches, windows, name plates and solar wings. It suits any layout.

import { bounds, CELL, distance, middleOf, nearest, type Point } from './chart';
import { holds } from './framing';

export interface Square extends Point {
  room: string;
}

const SIDES = [
  { x: 0, y: -1 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: 0 },
];
/** How many squares a solar wing reaches out. */
const WING = 3;

const keyOf = ({ x, y }: Point) => `${x} ${y}`;
const beyond = ({ x, y }: Point, side: Point, squares = 1): Point => ({
  x: x + side.x * squares * CELL,
  y: y + side.y * squares * CELL,
});

/** A path with a rounded square about each centre. */
export function tiles(centres: Point[], side: number, round = 0): string {
  const run = side - 2 * round;
  const corner = (x: number, y: number) => `a${round} ${round} 0 0 1 ${x * round} ${y * round}`;
  const outline = `h${run}${corner(1, 1)}v${run}${corner(-1, 1)}h${-run}${corner(-1, -1)}v${-run}${corner(1, -1)}z`;
  return centres.map(({ x, y }) => `M${x - run / 2} ${y - side / 2}${outline}`).join('');
}

export class Fittings {
  #rooms: Map<string, string>;

  constructor(private readonly squares: Square[]) {
    this.#rooms = new Map(squares.map((square) => [keyOf(square), square.room]));
  }

  /** A path along each edge at which two rooms meet. */
  get hatches(): string {
    return this.#edges((square, other) => other !== undefined && other > square.room, 0.5, 80);
  }

  /** A path with a window in each outer wall of a room. */
  windows = (room: string): string =>
    this.#edges((square, other) => square.room === room && other === undefined, 0.62, 34);

  /** The middle of the wall that carries a room's name: the top one if that is in the open, or else the bottom one. */
  plate(room: string): Point | undefined {
    const own = this.squares.filter((square) => square.room === room);
    const middle = middleOf(bounds(own));
    const walls = SIDES.slice(0, 2).map((side) => {
      const open = own.filter((square) => this.#isOpen(beyond(square, side), { x: 1, y: 0 }));
      const square = nearest(open, middle);
      return square && beyond(square, side, 0.76);
    });
    return walls.find((wall) => wall !== undefined);
  }

  /** A wing for each room that has open sky beside it, within the station's outline and clear of `taken`. */
  wings(taken: Point[]): (Point & { degrees: number })[] {
    const frame = bounds(this.squares);
    const used = [...taken];
    const isFree = (point: Point, across: Point) =>
      this.#isOpen(point, across) &&
      holds(frame, point) &&
      used.every((other) => distance(other, point) > 1.9 * CELL);
    return [...new Set(this.#rooms.values())].flatMap((room) => {
      const own = this.squares.filter((square) => square.room === room);
      const sites = own.flatMap((square) =>
        SIDES.map((side) => {
          const reach = Array.from({ length: WING }, (_, n) => beyond(square, side, n + 1));
          return { ...square, side, reach };
        }),
      );
      const free = sites.filter(({ side, reach }) =>
        reach.every((point) => isFree(point, { x: side.y, y: side.x })),
      );
      const site = nearest(free, middleOf(bounds(own)));
      if (!site) return [];
      used.push(...site.reach);
      return { x: site.x, y: site.y, degrees: (Math.atan2(site.side.y, site.side.x) * 180) / Math.PI };
    });
  }

  /** Whether a square is no part of the station, and neither are its two neighbours along a line. */
  #isOpen = (point: Point, along: Point): boolean =>
    [-1, 0, 1].every((squares) => !this.#rooms.has(keyOf(beyond(point, along, squares))));

  #edges(
    wanted: (square: Square, other: string | undefined) => boolean,
    out: number,
    length: number,
  ): string {
    const lines = this.squares.flatMap((square) =>
      SIDES.filter((side) => wanted(square, this.#rooms.get(keyOf(beyond(square, side))))).map((side) => {
        const { x, y } = beyond(square, side, out);
        return side.x === 0 ? `M${x - length / 2} ${y}h${length}` : `M${x} ${y - length / 2}v${length}`;
      }),
    );
    return lines.join('');
  }
}
