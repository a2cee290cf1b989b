// The Colony: a grid of buildings and tunnels between four rows of greenhouses, above the scoring areas.

import type { IconName } from '../../../parts/icons';
import * as draw from './drawing';
import {
  centred,
  circle,
  ellipse,
  line,
  outlined,
  path,
  plus,
  rect,
  type Drawing,
  type Point,
} from './drawing';
import { astronauts, band, bare, box, errors, iconOf, missions, planning, plate, prize } from './kit';
import { daylight, round, run, total, upTo } from './kit';
import { actionGlyph, caption, glyph, layOut, legend, PAPER, type Parts } from './layout';
import { points, text, value } from './text';

const PITCH = 140;
const BUILDING = 86;
const STEEL = '#64798c';
const ANTENNA = { icon: 'radar', colour: '#0b6b78' } as const;

/** Cells are named as in chess, from a1 at the bottom left. */
const cellName = (column: number, row: number): string => `${'abcdef'.charAt(column - 1)}${row}`;

const centre = (cell: string): Point => [
  150 + PITCH * 'abcdef'.indexOf(cell.charAt(0)),
  940 - PITCH * Number(cell.charAt(1)),
];

/** Where a tank or an antenna stands, in steps across and down from its building. */
const annex = (cell: string, across: number, down: number) => plus(centre(cell), 51 * across, 51 * down);

const ROCKET = 'a1';
const OBSERVATORY = 'f6';
const PRINTED_XS = ['c4', 'd3'];
const TANKS = ['a6', 'c5', 'e5', 'f4', 'b3', 'c2', 'd1', 'e2'];
const ANTENNAS = ['a4', 'b6', 'c5', 'd4', 'd6', 'e5', 'a2', 'b1', 'b3', 'd2', 'e1', 'e3', 'f2'];

/** A quarter's bonuses and greenhouses stand in a column at `x`. */
function quarter(name: string, called: string, [left, top]: Point, x: number): Parts {
  const bonus = (rank: string, down: number, size: number, when: string) => {
    const about = text`Being ${when} to fill the ${called} quarter earns ${points(`quarter.${rank}`)}.`;
    return round(`quarter.${name}.${rank}`, [x, top + down], size, about, prize(value(`quarter.${rank}`)));
  };
  const greenhouse = (worth: string) =>
    `A greenhouse worth ${worth}. A Plant action in the ${called} quarter circles the next one down.`;
  const large: Point = [x, top + 374];
  const ground = draw.fadingOut({ 0: '#cfe0dc', 100: '#9ab7ba' }, { cx: 0.4, cy: 0.3, r: 0.9 });
  return [
    rect([left, top, 489, 431], ground, 26),
    bonus('high', 42, 60, 'first'),
    bonus('low', 102, 54, 'later'),
    rect([x - 33, top + 134, 66, 291], '#a9d6a4', 16),
    run(3, { x, y: top + 170, dy: 63 }, (n, at) =>
      box(`greenhouse.${name}.${n}`, at, 56, greenhouse('1 plant'), iconOf('plant')),
    ),
    rect(centred(large, 56, 88), outlined(PAPER.paper, PAPER.plant, 3), 10),
    [-20, 20].map((down) => actionGlyph('plant', plus(large, 0, down))),
    bare(`greenhouse.${name}.4`, large, [56, 88], greenhouse('2 plants')),
  ];
}

const crater = (at: Point, r: number): Drawing => [
  ellipse(plus(at, 0, 3), [r + 3, r * 0.8 + 2], '#e2eeeab3'),
  ellipse(at, [r, r * 0.8], '#86a4aa'),
  ellipse(plus(at, 2, r * 0.2), [r * 0.82, r * 0.6], '#a3bebf'),
];

const GROUND: Parts = [
  band(draw.fadingDown({ 0: '#5f7f88', 60: '#3b5866', 100: '#182839' })),
  daylight({ 0: '#e4efec', 100: '#c3d6da' }),
  quarter('nw', 'top left', [6, 14], 42),
  quarter('ne', 'top right', [505, 14], 958),
  quarter('sw', 'bottom left', [6, 455], 42),
  quarter('se', 'bottom right', [505, 455], 958),
  [crater([362, 308], 20), crater([226, 306], 24), crater([640, 312], 28), crater([778, 172], 20)],
  [crater([222, 588], 26), crater([366, 726], 20), crater([440, 866], 14), crater([762, 864], 17)],
];

