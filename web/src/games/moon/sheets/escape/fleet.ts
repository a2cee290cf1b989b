// Where the six ships lie, and what each is made of.

import type { Point } from '../kit';

export const PITCH = 70;
export const AIRLOCK = 44;
export const GREENHOUSE = 78;
export const HULL = 88;
export const SHIP_STEP = 165;

/**
 * From the bottom up. In a `plan`, `o` is a plain space, `w` has a water tank, `r` has a robot, and `G` is the
 * greenhouse. `up` is where airlocks lead to the next ship. `reactors` and `plants` are printed with their circle.
 */
const PLANS = [
  { left: 170, plan: 'rowo G owro', up: [210, 420, 830], reactors: 0, plants: 0 },
  { left: 86, plan: 'owr owo G owr', up: [277, 541], reactors: 0, plants: 0 },
  { left: 126, plan: 'G owo row', up: [284, 560], reactors: 0, plants: 1 },
  { left: 170, plan: 'wr G owo', up: [285, 671], reactors: 1, plants: 1 },
  { left: 250, plan: 'owo G wr', up: [435, 722], reactors: 1, plants: 1 },
  { left: 400, plan: 'wr wo G', up: [], reactors: 2, plants: 2 },
];

const widthOf = (block: string): number => (block === 'G' ? GREENHOUSE : block.length * PITCH + 10);

export const SHIPS = PLANS.map(({ left, plan, up, ...circled }, index) => {
  const y = 922 - index * SHIP_STEP;
  const blocks = plan.split(' ').map((kinds, place, all) => {
    const start = all.slice(0, place).reduce((x, before) => x + widthOf(before) + AIRLOCK, left);
    return { kinds, left: start, width: widthOf(kinds), x: start + widthOf(kinds) / 2 };
  });
  const spaces = blocks.flatMap(({ kinds, x }) =>
    kinds.split('').map((kind, place) => ({ kind, x: x + (place - (kinds.length - 1) / 2) * PITCH, y })),
  );
  const centre = blocks.find(({ kinds }) => kinds === 'G')?.x ?? 0;
  const corner = (across: number, down: number): Point => ({ x: centre + across * 47, y: y + down * 51 });
  const stern = plan.startsWith('G') ? left - 26 : left;
  return {
    ship: index + 1,
    y,
    circled,
    blocks,
    spaces,
    stern,
    bow: Math.max(...blocks.map((block) => block.left + block.width)),
    reactors: [
      { x: stern - 55, y: y + 34 },
      { x: stern - 55, y: y - 34 },
      { x: stern - 24, y },
    ],
    plants: [corner(-1, -1), corner(1, -1), corner(1, 1)],
    double: corner(-1, 1),
    airlocks: [
      ...blocks.slice(1).map((block, n) => ({ id: `${n + 1}`, x: block.left - AIRLOCK / 2, y, angle: 0 })),
      ...up.map((x, n) => ({ id: `up.${n + 1}`, x, y: y - SHIP_STEP / 2, angle: 90 })),
    ],
  };
});
