// Handwriting: the strokes of a mark, centred on the origin and never twice quite the same.

import type { Mark } from '../../../generated/moon';

export const keyOf = ({ at, what, by }: Mark): string => `${at} ${what} ${by}`;

/** `fresh` is this turn's ink, `pencil` is for what is not settled, and `advice` is the coach's. */
export type Pen = 'ink' | 'fresh' | 'pencil' | 'advice';

const INSIGNIAS = ['star', 'triangle', 'heart', 'square', 'diamond', 'crescent'] as const;
type Insignia = (typeof INSIGNIAS)[number] | 'hexagon';

export type Written = number | 'x' | 'circle' | 'cross' | 'line' | 'cut' | 'tick' | 'blot' | Insignia;

/** Each seat has a shape of its own, so that nothing rests on colour. */
export const insigniaOf = (owner: number | 'astra'): Insignia =>
  owner === 'astra' ? 'hexagon' : (INSIGNIAS[owner] ?? 'star');

/** SVG paths in a cell 10 wide and 16 high, one for each time that the pen comes down. */
const FIGURES: Partial<Record<string, string[]>> = {
  '0': ['M5.6 0C1 0 0 5 0.2 9C0.4 14 2.4 16 4.8 16C8.6 16 9.8 11 9.6 7C9.4 2 7.6 0 4.2 0.8'],
  '1': ['M2.4 4C4 3 5.4 1.4 6.4 0C6.2 5 5.8 11 5.6 16'],
  '2': ['M1 4C1.4 -1 9 -1.6 8.8 4.2C8.6 8 3 12 0.6 15.8C4 15 7 15.6 9.8 15.4'],
  '3': ['M1 2C4 -1.4 9.4 0 8.2 4C7.6 6 5.6 7.2 3.8 7.4C11.6 6.6 10.6 16 4.4 16C2.8 16 1.4 15.4 0.4 14'],
  '4': ['M4.4 0C3.2 4 1.6 7.6 0 10.8C3.4 10.6 7 10.6 10 10.2', 'M7.6 4.6C7.4 8.4 7.2 12.4 7 16'],
  '5': ['M2.4 0.4L1.4 7.2C6 4.6 9.8 7.4 9.2 11.4C8.6 16.4 3 17.2 0.4 14', 'M2.4 0.4C4.6 0.4 7 0.2 9.2 0'],
  '6': ['M7.8 0C3 1.6 0.2 7.6 0.8 12C1.6 17.6 9.4 17 9.2 11.2C9 6.6 3 6.8 1 11'],
  '7': ['M0.4 0.6C3.4 0.6 6.6 0.4 9.6 0C7 5 5 10.6 3.8 16', 'M2.8 8.6L9 8.2'],
  '8': [
    'M8.2 2.4C7 -1.4 0.6 -0.4 1.4 3.8C2 7.2 9.4 8 9.2 12.4C9 17.2 0.6 17.2 0.8 12.4C1 8.6 7.6 6.6 8.4 2.2',
  ],
  '9': ['M8.8 2.4C7 -1.6 0.4 0 0.8 5C1.2 10 8 8.6 9 2.8C9 8 8.4 13 5.4 16'],
  '½': [
    'M0.4 1.4L2.4 0L2.2 6',
    'M8.4 1.6L1.6 14.4',
    'M5.6 11.4C6 8.8 9.8 9 9.4 11.6C9 13.4 7 14.6 5.6 16L10 15.8',
  ],
  '-': ['M2 8.8L9 8.4'],
};