/** The two tunnels from the rocket are printed as built. */
function tunnel(from: string, to: string, angle: 0 | 90): Parts {
  const at = angle === 0 ? plus(centre(from), PITCH / 2, 0) : plus(centre(from), 0, -PITCH / 2);
  const about = `The tunnel from ${from} to ${to}. A Robot can build it once your network reaches either end.`;
  return [
    draw.turned(at, angle, [
      rect(centred([0, 0], PITCH, 28), outlined('#eef2f6', STEEL, 3)),
      from === ROCKET ? line('M-70 0H70', PAPER.print, 10) : line('M-11-13v26M11-13v26', '#c0cbd6', 3),
    ]),
    from !== ROCKET && bare(`tunnel.${from}.${to}`, at, PITCH - BUILDING, about, { angle }),
  ];
}

function building(cell: string): Parts {
  const at = centre(cell);
  const shadow = circle(plus(at, 4, 6), BUILDING / 2 + 2, '#22394a4d');
  if (PRINTED_XS.includes(cell)) {
    const cross = line(`M${at}m-15-17l30 34m0-34-30 34`, PAPER.robot, 8, draw.ROUND_ENDS);
    return [shadow, circle(at, BUILDING / 2, outlined('#d9dfe4', STEEL, 3)), cross];
  }
  const about = `Building ${cell}. Numbers rise to the right along its row, and upwards along its column.`;
  return [shadow, cell !== ROCKET && cell !== OBSERVATORY && round(`building.${cell}`, at, BUILDING, about)];
}

const GLASS = draw.fadingOut({ 0: '#c9f3fa', 100: '#2286a8' }, { cx: 0.35, cy: 0.3, r: 0.8 });
const PANES =
  'M0-26 25-8 15 21h-30L-25-8zM0-26v-23M25-8l22-7M15 21l14 19M-15 21l-14 19M-25-8l-22-7M0-26l29-14L25-8l22 23-32 6L0 49l-15-28-32-6 22-23-4-32z';

const GRID: Parts = [
  upTo(6).map((row) =>
    upTo(5).map((step) => [
      tunnel(cellName(step, row), cellName(step + 1, row), 0),
      tunnel(cellName(row, step), cellName(row, step + 1), 90),
    ]),
  ),
  TANKS.map((cell) => {
    const about = `The water tank of ${cell}. Circle it by numbering that building with a Water action.`;
    const at = annex(cell, 1, 1);
    return [
      line(`M${centre(cell)} ${at}`, PAPER.water, 20),
      round(`tank.${cell}`, at, 48, about, iconOf('water')),
    ];
  }),
  ANTENNAS.map((cell) => {
    const about = `The antenna of ${cell}. It is circled once that building is filled and joined to your network.`;
    const at = annex(cell, -1, -1);
    return [
      line(`M${centre(cell)} ${at}`, ANTENNA.colour, 20),
      round(`antenna.${cell}`, at, 48, about, ANTENNA),
    ];
  }),
  upTo(6).map((row) => upTo(6).map((column) => building(cellName(column, row)))),
  draw.moved(
    centre(OBSERVATORY),
    circle([0, 0], 50, { ...GLASS, stroke: ANTENNA.colour, 'stroke-width': 3 }),
    line(PANES, '#effcff', 2, draw.ROUND_CORNERS),
  ),
  [annex(OBSERVATORY, -1, -1), annex(OBSERVATORY, 0.95, -1), annex(OBSERVATORY, 0.95, 1)].map((at, index) => {
    const about = 'Reach the observatory by tunnel to circle its three antennas.';
    return round(`antenna.${OBSERVATORY}.${index + 1}`, at, 48, about, ANTENNA);
  }),
  draw.moved(
    centre(ROCKET),
    circle([0, 0], 48, '#2b3c55'),
    circle([0, 0], 41, { ...outlined('none', PAPER.gold, 3), 'stroke-dasharray': '10 8' }),
    path('M-13 4-26 22v11l15-9h22l15 9V22L13 4z', '#e2564a'),
    path('M0-38C17-23 18 4 11 26h-22C-18 4-17-23 0-38', PAPER.paper),
    circle([0, -9], 7, outlined('#5cc4e6', PAPER.print, 2.5)),
  ),
  legend('rows rise →', [150, 868], 21),
  legend('columns rise ↑', [308, 868], 21),
];

