// Where the seven planets lie, and what is printed on them and on the asteroids.

import { upTo, type Action, type Point } from '../kit';

export const SPACE = 54;
export const MOON = 47;
export const FLAG = { width: 80, height: 48 };

export const COLOURS = {
  green: { light: '#8fcb52', dark: '#23622a' },
  blue: { light: '#5cb6f2', dark: '#17508f' },
  grey: { light: '#b9b5bd', dark: '#524f5f' },
};
export type Colour = keyof typeof COLOURS;

interface Plan extends Point {
  numbers: string;
  colour: Colour;
  /** One letter for each space: `o` is plain, and the others have a plant, water or robot bonus. */
  chain: string;
  /** A letter for each plant and water symbol. */
  symbols: string;
  moon: [number, number];
  flag: [number, number];
}

// prettier-ignore
const PLANS: Plan[] = [
  { numbers: '0–3', colour: 'green', chain: 'oop', symbols: 'pw', x: 735, y: 330, moon: [796, 459], flag: [596, 250] },
  { numbers: '3–5', colour: 'grey', chain: 'oooor', symbols: 'pw', x: 636, y: 572, moon: [780, 622], flag: [470, 600] },
  { numbers: '5–7', colour: 'blue', chain: 'oorow', symbols: 'ppw', x: 700, y: 862, moon: [570, 942], flag: [800, 728] },
  { numbers: '7–9', colour: 'grey', chain: 'pooopor', symbols: 'ppw', x: 436, y: 396, moon: [312, 508], flag: [330, 250] },
  { numbers: '9–11', colour: 'green', chain: 'ooowp', symbols: 'ppw', x: 426, y: 790, moon: [318, 682], flag: [314, 924] },
  { numbers: '11–13', colour: 'blue', chain: 'oooow', symbols: 'ppw', x: 154, y: 374, moon: [72, 502], flag: [54, 244] },
  { numbers: '13–17', colour: 'green', chain: 'oop', symbols: 'pp', x: 140, y: 780, moon: [160, 638], flag: [50, 654] },
];

const BONUSES: Partial<Record<string, Action>> = {
  p: 'plant',
  w: 'water',
  r: 'robot',
  e: 'energy',
  x: 'planning',
};
const actionsOf = (letters: string) => letters.split('').map((letter) => BONUSES[letter]);
const pointOf = ([x, y]: [number, number]): Point => ({ x, y });

export const PLANETS = PLANS.map(({ chain, symbols, moon, flag, ...plan }, index) => {
  const radius = Math.max(100, 73 + 7 * chain.length);
  const ring = radius - 33;
  /** Points `pitch` apart on the ring, clockwise, and centred on the angle `about`. */
  const along = (count: number, pitch: number, about: number): Point[] =>
    upTo(count).map((n) => {
      const angle = about + (n - (count + 1) / 2) * 2 * Math.asin(pitch / 2 / ring);
      return { x: plan.x + ring * Math.cos(angle), y: plan.y + ring * Math.sin(angle) };
    });
  const placed = (letters: string, points: Point[]) =>
    points.map((at, n) => ({ at, action: actionsOf(letters)[n] }));
  return {
    ...plan,
    planet: index + 1,
    radius,
    spaces: placed(chain, along(chain.length, SPACE + 5, 0)),
    symbols: placed(symbols, along(symbols.length, 41, Math.PI)),
    moon: pointOf(moon),
    flag: pointOf(flag),
  };
});

/** From the near edge. The field reads the same from either end. */
export const ASTEROIDS = ['', 'p', 'w', 'p', 'we', 'ee', 'xx', 'ee', 'we', 'p', 'w', 'p', ''].map(
  (letters, index) => ({
    x: 884,
    y: 960 - 60 * index,
    bonuses: actionsOf(letters).flatMap((action, n) => (action ? [{ action, x: 935 + 41 * n }] : [])),
  }),
);
