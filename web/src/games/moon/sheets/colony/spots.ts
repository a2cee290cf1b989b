// The Colony: a grid of buildings and tunnels between four rows of greenhouses, above the scoring areas.

import {
  errors,
  missions,
  planning,
  type Point,
  points,
  run,
  space,
  symbol,
  total,
  upTo,
  value,
} from '../kit';
import { PAPER, type Spot, type Values } from '../layout';

export const HEIGHT = 1350;
export const PITCH = 140;
export const BUILDING = 84;
export const ANTENNA = '#0b6b78';

/** Cells are named as in chess, from a1 at the bottom left. */
const cellName = (column: number, row: number): string => `${'abcdef'.charAt(column - 1)}${row}`;

export const centre = (cell: string): Point => ({
  x: 150 + PITCH * 'abcdef'.indexOf(cell.charAt(0)),
  y: 940 - PITCH * Number(cell.charAt(1)),
});

const ROCKET = 'a1';
export const PRINTED_XS = ['c4', 'd3'];
export const CELLS = upTo(6).flatMap((row) => upTo(6).map((column) => cellName(column, row)));
const BUILDINGS = CELLS.filter((cell) => ![ROCKET, 'f6', ...PRINTED_XS].includes(cell));
export const TANKS = ['a6', 'c5', 'e5', 'f4', 'b3', 'c2', 'd1', 'e2'];
export const ANTENNAS = ['a4', 'b6', 'c5', 'd4', 'd6', 'e5', 'a2', 'b1', 'b3', 'd2', 'e1', 'e3', 'f2'];

/** How far a tank or an antenna stands from its building, both across and down. */
export const ANNEX = 51;

export const TUNNELS = upTo(6)
  .flatMap((line) =>
    upTo(5).flatMap((step) => [
      { from: cellName(step, line), to: cellName(step + 1, line), angle: 0 },
      { from: cellName(line, step), to: cellName(line, step + 1), angle: 90 },
    ]),
  )
  .map(({ from, to, angle }) => {
    const [start, end] = [centre(from), centre(to)];
    return { from, to, angle, x: (start.x + end.x) / 2, y: (start.y + end.y) / 2, built: from === ROCKET };
  });

/** `side` is the line on which a quarter's bonuses and greenhouses stand. */
export const QUARTERS = [
  { name: 'nw', called: 'top left', left: 6, top: 14, side: 42 },
  { name: 'ne', called: 'top right', left: 505, top: 14, side: 958 },
  { name: 'sw', called: 'bottom left', left: 6, top: 455, side: 42 },
  { name: 'se', called: 'bottom right', left: 505, top: 455, side: 958 },
];
export const LARGE_GREENHOUSE = { down: 374, width: 56, height: 88 };

/** What Energy upgrades. */
export const FIELDS = [
  { name: 'plant', area: 'plants', title: 'Plants', icon: 'sprout', colour: PAPER.plant, x: 184 },
  { name: 'water', area: 'water', title: 'Tanks', icon: 'drop', colour: PAPER.water, x: 300 },
  { name: 'antenna', area: 'antennas', title: 'Antennas', icon: 'radar', colour: ANTENNA, x: 416 },
] as const;

/** The middle of each other scoring area. */
export const AREAS = { missions: 66, astronauts: 554, planning: 700, errors: 820, score: 936 };
const TOTALS_Y = 1298;

function antenna(name: string, at: Point, about: string): Spot {
  return { ...space(name, at, about, 48), shape: 'round', icon: 'radar', colour: ANTENNA };
}

function annex(cell: string, across: number, down: number): Point {
  const { x, y } = centre(cell);
  return { x: x + across * ANNEX, y: y + down * ANNEX };
}