type Sign = { icon: IconName; colour: string };

/** The plate of a scoring area, about `x`. */
const column = (title: string, x: number, width: number, { icon, colour }: Sign, height = 430): Drawing => [
  plate([x - width / 2, 908, width, height], colour),
  glyph(icon, [x, 936], 36, colour),
  legend(title, [x, 970], 20, colour),
];

const foot = (area: string, x: number, about?: string) => total(area, [x, 1298], [84, 60], about);

/** A scoring area that Energy upgrades. */
function field(name: string, area: string, title: string, x: number, sign: Sign): Parts {
  const things = title.toLowerCase();
  const rate = (upgrades: number) => text`×${value(`${name}.${upgrades}`)}`;
  return [
    column(title, x, 110, sign),
    actionGlyph('energy', [x + 37, 928], 22, PAPER.energy),
    run(4, { x, y: 1016, dy: 60 }, (n, at) => {
      const about = text`Cross this off with Energy, and your ${things} are worth ${points(`${name}.${n}`)} each.`;
      return box(`upgrade.${name}.${n}`, at, [84, 56], about, { text: rate(n - 1), colour: PAPER.energy });
    }),
    caption(rate(4), [x, 1246], 30, PAPER.energy),
    foot(area, x, `Your circled ${things}, times the top value that is not crossed off.`),
  ];
}

const ROVER = [
  line('M20-10v-20m-10-4q10 10 20-2', '#cfe0dc', 3, draw.ROUND_ENDS),
  path('M-38 10V-4l12-14h24l6 10h32v18z', '#cfe0dc'),
  path('M-30-4l7-9h17l5 9z', '#2286a8'),
  [-26, 0, 26].map((x) => circle([x, 14], 8, outlined('#182839', '#9ab7ba', 4))),
];

const SCORING: Parts = [
  column('Missions', 66, 112, { icon: 'flag', colour: PAPER.print }),
  missions({ x: 80, y: 1026, dy: 86 }, 64, [-50, 0, 26]),
  foot('missions', 66),

  field('plant', 'plants', 'Plants', 184, iconOf('plant')),
  field('water', 'water', 'Tanks', 300, iconOf('water')),
  field('antenna', 'antennas', 'Antennas', 416, ANTENNA),

  column('Astronauts', 554, 154, iconOf('astronaut')),
  astronauts(9, { x: 506, y: 1014, dx: 48, dy: 54, perRow: 3 }, 44),
  ['1st', '2nd', '3rd'].map((place, index) => [
    legend(place, [506 + 48 * index, 1184], 20, PAPER.astronaut),
    caption(value(`place.${index + 1}`), [506 + 48 * index, 1218], 30),
  ]),
  foot('astronauts', 554, 'Your prize for crossing off more Astronauts than the others.'),

  column('Planning', 700, 126, iconOf('planning')),
  planning(9, { x: 670, y: 1014, dx: 60, dy: 55, perRow: 2 }, [60, 54]),
  foot('planning', 700),

  column('Errors', 820, 102, { icon: 'warning', colour: PAPER.planning }),
  errors({ x: 820, y: 1026, dy: 86 }, 64),
  foot('errors', 820),

  column('Quarters', 936, 112, { icon: 'building', colour: PAPER.astronaut }, 168),
  total('quarters', [936, 1026], [84, 60], 'The bonuses of the quarters that you have filled.'),
  draw.moved([936, 1126], ROVER),

  plate([880, 1158, 112, 180]),
  glyph('star', [936, 1188], 36, PAPER.print, PAPER.gold),
  legend('Score', [936, 1223], 24),
  total('score', [936, 1286], [96, 84]),
];

export default () => layOut([GROUND, GRID, SCORING], { pitch: BUILDING, print: 30 });
