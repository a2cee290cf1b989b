// Where a deed is drawn: its arrow, the places where pieces end, and its number.

import type { Standing } from '../../generated/astrojam';
import { arcOf, between, CELL, distance, OUTSIDE, type Point } from './chart';
import type { PlanStep, Stroke } from './plan';

type At = (space: string) => Point;

/** How far a number keeps from the middle of a piece or item, from the present card's spaces, and from another number. */
const CLEAR = { thing: 58, present: 100, number: 52 };
/** How far a later route runs from the middle of its row or column, so that a way there and a way back do not merge. */
const LANE = 16;

export interface Sketch {
  from: Point;
  to: Point;
  bow: number;
  /** Where pieces end on spaces of their own. */
  ends: Point[];
}

/** The spaces of the piece that moves and, if it is a crate, of those that it pushes. The foremost comes first. */
export function rowOf(pieces: Standing[], from: Point, to: Point, at: At): Point[] {
  const hasCrate = (point: Point) =>
    pieces.some(({ piece, space }) => piece.is === 'crate' && distance(at(space), point) < 1);
  const row = [from];
  if (!hasCrate(from)) return row;
  for (let way = CELL; way < distance(from, to); way += CELL) {
    const next = between(from, to, way / distance(from, to));
    if (!hasCrate(next)) break;
    row.unshift(next);
  }
  return row;
}

/** The arrow of a row of crates starts at the foremost, so that it is as long as the push. */
export function sketchOf({ verb, view, ...spaces }: Stroke, at: At): Sketch {
  const own = at(spaces.from);
  const other = at(verb === 'send' ? OUTSIDE : spaces.to);
  if (verb === 'steal') return { from: other, to: own, bow: 0, ends: [] };
  if (verb === 'swap') return { from: own, to: other, bow: 0, ends: [] };
  if (verb === 'throw' || verb === 'send') return { from: own, to: other, bow: arcOf(own, other), ends: [] };
  const row = rowOf(view.pieces, own, other, at);
  const from = row[0] ?? own;
  const ends = row
    .map(({ x, y }) => ({ x: x + other.x - from.x, y: y + other.y - from.y }))
    .filter((end) => row.every((start) => verb === 'place' || distance(start, end) > 1));
  return { from, to: other, bow: 0, ends };
}

/** Along a route, from its start, and then beside it. */
function placesBy({ from, to, bow }: Sketch): Point[] {
  const length = distance(from, to);
  const along = [0.9, 1.5, 2.1, 2.7]
    .filter((spaces) => spaces * CELL < length - CELL / 2)
    .map((spaces) => between(from, to, (spaces * CELL) / length, bow));
  const { x, y } = between(from, to, 0.5);
  const beside = [0.7, -0.7, 0.5, -0.5, 0.9, -0.9].map((spaces) =>
    from.x === to.x ? { x: x + spaces * CELL, y } : { x, y: y + spaces * CELL },
  );
  return [...along, ...beside];
}

export interface Route extends Sketch {
  number: number;
  isNow: boolean;
  stroke: Stroke;
  /** Where its number stands. With no clear place it has none, and the card in the hand still bears it. */
  badge?: Point;
}

/** The routes of the present card and the later ones. Their numbers keep off `things` and `tags`. */
export function routesOf(plan: PlanStep[], at: At, things: Point[], tags: Point[]): Route[] {
  const taken = [...tags];
  const present: Point[] = [];
  return plan.flatMap(({ number, when, stroke }) => {
    if (!stroke || when === 'past') return [];
    const isNow = when === 'now';
    const sketch = sketchOf(stroke, at);
    const { from, to, bow } = sketch;
    const lane = isNow || bow || stroke.verb === 'place' ? 0 : LANE;
    const route = { ...sketch, from: between(from, to, 0, 0, lane), to: between(from, to, 1, 0, lane) };
    const keepsOff = (others: Point[], gap: number) => (place: Point) =>
      others.every((other) => distance(place, other) >= gap);
    const badge = placesBy(route)
      .filter(keepsOff(things, CLEAR.thing))
      .filter(keepsOff(present, CLEAR.present))
      .find(keepsOff(taken, CLEAR.number));
    if (badge) taken.push(badge);
    if (isNow) present.push(at(stroke.from), from, to);
    return { ...route, number, isNow, stroke, badge };
  });
}