function grid(): Spot[] {
  const observatory = [annex('f6', -1, -1), annex('f6', 0.95, -1), annex('f6', 0.95, 1)];
  return [
    ...TUNNELS.filter(({ built }) => !built).map(({ from, to, angle, ...at }): Spot => {
      const about = `The tunnel from ${from} to ${to}. A Robot can build it once your network reaches either end.`;
      return { ...space(`tunnel.${from}.${to}`, at, about, PITCH - BUILDING), shape: 'none', angle };
    }),
    ...BUILDINGS.map((cell): Spot => {
      const about = `Building ${cell}. Numbers rise to the right along its row, and upwards along its column.`;
      return { ...space(`building.${cell}`, centre(cell), about, BUILDING), shape: 'round' };
    }),
    ...TANKS.map((cell) => {
      const about = `The water tank of ${cell}. Circle it by numbering that building with a Water action.`;
      return symbol(`tank.${cell}`, 'water', annex(cell, 1, 1), about, 48);
    }),
    ...ANTENNAS.map((cell) => {
      const about = `The antenna of ${cell}. It is circled once that building is filled and joined to your network.`;
      return antenna(`antenna.${cell}`, annex(cell, -1, -1), about);
    }),
    ...observatory.map((at, index) =>
      antenna(`antenna.f6.${index + 1}`, at, 'Reach the observatory by tunnel to circle its three antennas.'),
    ),
  ];
}

function quarters(values: Values): Spot[] {
  const [high, low] = [value(values, 'quarter.high'), value(values, 'quarter.low')];
  return QUARTERS.flatMap(({ name, called, top, side: x }): Spot[] => {
    const bonus = (rank: string, down: number, worth: number, who: string): Spot => ({
      ...space(
        `quarter.${name}.${rank}`,
        { x, y: top + down },
        `${who} the ${called} quarter earns ${points(worth)}.`,
        rank === 'high' ? 60 : 50,
      ),
      shape: 'round',
      text: `${worth}`,
      colour: PAPER.astronaut,
    });
    const greenhouse = (worth: string) =>
      `A greenhouse worth ${worth}. A Plant action in the ${called} quarter circles the next one down.`;
    const { down, width, height } = LARGE_GREENHOUSE;
    return [
      bonus('high', 42, high, 'Being first to fill'),
      bonus('low', 102, low, 'Being later to fill'),
      ...run(3, { x, y: top + 170, dy: 63 }, (n, at) => ({
        ...symbol(`greenhouse.${name}.${n}`, 'plant', at, greenhouse('1 plant')),
        shape: 'box',
      })),
      {
        ...space(`greenhouse.${name}.4`, { x, y: top + down }, greenhouse('2 plants'), width, height),
        shape: 'none',
      },
    ];
  });
}

function scoring(values: Values): Spot[] {
  const sum = (area: string, x: number, about: string) => total(area, { x, y: TOTALS_Y }, about);
  const upgrades = FIELDS.flatMap(({ name, area, title, x }) => [
    ...run(4, { x, y: 1016, dy: 60 }, (n, at) => {
      const worth = points(value(values, `${name}.${n}`));
      const about = `Cross this off with Energy, and your ${title.toLowerCase()} are worth ${worth} each.`;
      const text = `×${value(values, `${name}.${n - 1}`)}`;
      return { ...space(`upgrade.${name}.${n}`, at, about, 84, 56), text, colour: PAPER.energy };
    }),
    sum(area, x, `Your circled ${title.toLowerCase()}, times the top value that is not crossed off.`),
  ]);
  return [
    ...missions({ x: AREAS.missions + 14, y: 1026, dy: 86 }, 64),
    sum('missions', AREAS.missions, 'The points of the missions that you have claimed.'),
    ...upgrades,
    ...run(9, { x: AREAS.astronauts - 48, y: 1014, dx: 48, dy: 54, perRow: 3 }, (n, at) =>
      symbol(`astronaut.${n}`, 'astronaut', at, 'Each Astronaut action crosses off one of these.', 44),
    ),
    sum('astronauts', AREAS.astronauts, 'Your prize for crossing off more Astronauts than the others.'),
    ...planning(values, 9, { x: AREAS.planning - 29, y: 1012, dx: 58, dy: 53, perRow: 2 }),
    sum('planning', AREAS.planning, 'The penalty in the last Planning box that you crossed off.'),
    ...errors(values, { x: AREAS.errors, y: 1026, dy: 86 }, 64),
    sum('errors', AREAS.errors, 'The penalty in the last System Error box that you crossed off.'),
    total('quarters', { x: AREAS.score, y: 1026 }, 'The bonuses of the quarters that you have filled.'),
    total('score', { x: AREAS.score, y: TOTALS_Y - 12 }, 'Your score, if the game ended now.', 96, 84),
  ];
}

export const spots = (values: Values): Spot[] => [...grid(), ...quarters(values), ...scoring(values)];
