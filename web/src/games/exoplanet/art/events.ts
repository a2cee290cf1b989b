// The Events. Most show a part of the base, and what befalls it.

import { BUILDINGS, HUB, SHED } from './buildings';
import { bolt, box, disc, drop, flame, plant, tank, type Drawing } from './shapes';

const PANELS = BUILDINGS['solar-array'] ?? SHED;
const TANK: Drawing = [
  ['hull', tank(13, 13, 22)],
  ['water', box(13, 27, 22, 10)],
];
const PIPE: Drawing = [
  ['hull', box(2, 22, 44, 9)],
  ['shade', box(9, 19, 5, 15) + box(34, 19, 5, 15)],
];
const CROPS: Drawing = [
  ['leaf', [11, 24, 37].map((x) => plant(x, 37) + plant(x, 30)).join('')],
  ['sand', box(4, 37, 40, 5)],
];
const STORES: Drawing = [
  ['sand', box(10, 20, 28, 22)],
  ['crack', 'M11 27h26M11 35h26M16 21v20M32 21v20'],
];
const DOOR: Drawing = [
  ['hull', tank(9, 7, 30)],
  ['shade', tank(14, 12, 20)],
  ['dark', disc(24, 23, 5)],
];
const FILTER: Drawing = [
  ['hull', box(9, 12, 30, 30)],
  ['crack', 'M14 19h20M14 25h20M14 31h20M14 37h20'],
];
const SCREEN: Drawing = [
  ['hull', box(6, 10, 36, 25) + box(16, 38, 16, 4)],
  ['dark', box(9, 13, 30, 19)],
];
const COLONIST: Drawing = [
  ['hull', `M9 43q0-12 10-12h10q10 0 10 12z${disc(24, 21, 13)}`],
  ['dark', 'M19 15h10a6 6 0 0 1 0 12H19a6 6 0 0 1 0-12z'],
];

const FIRE: Drawing = [
  ['fire', flame(12, 41) + flame(36, 39) + flame(25, 21)],
  ['spark', drop(12, 32) + drop(36, 30) + drop(25, 12)],
];
const CLOUD: Drawing = [['shade', 'M10 14a5 5 0 0 1 1-10 9 6 0 0 1 16-1 7 6 0 0 1 10 3 4 4 0 0 1 0 8z']];
const RAIN: Drawing = [['water', drop(8, 14) + drop(19, 13) + drop(30, 15) + drop(41, 13)]];
const DRIPS: Drawing = [['water', drop(24, 32) + drop(17, 36) + drop(31, 37)]];
const FLOOD: Drawing = [['water', 'M1 35q6-6 12 0t11 0 12 0 11 0v10H1z']];
const WAVE: Drawing = [['water', 'M1 45V22Q3 4 22 6q8 2 7 9-9-5-12 4-2 16 30 20v6z']];
const WIND: Drawing = [['beam', 'M2 8h22q5 0 4-4M8 14h32q6 0 5-5M1 21h10']];
const STEAM: Drawing = [['beam', 'M15 12q-3-3 0-5t0-5M24 11q-3-3 0-5t0-5M33 12q-3-3 0-5t0-5']];
const SUN: Drawing = [
  ['fire', 'M37 0l3 5 6-1-1 6 3 4-5 2-1 6-5-3-5 3-1-6-5-2 3-4-1-6 6 1z'],
  ['spark', disc(37, 11, 5.5)],
];
const MOON: Drawing = [['spark', 'M44 11A8 8 0 1 1 35 1a7 7 0 0 0 9 10z']];
const SNOW: Drawing = [['glint', 'M9 2v12M4 5l10 6M14 5 4 11M39 4v12M34 7l10 6M44 7l-10 6']];
const DUNE: Drawing = [['sand', 'M1 45V30q12-4 22 4t24 1v10z']];
const SPARKS: Drawing = [['spark', bolt(28, 7)]];
const CRACK: Drawing = [['dark', 'M27 16l-7 9 5 4-6 13 11-14-5-4z']];
const METEOR: Drawing = [
  ['fire', 'M46 0 37 20l-9-9z'],
  ['sand', disc(32, 16, 6)],
];
const specks = (paint: Drawing[number][0]): Drawing => [
  [paint, disc(12, 17, 3.5) + disc(29, 22, 4.5) + disc(38, 12, 2.5) + disc(19, 32, 3) + disc(22, 7, 2)],
];
const SPORES = specks('blight');

export const OMEN: Drawing = [...HUB, ...CLOUD];
export const DISASTER: Drawing = [
  ['tint', 'M24 5 3 41h42z'],
  ['dark', `M22 17h4l-1 14h-2z${disc(24, 35.5, 2)}`],
];
export const PATIENT: Drawing = [...COLONIST, ['tint', 'M36 1h5v5h5v5h-5v5h-5v-5h-5V6h5z']];

