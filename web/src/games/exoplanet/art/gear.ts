// The Items and the Plans.

import { bolt, box, disc, drop, flame, plant, tank, type Drawing } from './shapes';

export const CRATE: Drawing = [
  ['hull', box(8, 17, 32, 25)],
  ['tint', box(6, 13, 36, 7)],
  ['dark', box(19, 26, 10, 4)],
];

export const BLUEPRINT: Drawing = [
  ['hull', box(10, 7, 28, 35)],
  ['tint', box(17, 4, 14, 7)],
  ['crack', 'M16 19h16M16 26h16M16 33h9'],
];

export const GEAR: Record<string, Drawing> = {
  'first-aid-kit': [
    ['line', 'M18 15V9h12v6'],
    ['hull', box(6, 15, 36, 26)],
    ['tint', 'M21 19h6v6h6v6h-6v6h-6v-6h-6v-6h6z'],
  ],
  'oxygen-candles': [
    ['hull', box(9, 25, 11, 17) + box(27, 21, 11, 21)],
    ['tint', box(9, 31, 11, 6) + box(27, 28, 11, 6)],
    ['spark', flame(14, 24) + flame(32, 20)],
  ],
  stimulants: [
    ['line', 'M5 42l9-9M33 14l6-6M35 4l8 8M25 11l11 11'],
    ['hull', 'M10 29l17-16 7 7-16 17z'],
    ['tint', 'M10 29l10-9.4 7.4 7L18 37z'],
  ],
  'ice-blocks': [
    ['tint', box(5, 25, 18, 17) + box(25, 25, 18, 17)],
    ['hull', box(15, 7, 18, 17)],
    ['glint', 'M9 34l5-5M29 34l5-5M11 38l7-7'],
    ['crack', 'M19 15l4-4'],
  ],
  'repair-drone': [
    ['line', 'M3 11h14M31 11h14M10 11v8h28v-8M24 29v6M19 42v-4l5-3 5 3v4'],
    ['tint', 'M15 17h18v7a9 7 0 0 1-18 0z'],
    ['hull', disc(24, 22, 4.5)],
    ['dark', disc(24, 22, 2)],
  ],
  'survey-probe': [
    ['line', 'M24 22V9M10 28h28'],
    ['beam', 'M18 6q6-5 12 0M15 40q9 6 18 0'],
    ['tint', box(2, 21, 11, 14) + box(35, 21, 11, 14)],
    ['hull', disc(24, 28, 8) + disc(24, 10, 2)],
    ['dark', disc(24, 28, 3.5)],
  ],
  'ration-crate': [
    ['leaf', plant(16, 17) + plant(31, 17)],
    ['fire', disc(24, 16, 4.5)],
    ['tint', box(6, 18, 36, 24)],
    ['crack', 'M7 26h34M7 34h34M13 19v22M35 19v22'],
  ],
  'cargo-sled': [
    ['line', 'M3 41h34q8 0 8-9M11 34v7M31 34v7'],
    ['tint', box(7, 13, 16, 18)],
    ['hull', box(24, 20, 12, 11)],
    ['shade', box(4, 31, 35, 4)],
  ],
  'plasma-cutter': [
    ['spark', 'M33 18l6-8 1 6 7 2-6 3 2 8-6-5z'],
    ['shade', `M9 24h9l-3 17H6z${box(27, 16, 8, 6)}`],
    ['tint', box(4, 12, 24, 13)],
    ['crack', 'M9 16v5M14 16v5'],
  ],
  'spare-battery': [
    ['shade', box(19, 4, 10, 5)],
    ['tint', box(12, 9, 24, 33)],
    ['dark', bolt(27, 14)],
  ],
  rover: [
    ['line', 'M10 22V9'],
    ['glass', 'M22 22v-9h9l7 9z'],
    ['tint', `M4 22h36l4 5v7H4z${disc(10, 8, 2)}`],
    ['hull', [11, 24, 37].map((x) => disc(x, 36, 5.5)).join('')],
    ['dark', [11, 24, 37].map((x) => disc(x, 36, 2)).join('')],
  ],
  'parts-printer': [
    ['line', 'M8 38V7h32v31M8 14h32'],
    ['tint', `M18 10h12v9l-6 5-6-5z${box(5, 37, 38, 5)}`],
    ['hull', 'M16 37v-5h4v-4h8v4h4v5z'],
  ],
  contingency: [
    ['tint', 'M24 4 7 10v13q0 14 17 20 17-6 17-20V10z'],
    ['dark', 'M14 23l3-3 5 5 10-10 3 3-13 13z'],
  ],
  rationing: [
    ['line', 'M24 7v33M8 13h32M10 13 4 27M10 13l6 14M38 13l-6 14M38 13l6 14'],
    ['tint', `M2 27h16a8 7 0 0 1-16 0zM30 27h16a8 7 0 0 1-16 0z${disc(24, 8, 3)}`],
    ['hull', box(15, 39, 18, 4)],
  ],
  'long-forecast': [
    ['line', 'M22 27 13 42M22 27l8 15'],
    ['hull', 'M4 28l18-11 5 9-20 8z'],
    ['tint', 'M20 15l14-8 7 14-15 7z'],
    ['spark', 'M42 1l1.3 3.7L47 6l-3.7 1.3L42 11l-1.3-3.7L37 6l3.7-1.3z'],
  ],
  'double-shift': [
    ['tint', `${disc(24, 25, 17)}${box(19, 3, 10, 4)}`],
    ['hull', disc(24, 25, 13)],
    ['fire', 'M24 25V12a13 13 0 0 1 13 13z'],
    ['crack', 'M24 25l-6 6'],
  ],
  'supply-drop': [
    ['glint', 'M7 19l11 13M41 19 30 32M24 19v13'],
    ['tint', 'M6 20a18 17 0 0 1 36 0q-6-4-12 0-6-4-12 0-6-4-12 0z'],
    ['hull', box(16, 31, 16, 12)],
    ['water', drop(24, 32.5)],
  ],
  'damage-control': [
    ['line', 'M19 13V7h13M22 10q-13 0-12 20'],
    ['tint', tank(15, 12, 17)],
    ['dark', box(15, 24, 17, 8)],
    ['hull', disc(37, 7, 3) + disc(42, 11, 4) + disc(38, 16, 2.5)],
  ],
};
