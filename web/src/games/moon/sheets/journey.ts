// The Journey: a trajectory that spirals out from the Earth and in to the Moon, past tanks and stations.

import { capitalised } from '../../../lib/story';
import * as draw from './drawing';
import { circle, line, moved, outlined, path, plus, rect, type Drawing, type Point } from './drawing';
import { band, bare, box, errors, HEAVY, iconOf, missions, round, run, total, upTo, wild } from './kit';
import { daylight } from './kit';
import { actionGlyph, caption, layOut, legend, PAPER, type Action, type Parts } from './layout';
import { points, text, value } from './text';

const TETHER = '#8fdc9a';
const SPACE = 86;

// prettier-ignore
const SPACES: Point[] = [
  [228, 868], [320, 804], [432, 800], [528, 857], [581, 955], [580, 1066],
  [520, 1159], [420, 1206], [308, 1210], [200, 1181], [110, 1114], [60, 1013],
  [50, 901], [62, 789], [113, 689], [205, 626], [316, 606], [428, 606],
  [540, 606], [652, 596], [760, 566], [855, 506], [920, 415], [948, 306],
  [938, 195], [878, 100], [778, 54], [666, 52], [560, 87], [478, 162],
  [445, 269], [480, 375], [572, 438], [684, 436], [775, 370], [790, 259],
];

/** Each tank's space, and the side that it hangs on, in degrees clockwise from the right. */
// prettier-ignore
const TANKS: [space: number, side: number][] = [
  [2, -105], [5, 165], [7, 35], [11, 135], [14, 10], [18, 90],
  [19, 90], [23, 62], [26, -30], [30, -140], [32, 150], [35, -145],
];

/** `x` and `y` are a station's top left corner. Its tether runs from `port` to the space `dock`. */
const STATIONS = [
  { dock: 6, robots: 2, plants: 5, x: 668, y: 1036, width: 310, port: [668, 1066] },
  { dock: 16, robots: 3, plants: 3, x: 26, y: 404, width: 310, port: [190, 536] },
  { dock: 21, robots: 3, plants: 4, x: 668, y: 664, width: 310, port: [786, 664] },
  { dock: 31, robots: 4, plants: 4, x: 12, y: 240, width: 368, port: [380, 269] },
];

/** The centre of a space, counted from 1. Beyond either end it is that end's. */
const spaceAt = (n: number): Point => SPACES[Math.min(Math.max(n, 1), SPACES.length) - 1] ?? [0, 0];

/** The curve from each space to the next, as a Catmull-Rom spline in Bézier form. */
const LEGS = upTo(SPACES.length - 1).map((n) => {
  const handle = (space: number, reach: number) => {
    const [beforeX, beforeY] = spaceAt(space - 1);
    const [afterX, afterY] = spaceAt(space + 1);
    return plus(spaceAt(space), (afterX - beforeX) * reach, (afterY - beforeY) * reach);
  };
  const from = spaceAt(n);
  const first = handle(n, 1 / 6);
  const second = handle(n + 1, -1 / 6);
  const to = spaceAt(n + 1);
  const halfway = (axis: 0 | 1) => (from[axis] + 3 * first[axis] + 3 * second[axis] + to[axis]) / 8;
  const middle: Point = [halfway(0), halfway(1)];
  return { n, curve: `C${first} ${second} ${to}`, middle, heading: draw.heading(from, to) };
});

const GLOW = draw.fadingOut({ 55: '#8fe0ff8c', 100: '#8fe0ff00' });
const SHADE = draw.fadingOut(
  { 0: '#fff3', 50: '#0b144000', 100: '#0b14408c' },
  { cx: 0.35, cy: 0.3, r: 0.8 },
);
const CONTINENTS =
  'M-140-70q30-70 100-62 34 14 10 40t-2 40q-8 22-36 18t-8 24q40 0 54 28t-14 52-24 52q-26-10-26-52t-24-58-30-82M40-112q50-20 90 40l20 80q-30-10-36 24t-32 52q-22-6-20-44T34-2q-22-30 10-46 26-8 2-26t-6-38';
const CLOUDS = 'M-92-84h62M-18-26h58M-2-10h30M-128 44h48M6 92h84M-14 110h60M78-54h48';
// prettier-ignore
const CRATERS = [[-44, -46, 24], [30, -66, 13], [-62, 24, 15], [4, 4, 19], [-16, 70, 17], [56, -24, 9]] as const;
const GLOBE = circle([0, 0], 140, '#2f86d6');

