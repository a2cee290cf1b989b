// The Launch: a rocket of nine floors on its pad, beside the rockets that it must earn.

import { capitalised } from '../../../lib/story';
import * as draw from './drawing';
import { circle, group, line, outlined, path, plus, rect, type Drawing, type Point } from './drawing';
import { band, bare, box, HEAVY, iconOf, missions, penalty, run, sum, total, upTo, WILD } from './kit';
import { clouds, daylight } from './kit';
import { caption, glyph, layOut, legend, PAPER, SHEET_WIDTH, type Action, type Parts } from './layout';
import { points, text, value, type Text } from './text';

const FLOOR_HEIGHT = 136;
const SPACE_PITCH = 86;
const PARTITION = 8;
const STEEL = '#59607e';
const BRASS = '#9a6400';
const ARROW = 'M-16 0 0-15v8h16v14H0v8z';
const HULL =
  'M500 6C350 80 226 270 226 620V902H76q-22 0-22 22v96q0 18 22 18h52V1290q0 24 24 24H848q24 0 24-24V1038h52q22 0 22-18V924q0-22-22-22H774V620C774 270 650 80 500 6z';

/** What filling a quarter does. It is drawn about the origin. */
type Effect = { kind: string; about: string; drawing: Drawing };

const effect = (kind: string, about: string, ...drawing: Drawing[]): Effect => ({ kind, about, drawing });

const payload = (rockets: number): Drawing => [
  caption(rockets, [-13, 0], 30, PAPER.print, HEAVY),
  glyph('rocket', [10, 0], 30, PAPER.print, '#fff'),
];

const active = (rockets: number) =>
  effect(
    'rocket',
    `Active Rocket: fill this quarter to cross off ${rockets} rockets.`,
    rect([-26, -19, 52, 38], outlined('#ffd772', BRASS, 2), 10),
    payload(rockets),
  );

/** One outline holds an Inactive Rocket and its arrow. */
const inactive = (rockets: number) => [
  effect(
    'inactive',
    `Inactive Rocket: ${rockets} more rockets, if its arrow is activated before this quarter is full.`,
    rect([-26, -19, 106, 38], { ...outlined(PAPER.paper, PAPER.energy, 2), 'stroke-dasharray': '6 4' }, 10),
    payload(rockets),
  ),
  effect(
    'arrow',
    `Activate this arrow before the quarter is full, and the quarter gives ${rockets} more rockets.`,
    path(ARROW, outlined('#fff', PAPER.energy, 2.5)),
  ),
];

const ACTIVATION = effect(
  'activation',
  'Activation: fill this quarter to activate the arrow of a quarter that is not yet full.',
  circle([0, 0], 20, outlined(PAPER.paper, PAPER.energy, 2.5)),
  path(ARROW, { fill: PAPER.energy, transform: 'translate(-1) scale(.82)' }),
);

const BUILDING = effect(
  'building',
  'Building: fill this quarter to write an X in any empty space.',
  path('M-8-19H8L19-8V8L8 19H-8L-19 8V-8z', outlined(PAPER.paper, PAPER.robot, 2.5)),
  caption('X', [0, 0], 30, PAPER.robot, HEAVY),
);

const sabotage = (n: number) =>
  effect(
    `sabotage.${n}`,
    'Sabotage: be the first to fill this quarter, and your rivals circle a System Error. Solo, you earn a Solo bonus.',
    path('M0-22 22 0 0 22-22 0z', outlined('#fff0ee', PAPER.planning, 2.5)),
    line('M0-10V2M0 10v.1', PAPER.planning, 5, draw.ROUND_ENDS),
  );

const TINTS = {
  wild: '#f7e7a8',
  plant: '#c8e8c4',
  energy: '#e0cdf3',
  planning: '#f9cfd2',
  robot: '#d5dae6',
  water: '#c4e2f8',
  astronaut: '#fcd9ad',
};

const topOf = (floor: number): number => 1310 - floor * FLOOR_HEIGHT;

type Quarter = [spaces: number, ...effects: Effect[]];

