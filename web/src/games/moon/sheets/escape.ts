// The Escape: six ships joined by airlocks, above the scoring areas.

import * as draw from './drawing';
import { centred, circle, line, outlined, path, plus, rect, type Drawing, type Point } from './drawing';
import { area, band, bare, box, circled, errors, iconOf, missions, planning, prize, round } from './kit';
import { clouds, daylight, starfield, sum, total, upTo, wildRows } from './kit';
import { actionGlyph, caption, glyph, layOut, PAPER, type Action, type Parts } from './layout';
import { value } from './text';

const PITCH = 70;
const AIRLOCK = 44;
const GREENHOUSE = 78;
const HULL = 88;
const SHIP_STEP = 165;
const SYMBOL = 40;
const EDGE = '#5b6588';
const STEEL = '#8892b5';
const LEAF = '#6fbf7e';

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

const widthOf = (kinds: string): number => (kinds === 'G' ? GREENHOUSE : kinds.length * PITCH + 10);

/** A ship's `blocks` are its modules and its greenhouse, each about its `x`. */
const SHIPS = PLANS.map((ship, index) => {
  const blocks = ship.plan.split(' ').map((kinds, place, all) => {
    const left = ship.left + sum(all.slice(0, place).map(widthOf)) + place * AIRLOCK;
    return { kinds, left, x: left + widthOf(kinds) / 2 };
  });
  return { ...ship, number: index + 1, y: 922 - index * SHIP_STEP, blocks };
});
type Ship = (typeof SHIPS)[number];

const FUMES = draw.fadingOut({ 0: '#a6e05a8c', 100: '#a6e05a00' });

/** A dome of the base, with a gangway up to a module of the first ship. */
const ENTRANCE = [
  line('M0-90v50', '#dfe8ff', 30),
  line('M0-90v50', PAPER.print, 9),
  path('M-110 0C-90-68 90-68 110 0z', outlined('#6fc3cf', '#d5f6f8', 3)),
  line('M-84-30H84M-50 0q0-36 20-49M50 0q0-36-20-49M0 0v-51', '#d5f6f8', 2),
];

const GROUND = 'M0 1030l70-16 90 30 330 4 50-22 70 22 290-4 60-30 40 14v322H0z';

const LANDSCAPE: Drawing = [
  band(draw.fadingDown({ 0: '#191650', 50: '#213c8f', 76: '#1c7f8c' })),
  starfield(900),
  daylight({ 0: '#8fa9f0', 45: '#9fcdf7', 76: '#c9f0ec' }),
  clouds([900, 250], [110, 290], [910, 630]),
  draw.turned([116, 104], -18, [
    circle([0, 0], 52, '#b65fc4'),
    line('M-48-20Q0-8 48-20M-51 8Q0 20 51 8', '#d98fdc', 9),
    line('M-50-14C-120 2-70 24 0 24S120 2 50-14', '#ffd9a0', 6),
  ]),
  [40, 540, 980].map((x) => draw.ellipse([x, 1010], [230, 130], FUMES)),
  (SHIPS[0]?.blocks ?? []).map(({ kinds, x }) => kinds !== 'G' && draw.moved([x, 1056], ENTRANCE)),
  path(GROUND, '#15394a'),
  draw.byDay(path(GROUND, '#9cc4c6')),
];

function airlocks({ number, y, blocks, up }: Ship): Parts {
  const about = 'An airlock. Once you can reach either end, a Robot opens the way to the other.';
  const airlock = (id: string, at: Point, angle: 0 | 90) => [
    draw.turned(at, angle, [
      rect(centred([0, 0], angle === 0 ? 56 : 84, 28), outlined('#dfe8ff', EDGE, 2)),
      line('M-4-13v26M4-13v26', '#9aa8d0', 3),
    ]),
    bare(`airlock.${number}.${id}`, at, [angle === 0 ? AIRLOCK : SHIP_STEP - HULL, 36], about, { angle }),
  ];
  return [
    blocks.slice(1).map(({ left }, index) => airlock(`${index + 1}`, [left - AIRLOCK / 2, y], 0)),
    up.map((x, index) => airlock(`up.${index + 1}`, [x, y - SHIP_STEP / 2], 90)),
  ];
}

/** One of a row of symbols. Those up to number 0 are printed with their circle. */
const symbol = (stem: string, n: number, action: Action, at: Point, about: string): Parts =>
  n <= 0 ? circled(action, at, SYMBOL - 4) : bare(`${stem}.${n}`, at, SYMBOL, about, iconOf(action));

function engines({ number, y, left, plan, blocks, reactors }: Ship): Parts {
  const x = plan.startsWith('G') ? left - 81 : left - 55;
  const about = `A reactor. Energy in ship ${number} circles it, and each full module there is worth more.`;
  const flame = [
    path('M-26-13q-26 0-52 13 26 13 52 13z', '#ff9d3c'),
    path('M-26-7q-14 0-28 7 14 7 28 7z', '#fff0a8'),
  ];
  const reactor = (n: number, at: Point) => [
    draw.moved(at, n <= reactors && flame, n < 3 && path('M-29-17l16 5v24l-16 5z', STEEL)),
    rect(centred(at, 42), outlined('#eee2fb', EDGE, 2), 11),
    symbol(`reactor.${number}`, n - reactors, 'energy', at, about),
  ];
  const frame = line(`M${x} ${y - 34}v68M${x} ${y}H${blocks[0]?.x}`, STEEL, 22);
  return [frame, reactor(1, [x, y + 34]), reactor(2, [x, y - 34]), reactor(3, [x + 31, y])];
}