/** In a square from −1 to 1, which is stretched over the spot. */
const SIGNS: Record<Exclude<Written, number>, string[]> = {
  x: ['M-0.45 -0.55Q0 0.05 0.48 0.55', 'M0.45 -0.57Q-0.05 -0.05 -0.46 0.55'],
  cross: ['M-0.85 -0.8Q0 0.08 0.85 0.82', 'M0.82 -0.85Q-0.08 -0.06 -0.84 0.84'],
  circle: [
    'M0.45 -0.95C-0.4 -1.25 -1.08 -0.65 -1.05 0.05C-1.02 0.7 -0.5 1.08 0.08 1.04C0.7 1 1.08 0.5 1.04 -0.1C1 -0.65 0.55 -1.05 -0.1 -1.12',
  ],
  line: ['M-1 0Q0 0.12 1 0'],
  cut: ['M0 -1Q0.04 0 0 1'],
  tick: ['M-0.65 0Q-0.35 0.3 -0.18 0.65Q0.2 -0.25 0.85 -0.8'],
  blot: [
    'M-0.6 -0.55Q0 -0.95 0.6 -0.55Q0.95 0 0.6 0.55Q0 0.95 -0.6 0.55Q-0.95 0 -0.6 -0.55',
    'M-0.62 -0.1L0 -0.62L-0.55 0.35L0.45 -0.5L-0.2 0.58L0.62 -0.05L0.3 0.52',
  ],
  star: [
    'M0 -1.05L0.3 -0.35L1.02 -0.3L0.47 0.2L0.64 0.92L0 0.54L-0.64 0.92L-0.47 0.2L-1.02 -0.3L-0.3 -0.35Z',
  ],
  triangle: ['M0 -0.95L0.92 0.68L-0.92 0.68Z'],
  heart: ['M0 0.92C-1.6 -0.15 -0.6 -1.3 0 -0.45C0.6 -1.3 1.6 -0.15 0 0.92Z'],
  square: ['M-0.7 -0.7L0.7 -0.7L0.7 0.7L-0.7 0.7Z'],
  diamond: ['M0 -1L0.72 0L0 1L-0.72 0Z'],
  crescent: ['M0.6 -0.82C-1.3 -1.2 -1.3 1.2 0.6 0.82C-0.2 0.45 -0.2 -0.45 0.6 -0.82Z'],
  hexagon: ['M0 -0.95L0.83 -0.48L0.83 0.48L0 0.95L-0.83 0.48L-0.83 -0.48Z'],
};

/** Numbers from −1 to 1 that depend only on `seed`, so that a mark keeps its shape. */
function tremor(seed: string): () => number {
  let state = 7;
  for (const letter of seed) state = (state * 31 + letter.charCodeAt(0)) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 1073741823.5 - 1;
  };
}

function warp(path: string, move: (x: number, y: number) => [number, number]): string {
  return path.replace(/(-?[\d.]+) (-?[\d.]+)/g, (_, x: string, y: string) =>
    move(Number(x), Number(y))
      .map((coordinate) => coordinate.toFixed(1))
      .join(' '),
  );
}

export function strokes(what: Written, width: number, height: number, seed: string): string[] {
  const shake = tremor(`${seed} ${what}`);
  if (typeof what !== 'number') {
    const wobble = Math.min(width, height, 80) * 0.035;
    return SIGNS[what].map((path) =>
      warp(path, (x, y) => [(x * width) / 2 + shake() * wobble, (y * height) / 2 + shake() * wobble]),
    );
  }
  const figures = String(what).replace('.5', '½').split('');
  const advances = figures.map((figure) => (figure === '1' ? 9.5 : 12.5));
  const length = advances.reduce((sum, advance) => sum + advance, 0);
  const scale = Math.min((Math.min(height, 96) * 0.6) / 16, (width * 0.8) / length);
  const slant = 0.1 + shake() * 0.07;
  let pen = -length / 2;
  return figures.flatMap((figure, place) => {
    const advance = advances[place] ?? 0;
    const left = pen + advance / 2 - 5;
    const top = shake() * 0.5 - 8;
    pen += advance;
    return (FIGURES[figure] ?? []).map((path) =>
      warp(path, (x, y) => [
        (left + x - (y - 8) * slant + shake() * 0.3) * scale,
        (top + y + shake() * 0.3) * scale,
      ]),
    );
  });
}