/** The `walls` are cut to the hull. The floor's sign hangs at `signX`, just outside it. */
function floor(number: number, action: Action | 'wild', signX: number, ...quarters: Quarter[]) {
  const top = topOf(number);
  const { icon, colour } = action === 'wild' ? WILD : iconOf(action);
  const takes = action === 'wild' ? 'any action' : `the ${capitalised(action)} action`;
  const spacesBefore = (index: number) => sum(quarters.slice(0, index).map(([spaces]) => spaces));
  const widthBefore = (index: number) => spacesBefore(index) * SPACE_PITCH + index * PARTITION;
  const leftOf = (index: number) =>
    (SHEET_WIDTH + PARTITION - widthBefore(quarters.length)) / 2 + widthBefore(index);
  const quarter = ([spaces, ...effects]: Quarter, index: number): Parts => [
    run(spaces, { x: leftOf(index) + SPACE_PITCH / 2, y: top + 91, dx: SPACE_PITCH }, (n, at) => {
      const place = spacesBefore(index) + n;
      const about = `Floor ${number}, space ${place}: takes a number with ${takes}. Numbers rise from left to right along the whole floor.`;
      return box(`floor.${number}.${place}`, at, [83, 84], about, { colour });
    }),
    effects.map(({ kind, about, drawing }, n) => {
      const x = leftOf(index) + (spaces * SPACE_PITCH) / 2 + 56 * (n - (effects.length - 1) / 2);
      return [
        draw.moved([x, top + 27], group(draw.ROUND_CORNERS, drawing)),
        bare(`quarter.${number}.${index + 1}.${kind}`, [x, top + 27], [56, 48], about),
      ];
    }),
  ];
  const walls = [
    band(TINTS[action], top, top + FLOOR_HEIGHT + 4),
    upTo(quarters.length - 1).map((n) =>
      line(`M${leftOf(n) - PARTITION / 2} ${top}v${FLOOR_HEIGHT}`, STEEL, 5),
    ),
  ];
  const sign = [
    circle([signX, top + 92], 28, outlined(PAPER.paper, colour, 4)),
    glyph(icon, [signX, top + 92], 38, colour, TINTS[action]),
  ];
  return { walls, contents: [sign, quarters.map(quarter)] };
}

const FLOORS = [
  floor(
    1,
    'wild',
    96,
    [2, active(2), BUILDING],
    [2, active(2), BUILDING],
    [2, active(2), BUILDING],
    [2, ACTIVATION, BUILDING],
  ),
  floor(
    2,
    'plant',
    96,
    [2, active(2), ...inactive(2)],
    [2, active(2), ACTIVATION],
    [2, active(2), ...inactive(2)],
    [2, BUILDING, sabotage(1)],
  ),
  floor(
    3,
    'energy',
    32,
    [5, active(4), ...inactive(4), sabotage(1), sabotage(2)],
    [2, active(3)],
    [3, active(2), ACTIVATION, BUILDING],
  ),
  floor(4, 'planning', 190, [6, active(4), ...inactive(4), BUILDING, sabotage(1)]),
  floor(5, 'robot', 190, [5, active(3), ...inactive(3), sabotage(1), sabotage(2)]),
  floor(6, 'robot', 190, [2, ACTIVATION, BUILDING], [3, active(3), BUILDING]),
  floor(7, 'water', 204, [2, active(2), sabotage(1)], [3, active(3), ...inactive(3)]),
  floor(8, 'astronaut', 240, [3, active(2), ...inactive(2), sabotage(1)]),
  floor(9, 'astronaut', 296, [3, active(3), ACTIVATION, BUILDING]),
];

const LANDSCAPE: Drawing = [
  band(draw.fadingDown({ 0: '#16275c', 25: '#3c69ad', 48: '#e6a9b4', 64: '#ffcf96' })),
  upTo(36).map((n) => circle([(n * n * 73) % SHEET_WIDTH, (n * 97) % 300], 1 + (n % 3) * 0.6, '#ffffffb3')),
  daylight({ 0: '#6db4f0', 35: '#b5defa', 62: '#fff0d6' }),
  clouds([190, 330], [700, 190], [120, 610]),
  circle([712, 62], 40, '#f6f0d8'),
  circle([698, 50], 9, '#dcd3b4'),
  circle([726, 74], 11, '#dcd3b4'),
  circle([700, 80], 5, '#dcd3b4'),
  path('m96 140 92 62-8 10z', '#ffe2b080'),
  circle([185, 208], 7, '#ffe2b0'),
  path('M0 800q120-70 260-10t420-10 320 30V1350H0z', '#d28f8c'),
  path('M0 880q160-60 380 0t620-20V1350H0z', draw.fadingDown({ 0: '#a85f6c', 100: '#4a2340' })),
  draw.byDay(path('M0 880q160-60 380 0t620-20V1350H0z', draw.fadingDown({ 0: '#efc1a0', 100: '#d9a080' }))),
];

const girder = (d: string, width: number) => line(d, '#5d2f47', width, draw.ROUND_CORNERS);

/** It has an arm to each upper floor. */
const TOWER: Drawing = [
  girder('M30 1350V250h70V1350M65 250v-70', 8),
  upTo(16).map((n) => girder(`M30 ${182 + n * 68}h70l-70 68m0-68 70 68`, 3.5)),
  upTo(5).map((n) => girder(`M100 ${topOf(n + 3) + 83}h230m0 18H100${'l18-18 18 18'.repeat(4)}`, 4)),
  circle([65, 178], 8, '#ff8a76'),
];