function greenhouse({ number, plants }: Ship, centre: Point): Parts {
  const corner = (across: number, down: number) => plus(centre, 47 * across, 51 * down);
  const pod = (at: Point, colour: string) => [line(`M${centre} ${at}`, LEAF, 24), circle(at, 22, colour)];
  const about = `A Plant action anywhere in ship ${number} circles this, and its greenhouse is worth more.`;
  const doubles = 'The first players to fill this greenhouse score it twice.';
  return [
    [corner(-1, -1), corner(1, -1), corner(1, 1)].map((at, index) => [
      pod(at, '#dff5d8'),
      symbol(`greenhouse.${number}.plant`, index + 1 - plants, 'plant', at, about),
    ]),
    pod(corner(-1, 1), '#fff6e0'),
    bare(`greenhouse.${number}.x2`, corner(-1, 1), SYMBOL, doubles, { ...prize('×2'), textSize: 25 }),
    circle(centre, GREENHOUSE / 2 + 3, outlined(LEAF, PAPER.plant, 2)),
  ];
}

const EXTRAS: Partial<Record<string, string>> = {
  w: ' It has a water tank.',
  r: ' Filling it opens an airlock.',
  G: ' It is the greenhouse: fill it to score its plants.',
};

function hull(ship: Ship): Parts {
  const { number, y, blocks } = ship;
  const bow = Math.max(...blocks.map(({ left, kinds }) => left + widthOf(kinds)));
  const spaces = blocks.flatMap(({ kinds, x }) =>
    [...kinds].map((kind, place) => ({ kind, x: x + (place - (kinds.length - 1) / 2) * PITCH })),
  );
  const tanks = spaces.filter(({ kind }) => kind === 'w');
  const doubles = 'A water tank doubles its module. Circle it by numbering the space below it with Water.';
  const module = (left: number, width: number) => [
    rect([left, y - HULL / 2 + 7, width, HULL], STEEL, 16),
    rect([left, y - HULL / 2, width, HULL], outlined('#d5dbee', EDGE, 2), 16),
  ];
  return [
    path(`M${bow - 14} ${y - 38}h14c22 4 38 24 42 38-4 14-20 34-42 38h-14z`, outlined('#f2734f', EDGE, 2)),
    caption(number, [bow + 17, y], 28, '#2a1030'),
    spaces.map(({ kind, x }, index) => {
      const name = `ship.${number}.${index + 1}`;
      const about = `Space ${index + 1} of ship ${number}. Numbers rise along the whole ship.${EXTRAS[kind] ?? ''}`;
      if (kind === 'G') return round(name, [x, y], GREENHOUSE - 6, about);
      return box(name, [x, y], [PITCH - 4, 74], about, { bonus: kind === 'r' ? 'robot' : undefined });
    }),
    tanks.map(({ x }, index) => [
      rect([x - 29, y - 80, 58, 42], outlined('#d6ecfd', EDGE, 2), 19),
      bare(`module.${number}.${index + 1}.tank`, [x, y - 60], SYMBOL, doubles, iconOf('water')),
    ]),
    blocks.map(({ kinds, left, x }) =>
      kinds === 'G' ? greenhouse(ship, [x, y]) : module(left, widthOf(kinds)),
    ),
  ];
}

const foot = (area: string, x: number, about?: string) => total(area, [x, 1304], [88, 56], about);

/** What one, two and three symbols are worth, by the pack's values `scale.1` to `scale.3`. */
const ladder = (action: Action, scale: string, x: number): Drawing =>
  upTo(3).map((count) => [
    upTo(count).map((n) => actionGlyph(action, [x + 36 - 33 * n, 1085 + 40 * count], 31)),
    caption(value(`${scale}.${count}`), [x + 56, 1085 + 40 * count], 30),
  ]);

const SCORING: Parts = [
  wildRows('astronaut', 'wild', [836, 400]),
  area('Missions', [8, 1062, 112, 278], PAPER.print, (x) => [
    missions({ x: x + 14, y: 1128, dy: 56 }, 52, [-47, 0, 26]),
    foot('missions', x),
  ]),
  area('Greenhouses', [128, 1062, 208, 278], PAPER.plant, (x) => [
    ladder('plant', 'plant', x),
    caption('×2 filled first', [x, 1248], 24, PAPER.astronaut),
    foot('plants', x, 'Each filled greenhouse scores for its plants, and twice with its ×2.'),
  ]),
  area('Full modules', [344, 1062, 208, 278], PAPER.energy, (x) => [
    ladder('energy', 'reactor', x),
    caption('×2 with its tank', [x, 1248], 24, PAPER.water),
    foot('modules', x, 'Each full module scores for its ship’s reactors, and twice with its tank.'),
  ]),
  area('Planning', [560, 1062, 184, 278], PAPER.planning, (x) => [
    planning(9, { x: x - 57, y: 1128, dx: 57, dy: 56, perRow: 3 }, [53, 52]),
    foot('planning', x),
  ]),
  area('Errors', [752, 1062, 112, 278], PAPER.planning, (x) => [
    errors({ x: x - 14, y: 1128, dy: 56 }, 52, { effect: 'It also opens an airlock.', boxes: [1, 2] }),
    [1128, 1184].map((y) => actionGlyph('robot', [x + 33, y], 32)),
    foot('errors', x),
  ]),
  area('Score', [872, 1062, 120, 278], PAPER.print, (x) => [
    glyph('rocket', [x, 1172], 80, PAPER.print, PAPER.gold),
    total('score', [x, 1290], [100, 84]),
  ]),
];

export default () =>
  layOut([LANDSCAPE, SHIPS.map(airlocks), SHIPS.map((ship) => [engines(ship), hull(ship)]), SCORING], {
    pitch: PITCH,
    print: 24,
  });