const SKY: Drawing = [
  band(draw.fadingDown({ 0: '#111a45', 55: '#123a6b', 100: '#0d5673' }, { x1: 1 })),
  daylight({ 0: '#8fa8ec', 50: '#86bdf0', 100: '#8fd6e6' }),
  upTo(130).map((n) => {
    const paint = { fill: '#fff', opacity: 0.3 + (n % 4) * 0.15 };
    return circle([(n * n * 73) % 997, (n * 389) % 1259], 1 + (n % 3) * 0.6, paint);
  }),
  moved(
    [312, 1002],
    circle([0, 0], 200, GLOW),
    GLOBE,
    draw.clipped(GLOBE, path(CONTINENTS, '#62b871'), line(CLOUDS, '#ffffffbf', 11, draw.ROUND_ENDS)),
    circle([0, 0], 140, SHADE),
  ),
  moved(
    [652, 246],
    circle([0, 0], 150, { ...GLOW, opacity: 0.6 }),
    circle([0, 0], 112, '#ebe6d4'),
    CRATERS.map(([x, y, r]) => circle([x, y], r, outlined('#cbc4ad', '#f7f3e6', 2.5))),
    circle([0, 0], 112, SHADE),
  ),
  draw.turned([172, 946], 32, [
    path('M-8 26Q0 76 8 26z', '#ffb347'),
    path('M-12 4-25 32l15-7h20l15 7L12 4z', '#d94c48'),
    path('M0-40C18-22 17 6 10 27h-20C-17 6-18-22 0-40', PAPER.paper),
    circle([0, -10], 6.5, PAPER.water),
  ]),
];

function station(
  { dock, robots, plants, x, y, width, port }: (typeof STATIONS)[number],
  index: number,
): Parts {
  const number = index + 1;
  const symbols = (action: Action, count: number, down: number, about: string) =>
    run(count, { x: x + 39, y: y + down, dx: 58 }, (n, at) => {
      const called = `${capitalised(action)} ${n} of station ${number}`;
      return bare(
        `station.${number}.${action}.${n}`,
        at,
        56,
        `${called}: circled with a ${about}`,
        iconOf(action),
      );
    });
  const multiplier = (rank: string, fromRight: number, colour: string, when: string) => {
    const name = `station.${number}.${rank}`;
    const about = text`Each plant of station ${number} scores ${points(name)} if you circle all its robots ${when}.`;
    return box(name, [x + width - fromRight, y + 96], [60, 56], about, {
      text: text`×${value(name)}`,
      colour,
    });
  };
  return [
    line(`M${port} ${spaceAt(dock)}`, TETHER, 14),
    rect([x + 22, y - 14, width - 44, 20], outlined('#3f74c9', '#a9c8f5', 2), 3),
    upTo(11).map((n) => line(`M${x + 22 + (n * (width - 44)) / 12} ${y - 14}v14`, '#a9c8f5', 2)),
    rect([x, y, width, 132], outlined('#eef7ea', TETHER, 4), 20),
    rect([x + 18, y - 24, 108, 28], TETHER, 10),
    legend(`Station ${number}`, [x + 72, y - 10], 20),
    symbols('plant', plants, 36, `Plant action in the zone that holds space ${dock}.`),
    symbols('robot', robots, 96, `Robot action. All ${robots} earn a multiplier for its plants.`),
    multiplier('high', 99, PAPER.astronaut, 'first'),
    multiplier('low', 37, PAPER.print, 'once the high multiplier is gone'),
  ];
}

const TRAJECTORY: Parts = [
  line(`M${spaceAt(1)}${LEGS.map(({ curve }) => curve).join('')}`, '#d3e8f8', 76, draw.ROUND_ENDS),
  upTo(SPACES.length).map((n) => {
    const station = STATIONS.findIndex(({ dock }) => dock === n) + 1;
    return round(`space.${n}`, spaceAt(n), SPACE, [
      `Space ${n} of the trajectory. Within a zone, numbers rise towards the Moon.`,
      TANKS.some(([space]) => space === n) ? ' It has a water tank.' : '',
      station ? ` Station ${station} is joined here.` : '',
    ]);
  }),
  LEGS.map(({ n, middle, heading }) => {
    const about = `A wall between spaces ${n} and ${n + 1} ends one zone and starts another.`;
    return [
      draw.turned(middle, heading, line('M-3-8 4 0-3 8', '#5d8db8', 3.5, draw.ROUND_ENDS)),
      bare(`wall.${n}`, middle, [72, 28], about, { angle: heading + 90 }),
    ];
  }),
  STATIONS.map(({ dock }) => circle(spaceAt(dock), 49, TETHER)),
  TANKS.map(([space, side], index) => {
    const name = `tank.${index + 1}`;
    const at = draw.towards(spaceAt(space), (side * Math.PI) / 180, 77);
    const about = text`Water tank: ${points(name)} if you write the number in space ${space} with the Water action.`;
    return [
      circle(at, 37, '#f0f8ff'),
      actionGlyph('water', plus(at, -11, 0), 24, '#62b8f5'),
      caption(value(name), plus(at, 10, 0), 30, PAPER.water, HEAVY),
      bare(name, at, 56, about),
    ];
  }),
];