const ROCKET: Parts = [
  draw.ellipse([500, 1350], [560, 130], draw.fadingOut({ 30: '#fff6cf', 65: '#ffab45cc', 100: '#f0643a00' })),
  group(
    { stroke: PAPER.print, 'stroke-width': 4, ...draw.ROUND_CORNERS },
    path('M130 1050C50 1110 14 1210 18 1338l112-60zM870 1050c80 60 116 160 112 288l-112-60z', '#d94c48'),
    path('M21 1268l107-20v16L18 1300zM979 1268l-107-20v16l110 36z', outlined(PAPER.paper, PAPER.print, 3)),
    [290, 500, 710].map((x) => path(`M${x - 48} 1312l-14 24h124l-14-24z`, '#7b819b')),
  ),
  draw.clipped(
    path(HULL, {}),
    rect([380, 0, 240, 90], draw.fadingRight({ 10: '#f0705a', 90: '#b02c38' })),
    FLOORS.map(({ walls }) => walls),
    upTo(FLOORS.length).map((floor) => line(`M0 ${topOf(floor) + 1}H${SHEET_WIDTH}`, STEEL, 4)),
    line(HULL, PAPER.paper, 16),
  ),
  line(HULL, PAPER.print, 4, draw.ROUND_CORNERS),
  circle([500, 54], 16, outlined('#c4e2f8', PAPER.paper, 5)),
  FLOORS.map(({ contents }) => contents),
];

const rocket = (name: string, at: Point, width: number, about: string): Parts => [
  glyph('rocket', at, 34, BRASS, '#ffe9ae'),
  bare(name, at, [width, 38], about),
];

/** How many rockets each scoring line holds, from the bottom. */
const LINES = [5, 4, 3, 3, 3, 3, 3, 3, 2, 2];
/** Score boxes are named after the printed sheet, whatever a line is worth in the pack. */
const NAMED_STEP = 15;

function scoringLine(rockets: number, index: number): Parts {
  const y = 862 - 42 * index;
  const about = text`Crossed off with the last rocket of this line. Your rockets are then worth ${points('line', index + 1)}.`;
  return [
    run(rockets, { x: 948 - 29 * rockets, y, dx: 29 }, (n, at) => {
      const number = sum(LINES.slice(0, index)) + n;
      return rocket(
        `rocket.${number}`,
        at,
        29,
        `Rocket ${number} of the 31 that you must cross off to launch.`,
      );
    }),
    box(`scorebox.${index * NAMED_STEP}`, [962, y], [52, 38], about, {
      text: value('line', index),
      fine: true,
    }),
  ];
}

/** A panel of the column on the right. */
const panel = (top: number, height: number, title = '', colour?: string): Drawing => [
  rect([780, top, 216, height], PAPER.paper, 16),
  legend(title, [888, top + 16], 22, colour),
];

const headedTotal = (area: string, heading: string, at: Point, about: Text): Parts => [
  legend(heading, plus(at, 0, -50)),
  total(area, at, [84, 60], about),
];

const SCORING: Parts = [
  panel(406, 484),
  rect([790, 418, 196, 42], '#ffd772', 10),
  legend('Lift-off!', [860, 439]),
  legend(value('line', LINES.length), [960, 439]),
  LINES.map(scoringLine),

  panel(260, 138, 'System Errors', PAPER.planning),
  run(8, { x: 810, y: 317, dx: 52, dy: 50, perRow: 4 }, (n, at) => {
    const about = text`System Error ${n}: once circled, it costs ${points('error')} and blocks your launch until a rocket crosses it off.`;
    return box(`error.${n}`, at, 44, [about, n === 8 ? ' Circling this one ends the game.' : ''], {
      ...penalty('error'),
      fine: true,
    });
  }),

  panel(134, 118, 'Tie-break'),
  run(8, { x: 813, y: 185, dx: 50, dy: 40, perRow: 4 }, (n, at) => {
    const about = `Tie-break rocket ${n}: a rocket that your launch did not need. If players launch in the same turn, whoever has more of these wins.`;
    return rocket(`tiebreak.${n}`, at, 38, about);
  }),

  panel(10, 116, 'Missions'),
  missions(
    { x: 822, y: 90, dx: 66 },
    54,
    [0, -41, 19],
    'It is ticked when you claim it, and pays in rockets.',
  ),

  rect([10, 10, 296, 114], PAPER.paper, 16),
  headedTotal('rockets', 'Points', [64, 82], text`Each finished line of rockets is worth ${points('line')}.`),
  headedTotal(
    'errors',
    'Errors',
    [158, 82],
    text`System Errors: each one circled and not crossed off costs ${points('error')}.`,
  ),
  headedTotal('score', 'Score', [252, 82], 'Your score, which decides only if nobody launches.'),
];

export default () =>
  layOut([LANDSCAPE, TOWER, ROCKET, SCORING], { pitch: SPACE_PITCH, print: 30, lastResort: 'floor.1.' });
