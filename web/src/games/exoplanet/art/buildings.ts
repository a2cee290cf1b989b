// The modules, seen from the side.

import { box, disc, plant, tank, type Drawing } from './shapes';

const FOOTING: Drawing[number] = ['shade', box(4, 39, 40, 4)];

export const HUB: Drawing = [
  ['line', 'M24 14V4M10 34l-5 9M38 34l5 9M2 43h7M39 43h7'],
  ['tint', disc(24, 4, 2)],
  ['hull', 'M7 32a17 19 0 0 1 34 0z'],
  ['shade', 'M5 31h38l-4 8H9z'],
  ['dark', `M13 23h22l2 5H11z${box(20, 33, 8, 9)}`],
  ['glint', 'M17 25.5h3M23 25.5h2M28 25.5h3'],
];

export const SHED: Drawing = [
  ['hull', 'M7 42V24l8-8h18l8 8v18z'],
  ['tint', box(7, 26, 34, 4)],
  ['dark', box(20, 32, 8, 8)],
  FOOTING,
];

export const BUILDINGS: Record<string, Drawing> = {
  'algae-vats': [
    ['glass', tank(6, 16, 10) + tank(19, 8, 10) + tank(32, 16, 10)],
    ['leaf', box(7.5, 26, 7, 14) + box(20.5, 18, 7, 22) + box(33.5, 24, 7, 16)],
    ['tint', disc(24, 13.5, 1.8) + disc(11, 21.5, 1.5) + disc(37, 20.5, 1.5) + box(5, 35, 38, 4)],
    FOOTING,
  ],
  'electrolysis-plant': [
    ['line', 'M13 14V7h22v7'],
    ['hull', tank(6, 12, 14) + tank(28, 12, 14)],
    ['tint', box(6, 22, 14, 9) + box(28, 22, 14, 9)],
    ['dark', `${box(18, 33, 12, 7)}M9 25.7h8v1.6H9zM31 25.7h8v1.6h-8zM34.2 23h1.6v7h-1.6z`],
    FOOTING,
  ],
  'air-compressor': [
    ['tint', tank(32, 10, 11)],
    ['hull', box(5, 16, 26, 24)],
    ['dark', disc(18, 28, 9.5)],
    ['tint', 'M18 28l-3-8h6zM18 28l8-3v6zM18 28l3 8h-6zM18 28l-8 3v-6z'],
    FOOTING,
  ],
  'photolysis-tower': [
    ['hull', 'M18 40l4-26h4l4 26z'],
    ['tint', disc(24, 11, 5.5)],
    ['glint', 'M17 15 9 30M31 15l8 15M24 2v1M15 6l1.5 1M33 6l-1.5 1'],
    ['glass', 'M3 31l11 4-1 4-11-4zM45 31l-11 4 1 4 11-4z'],
    FOOTING,
  ],
  'water-recycler': [
    ['line', 'M14 34v6M34 34v6M38 24h6v16'],
    ['hull', disc(24, 23, 15)],
    ['tint', 'M9 23q7-5 15 0t15 0a15 15 0 0 1-30 0z'],
    ['dark', 'M17 28a8 8 0 0 0 12 3l2 2 1-7-7 1 2 2a5 5 0 0 1-7-2z'],
    FOOTING,
  ],
  'ice-drill': [
    ['line', 'M12 40 22 6h4l10 34M16 27h16M19 17h10M16 27l13-10M32 27 13 38'],
    ['tint', `M21 26h6v10l-3 9-3-9z${box(19, 3, 10, 5)}`],
    ['glass', 'M3 42l3-9 6 2 2 7zM34 42l3-7 6-3 2 10z'],
  ],
  'fog-catcher': [
    ['glass', 'M8 9q16 5 32 0v19q-16 5-32 0z'],
    ['line', 'M8 5v35M40 5v35'],
    ['glint', 'M16 12v17M24 12v18M32 12v17M9 18q15 5 30 0'],
    ['tint', `M12 35h24l-2 6H14z${disc(20, 32.5, 1.2)}${disc(29, 32.5, 1.2)}`],
    FOOTING,
  ],
  'hydrogen-burner': [
    ['tint', 'M33 2q7 7 2 12h-5q-4-5 3-12'],
    ['shade', box(29, 15, 8, 12)],
    ['hull', 'M12 24h24a8 8 0 0 1 0 16H12a8 8 0 0 1 0-16'],
    ['tint', box(14, 24, 5, 16)],
    ['dark', disc(30, 32, 4)],
    FOOTING,
  ],
  'mushroom-cellar': [
    ['shade', 'M3 42a21 26 0 0 1 42 0z'],
    ['dark', 'M9 42a15 20 0 0 1 30 0z'],
    ['hull', box(19.5, 32, 3, 9) + box(29.5, 36, 2.5, 5)],
    ['tint', 'M13 33a8 7 0 0 1 16 0zM26 37a5 4 0 0 1 10 0z'],
    FOOTING,
  ],
  'hydroponic-farm': [
    ['glass', 'M5 40V18q0-9 10-9h18q10 0 10 9v22z'],
    ['tint', [14, 24, 34].map((x) => plant(x, 22) + plant(x, 36)).join('')],
    ['hull', box(8, 22, 32, 2.5) + box(8, 36, 32, 3)],
    FOOTING,
  ],
  glasshouse: [
    ['glass', 'M4 40a20 27 0 0 1 40 0z'],
    ['tint', plant(14, 39) + plant(33, 39) + plant(24, 37) + plant(24, 30)],
    ['glint', 'M24 13Q14 22 13 29M24 13q10 9 11 16M10 22h28'],
    FOOTING,
  ],
  'fish-pond': [
    ['glass', box(6, 17, 36, 23)],
    ['hull', box(4, 14, 40, 3.5)],
    ['tint', 'M10 26q6-6 12-1l4-3v8l-4-3q-6 5-12-1M39 34q-4-5-9-1l-3-2v6l3-2q5 4 9-1'],
    ['glint', 'M33 22v.1M36 25v.1M13 35v.1'],
    FOOTING,
  ],
  'isotope-cell': [
    ['shade', box(8, 17, 32, 3) + box(8, 24, 32, 3) + box(8, 31, 32, 3)],
    ['hull', box(15, 11, 18, 29)],
    ['tint', disc(24, 25, 7) + box(19, 7, 10, 4)],
    ['dark', 'M24 25l-3-5h6zM24 25h6l-3 5zM24 25l-3 5-3-5z'],
    FOOTING,
  ],
  'fission-reactor': [
    ['glass', disc(14, 8, 4) + disc(20, 6, 4.5) + disc(26, 5, 3)],
    ['hull', `M5 40q6-13 4-26h16q-2 13 4 26z${tank(29, 24, 15)}`],
    ['tint', `M9.3 18h15.4v5H9.3z${disc(36.5, 32, 3.2)}`],
    FOOTING,
  ],
  'solar-array': [
    ['line', 'M14 30v10M34 30v10'],
    ['tint', 'M8 12h38l-6 20H2z'],
    [
      'dark',
      [0, 11.5, 23].map((x) => `M${9.4 + x} 14h10.5l-2.2 7.4h-10.5zm-2.6 8.6h10.5l-2.2 7.4h-10.5z`).join(''),
    ],
    FOOTING,
  ],
  'wind-turbine': [
    ['hull', 'M21 40l2-21h2l2 21z'],
    ['tint', 'M24 19q-5-8 0-18 3 9 0 18M24 19q10 0 16 9-10-2-16-9M24 19q-5 9-16 9 7-7 16-9'],
    ['hull', disc(24, 19, 2.6) + box(14, 36, 20, 4)],
    FOOTING,
  ],
};