/** Symbols `n` and the next, in a strip above what the pair earns. Energy 1 is printed with its circle. */
function pair(action: Action, n: number, at: Point, tint: string, about: string): Parts {
  const symbol = (n: number, at: Point) =>
    action === 'energy' && n === 1
      ? [circle(at, 27, outlined('none', PAPER.print, 4)), actionGlyph(action, at)]
      : bare(`${action}.${n}`, at, 56, `${capitalised(action)} ${n}: ${about}`, iconOf(action));
  return [
    moved(at, rect([-26, -26, 52, 178], tint, 26), path('M-8 89h16l-8 9z', PAPER[action])),
    symbol(n, at),
    symbol(n + 1, plus(at, 0, 57)),
  ];
}

const wildTrack = (action: Action, x: number, tint: string): Parts =>
  run(3, { x, y: 848, dx: 56 }, (n, at) => [
    pair(action, 2 * n - 1, at, tint, 'crossed off when you use that action. Each pair earns a Wild Action.'),
    wild(`wild.${action}.${n}`, plus(at, 0, 126), 52),
  ]);

const TRACKS: Parts = [
  rect([12, 12, 368, 196], PAPER.paper, 20),
  run(6, { x: 48, y: 48, dx: 59 }, (n, at) => {
    const below = plus(at, 0, 126);
    return [
      pair('energy', 2 * n - 1, at, '#e9dcf7', 'each pair that you circle draws a wall on the trajectory.'),
      line(`M${below}m-16 0h32`, '#8fb6d8', 12, draw.ROUND_ENDS),
      line(`M${below}m0-15v30`, PAPER.energy, 5, draw.ROUND_ENDS),
      bare(
        `boost.${n}`,
        below,
        48,
        `Wall ${n} of 6: crossed off when the two Energies above it draw their wall.`,
      ),
    ];
  }),

  rect([638, 812, 354, 194], PAPER.paper, 20),
  wildTrack('astronaut', 672, '#fce3c2'),
  wildTrack('planning', 846, '#fbdadc'),

  rect([654, 1180, 336, 72], '#fff0ee', 20),
  legend('System', [707, 1205], 21, PAPER.planning),
  legend('Errors', [707, 1228], 21, PAPER.planning),
  errors({ x: 790, y: 1216, dx: 80 }, 56, { effect: 'It also gives you an Energy.', boxes: [1, 2] }),
  [829, 909].map((x) => actionGlyph('energy', [x, 1216], 22, '#e9dcf7')),
];

const TOTALS = {
  missions: 'Missions: the points of those that you have claimed.',
  plants: 'Plants: at each station, the circled plants times the circled multiplier.',
  water: 'Water: the sum of the circled tanks.',
  longest: 'Longest zone: a point for each space of your longest complete zone.',
  zones: text`Most complete zones: ${value('place.1')} points for first place, ${value('place.2')} for second and ${value('place.3')} for third.`,
  errors: 'System Errors: the penalty in the last box crossed off.',
  score: 'Your score: the sum of the boxes to the left.',
};

const SCORING: Parts = [
  band('#e4e9f5', 1260),
  missions({ x: 44, y: 1316, dx: 60 }, 52, [0, -40, 21]),
  Object.entries(TOTALS).map(([area, about], index) => {
    const x = 262 + 113 * index;
    return [
      legend(capitalised(area), [x, 1276], 21),
      legend(area === 'missions' ? '›' : area === 'score' ? '=' : '+', [x - 56.5, 1316], 21),
      total(area, [x, 1316], [92, 52], about),
    ];
  }),
];

export default () =>
  layOut([SKY, STATIONS.map(station), TRAJECTORY, TRACKS, SCORING], { pitch: SPACE, print: 30 });
