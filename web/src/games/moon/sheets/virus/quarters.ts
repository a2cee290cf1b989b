// Where the eleven quarters lie, and the walkways between them.

import type { Point } from '../kit';

export const PITCH = 56;
export const QUARTER = { width: 292, height: 154 };
/** How far below a quarter's top edge its three rows lie. */
export const ROWS = { roof: 23, housing: 77, cellar: 131 };

export const VIRUSES = {
  grey: '#566072',
  red: '#c42b45',
  green: '#2b7d22',
  purple: '#7d3fb5',
  blue: '#1273b5',
  yellow: '#966a00',
};
export type Virus = keyof typeof VIRUSES;

const PLANS: { floor: number; column: number; virus?: Virus; tank?: number; plants: number }[] = [
  { floor: 1, column: 1, virus: 'grey', tank: 1, plants: 1 },
  { floor: 1, column: 2, virus: 'red', tank: 2, plants: 1 },
  { floor: 2, column: 2, virus: 'green', tank: 3, plants: 2 },
  { floor: 2, column: 3, virus: 'grey', tank: 5, plants: 1 },
  { floor: 3, column: 1, tank: 3, plants: 2 },
  { floor: 3, column: 2, virus: 'purple', plants: 2 },
  { floor: 3, column: 3, tank: 4, plants: 2 },
  { floor: 4, column: 1, virus: 'grey', tank: 2, plants: 1 },
  { floor: 4, column: 2, virus: 'blue', tank: 3, plants: 2 },
  { floor: 5, column: 2, virus: 'yellow', tank: 2, plants: 1 },
  { floor: 5, column: 3, virus: 'grey', tank: 3, plants: 1 },
];

export const QUARTERS = PLANS.map((plan, index) => {
  const [left, top] = [328 * plan.column - 302, 198 * plan.floor - 184];
  const at = (place: number, row: keyof typeof ROWS): Point => ({
    x: left + 6 + PITCH * (place - 0.5),
    y: top + ROWS[row],
  });
  const cellar = (place: number): Point => ({ x: left - 16 + 43 * place, y: top + ROWS.cellar });
  // The roof's label and virus stand clear of its tank.
  const [label, site] = [at(plan.tank === 1 ? 2 : 1, 'roof'), at(plan.tank === 5 ? 4 : 5, 'roof')];
  return { ...plan, quarter: index + 1, left, top, at, cellar, label, site };
});

/** The sheet looks the same upside down about this point, so half of the walkways give the rest. */
export const CENTRE = { x: 500, y: 487 };

/** A walkway's course, and the gate at which it is closed, with the angle of the gate's bar. */
const UPPER = [
  { ends: [1, 2], course: 'M310 91h52', x: 336, y: 91, angle: 90 },
  { ends: [1, 5], course: 'M136 160v260', x: 136, y: 290, angle: 0 },
  { ends: [1, 8], course: 'M40 150 13 190v20l40 40v80l-40 40v220l27 40', x: 53, y: 290, angle: 0 },
  { ends: [2, 3], course: 'M500 160v60', x: 500, y: 190, angle: 0 },
  { ends: [2, 5], course: 'M372 144 212 276v144', x: 212, y: 330, angle: 0 },
  { ends: [2, 6], course: 'M400 156 290 247v93l90 80', x: 290, y: 294, angle: 0 },
  { ends: [3, 4], course: 'M638 289h52', x: 664, y: 289, angle: 90 },
  { ends: [3, 6], course: 'M500 358v60', x: 500, y: 388, angle: 0 },
  { ends: [3, 7], course: 'M634 352l60 72', x: 664, y: 388, angle: -40 },
  { ends: [4, 7], course: 'M828 358v60', x: 828, y: 388, angle: 0 },
  { ends: [5, 6], course: 'M310 487h52', x: 336, y: 487, angle: 90 },
];

export const WALKWAYS = UPPER.flatMap(({ ends, x, y, ...way }) => [
  { ...way, ends, x, y, turned: false },
  {
    ...way,
    ends: ends.map((end) => 12 - end).reverse(),
    x: 2 * CENTRE.x - x,
    y: 2 * CENTRE.y - y,
    turned: true,
  },
]);