export const EVENTS: Record<string, Drawing> = {
  'airlock-jam': [...DOOR, ['fire', 'M7 29l34 7-1 5-34-7z']],
  'stale-air': [...SHED, ...STEAM],
  'tainted-tank': [...TANK, ...SPORES],
  decontamination: [...COLONIST, ...RAIN],
  'spoiled-stores': [...STORES, ...STEAM],
  'creeping-mould': [...STORES, ...SPORES],
  'long-night': [...PANELS, ...MOON],
  'high-winds': [...SHED, ...WIND],
  'early-risers': [...SUN, ...COLONIST],
  'clogged-filter': [...FILTER, ...specks('sand')],
  'coolant-leak': [...PIPE, ...DRIPS],
  'crop-blight': [...CROPS, ...SPORES],
  'short-circuit': [...FILTER, ...SPARKS],
  'bad-weld': [...PIPE, ...CRACK, ['spark', disc(20, 14, 1.5) + disc(28, 10, 2) + disc(33, 15, 1.3)]],
  'tripped-breaker': [...SCREEN, ['glint', 'M24 16v7M19.5 18.5a7 7 0 1 0 9 0']],
  'mislaid-crate': [...STORES, ['beam', 'M19 6q1-4 5-4 8 2 0 8v2M24 16v.1']],
  'quiet-day': [['spark', disc(38, 10, 7)], ...HUB],
  'stray-pod': [
    ['beam', 'M14 4v9M24 1v7M34 4v9'],
    ['hull', 'M19 13h10l10 23H9z'],
    ['fire', 'M8 36h32q-16 12-32 0z'],
    ['dark', disc(24, 25, 4)],
  ],
  'careful-audit': [
    ['hull', box(10, 6, 28, 36)],
    ['leaf', 'M14 24l3-3 5 5 9-11 4 3-13 15z'],
  ],
  'hull-breach': [...SHED, ...CRACK, ...STEAM],
  'burst-main': [...PIPE, ...CRACK, ...FLOOD, ['water', drop(24, 3) + drop(16, 8) + drop(32, 8)]],
  'electrical-fire': [...FILTER, ...FIRE],
  contamination: [...DOOR, ...SPORES],
  'computer-crash': [...SCREEN, ['fire', 'M17 18l3-3 4 4 4-4 3 3-4 4 4 5-3 3-4-5-4 5-3-3 4-5z']],
  'meteor-strike': [...HUB, ...METEOR],
  'spring-rain': [...CROPS, ...CLOUD, ...RAIN],
  'grazing-herd': [
    ['sand', 'M4 20q10-9 24-3l8-6 9 6-3 6-7-1-3 8v12h-4V32H13v10H8V30z'],
    ['line', 'M36 11l-2-7M39 12l3-7'],
    ['leaf', plant(41, 42)],
  ],
  'pollen-cloud': [...CROPS, ...specks('spark')],
  wildfire: [...CROPS, ...FIRE],
  'salt-corrosion': [...PANELS, ...specks('hull')],
  'creeping-damp': [...SHED, ...specks('water')],
  'king-tide': [...HUB, ...FLOOD, ...MOON],
  'rogue-wave': [...SHED, ...WAVE],
  'heat-wave': [...SUN, ...TANK],
  'drifting-sand': [...PANELS, ...DUNE],
  sandstorm: [...HUB, ...DUNE, ...WIND],
  'lightning-strike': [...SHED, ...CLOUD, ...SPARKS],
  hailstorm: [...CROPS, ...CLOUD, ...specks('hull')],
  'flash-flood': [...SHED, ...FLOOD, ...CLOUD],
  hurricane: [['beam', 'M4 7q20 8 40 0M8 15q17 7 32 0M13 23q13 6 23 0M17 31q8 4 14 0M20 39q4 2 6 0']],
  'cold-snap': [...HUB, ...SNOW],
  'frozen-pipes': [...PIPE, ...SNOW, ['glass', 'M15 31l3 11 3-11 3 8 3-8 3 13 3-13z']],
  icequake: [
    ['hull', 'M2 42l6-24 8 6 7-15-3 17 4 5-5 11zM25 42l5-12-4-5 5-14 7 13 4-4 4 22z'],
    ['beam', 'M5 12l4-5M41 12l-3-6'],
  ],
  micrometeorites: [...SHED, ['beam', 'M16 2 9 13M30 1l-7 11M44 4l-7 11'], ...specks('dark')],
  'boil-off': [...TANK, ...STEAM],
  'stellar-flare': [...HUB, ...SUN, ['beam', 'M24 4 12 8M44 26l-2 8']],

  exhaustion: [...COLONIST, ['beam', 'M34 3h9l-9 9h9'], ['glint', 'M17 21q2 2 5 0M26 21q2 2 5 0']],
  'broken-wrist': [
    ['hull', 'M16 32 9 20l4-2 4 5V7h4v12-15h5v15V6h4v14-9h4v15l-3 6z'],
    ['tint', box(14, 31, 19, 12)],
    ['crack', 'M15 35l17 3'],
  ],
  'sprained-ankle': [
    ['hull', 'M12 5h16v23l13 5q3 3 2 9H12z'],
    ['tint', box(10, 19, 20, 10)],
    ['crack', 'M11 22l18 4'],
  ],
  concussion: [...COLONIST, ['beam', 'M8 7a16 4 0 1 0 16-4'], ['spark', disc(8, 7, 3) + disc(38, 9, 3)]],
  contagion: [...COLONIST, ...SPORES],
  parasite: [
    ['beam', 'M24 4v40M6 14l36 20M6 34l36-20'],
    ['tint', disc(24, 24, 12)],
    ['dark', disc(20, 21, 2.5) + disc(28, 27, 3)],
  ],
  heatstroke: [...COLONIST, ...SUN, ['water', drop(8, 12)]],
  frostbite: [
    ['hull', 'M15 42V32l-8-9 4-4 5 4V17a9 9 0 0 1 19 0v25z'],
    ['tint', box(13, 35, 24, 7)],
    ...SNOW,
  ],
  hypothermia: [...COLONIST, ...SNOW],
  'radiation-sickness': [
    ['spark', disc(24, 24, 19)],
    ['dark', 'M24 24l-8-14a16 16 0 0 1 16 0zM24 24h16a16 16 0 0 1-8 14zM24 24l-8 14a16 16 0 0 1-8-14z'],
  ],
};
