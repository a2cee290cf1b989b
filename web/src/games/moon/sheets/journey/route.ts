// The trajectory and what hangs on it: a spiral out from the Earth, and another in to the Moon.

import type { Point } from '../kit';

// prettier-ignore
const COURSE: [number, number][] = [
  [228, 868], [320, 804], [432, 800], [528, 857], [581, 955], [580, 1066],
  [520, 1159], [420, 1206], [308, 1210], [200, 1181], [110, 1114], [60, 1013],
  [50, 901], [62, 789], [113, 689], [205, 626], [316, 606], [428, 606],
  [540, 606], [652, 596], [760, 566], [855, 506], [920, 415], [948, 306],
  [938, 195], [878, 100], [778, 54], [666, 52], [560, 87], [478, 162],
  [445, 269], [480, 375], [572, 438], [684, 436], [775, 370], [790, 259],
];

export const SPACES: Point[] = COURSE.map(([x, y]) => ({ x, y }));

/** The centre of a space, counted from 1. Beyond either end it is that end's. */
export function spaceAt(n: number): Point {
  const found = SPACES[Math.min(Math.max(n, 1), SPACES.length) - 1];
  if (!found) throw new Error(`The trajectory has no space ${n}.`);
  return found;
}

/** The curve from space `n` to the next, as a Catmull-Rom spline in Bézier form. */
function leg(n: number): [Point, Point, Point, Point] {
  const [before, from, to, after] = [spaceAt(n - 1), spaceAt(n), spaceAt(n + 1), spaceAt(n + 2)];
  return [
    from,
    { x: from.x + (to.x - before.x) / 6, y: from.y + (to.y - before.y) / 6 },
    { x: to.x - (after.x - from.x) / 6, y: to.y - (after.y - from.y) / 6 },
    to,
  ];
}

const LEGS = SPACES.slice(1).map((_, index) => leg(index + 1));
const pair = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

export const TRAJECTORY = `M${pair(spaceAt(1))}${LEGS.map(([, ...rest]) => `C${rest.map(pair).join(' ')}`).join('')}`;

/** Halfway from each space to the next, with the direction of flight in degrees. */
export const GAPS = LEGS.map(([from, first, second, to]) => ({
  x: (from.x + 3 * first.x + 3 * second.x + to.x) / 8,
  y: (from.y + 3 * first.y + 3 * second.y + to.y) / 8,
  heading: (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
}));

/** Each tank's space, and the side that it hangs on, in degrees clockwise from the right. */
// prettier-ignore
const MOORINGS: [number, number][] = [
  [2, -105], [5, 165], [7, 35], [11, 135], [14, 10], [18, 90],
  [19, 90], [23, 62], [26, -30], [30, -140], [32, 150], [35, -145],
];
const TANK_REACH = 77;

export const TANKS = MOORINGS.map(([space, side]) => ({
  space,
  x: spaceAt(space).x + TANK_REACH * Math.cos((side * Math.PI) / 180),
  y: spaceAt(space).y + TANK_REACH * Math.sin((side * Math.PI) / 180),
}));

export const STATION_HEIGHT = 132;

/** `x` and `y` are a station's top left corner, and its tether leaves from `port`. */
export const STATIONS = [
  { dock: 6, robots: 2, plants: 5, x: 668, y: 1036, width: 310, port: { x: 668, y: 1066 } },
  { dock: 16, robots: 3, plants: 3, x: 26, y: 404, width: 310, port: { x: 190, y: 536 } },
  { dock: 21, robots: 3, plants: 4, x: 668, y: 664, width: 310, port: { x: 786, y: 664 } },
  { dock: 31, robots: 4, plants: 4, x: 12, y: 240, width: 368, port: { x: 380, y: 269 } },
];
