// The Battle: planets and asteroids between two scoring areas. The near one is always that of the player on view.

import * as draw from './drawing';
import { centred, circle, line, outlined, path, plus, rect, type Point } from './drawing';
import { band, bare, box, iconOf, missions, penalty, planning, plate, round, run, starfield } from './kit';
import { daylight, total } from './kit';
import {
  actionGlyph,
  caption,
  glyph,
  layOut,
  legend,
  PAPER,
  type Action,
  type Parts,
  type Seating,
} from './layout';
import { PLANETS, type Planet } from './planets';
import { points, text, value } from './text';

const HEIGHT = 1200;
const SPACE = 54;
/** It shows by night and by day. */
const SAND = '#b98a5e';
const PRINT = 24;
/** The top edges of the two scoring areas. */
const NEAR = 1004;
const FAR = 6;

const COLOURS = {
  green: { light: '#8fcb52', dark: '#23622a' },
  blue: { light: '#5cb6f2', dark: '#17508f' },
  grey: { light: '#b9b5bd', dark: '#524f5f' },
};

const BONUSES: Partial<Record<string, Action>> = {
  p: 'plant',
  w: 'water',
  r: 'robot',
  e: 'energy',
  x: 'planning',
};

/** A symbol on a pale tile. */
const tile = (name: string, action: Action, at: Point, about: string): Parts => [
  rect(centred(at, 36), '#f1f6ea', 9),
  bare(name, at, 36, about, iconOf(action)),
];

function planet({ numbers, colour, chain, symbols, at: centre, moon, flag }: Planet, index: number): Parts {
  const stem = `planet.${index + 1}`;
  const called = `the ${numbers} planet`;
  const radius = Math.max(100, 73 + 7 * chain.length);
  const ring = radius - 33;
  /** A place on the ring for each letter: `pitch` apart, clockwise, and centred on the angle `about`. */
  const along = (letters: string, pitch: number, about: number) =>
    [...letters].map((letter, place) => {
      const angle = about + (place - (letters.length - 1) / 2) * 2 * Math.asin(pitch / 2 / ring);
      return { n: place + 1, at: draw.towards(centre, angle, ring), action: BONUSES[letter] };
    });
  const spaces = along(chain, SPACE + 5, 0);
  const { light, dark } = COLOURS[colour];
  const ground = draw.fadingOut({ 0: light, 100: dark }, { cx: 0.3, cy: 0.25, r: 0.85 });
  const halo = draw.ellipse([0, 0], [radius + 32, 34], outlined('none', '#bfe3ff90', 9));
  const rule = `A ${colour} planet for the numbers ${numbers}. When it is full, the majority of insignias takes it, counting its moon.`;
  const outpost = `The moon of ${called}. Planning puts an insignia here, which counts for control of the planet.`;
  return [
    line(`M${flag} ${centre} ${moon}`, SAND, 5),
    path(`M${flag}m-40-24q20-8 40 0t40 0v48q-20 8-40 0t-40 0z`, outlined(PAPER.paper, SAND, 2)),
    line(`M${flag}m-40-30v66`, SAND, 5, draw.ROUND_ENDS),
    circle(moon, 47, '#b5a88f'),
    circle(plus(moon, 24, -24), 7, '#93866e'),
    circle(plus(moon, -25, 23), 5, '#93866e'),
    colour === 'blue' && draw.turned(centre, 24, halo),
    circle(centre, radius, { ...ground, stroke: '#ffffff50', 'stroke-width': 3 }),
    bare(`${stem}.closed`, centre, radius * 2, rule, { group: stem }),
    line(`M${spaces.map(({ at }) => at).join(' ')}`, PAPER.paper, 12),
    spaces.map(({ n, at, action }) => {
      const about = `Space ${n} of ${called}. They are filled in order.${action ? ` This one has a ${action} bonus.` : ''}`;
      const spot = round(`${stem}.${n}`, at, SPACE, about, { bonus: action, group: stem });
      return [n === 1 && circle(at, SPACE / 2 + 5, '#ffc857'), spot];
    }),
    along(symbols, 41, Math.PI).map(({ n, at, action = 'plant' }) => {
      const about = `The first to land on ${called} with a ${action} action crosses this off, and a box of that track.`;
      return tile(action === 'plant' ? `${stem}.plant.${n}` : `${stem}.water`, action, at, about);
    }),
    circle(centre, 38, '#14122ec0'),
    caption(numbers, centre, numbers.length > 3 ? 26 : 32, '#fff'),
    round(`${stem}.moon.1`, plus(moon, -16, -16), 42, outpost),
    round(`${stem}.moon.2`, plus(moon, 16, 16), 42, outpost),
    bare(`${stem}.flag`, flag, [72, 48], `The flag of whoever controls ${called}.`),
  ];
}

/** The bonuses of each asteroid, from the near edge. The field reads the same from either end. */
const ASTEROIDS = ['', 'p', 'w', 'p', 'we', 'ee', 'xx', 'ee', 'we', 'p', 'w', 'p', ''];

function asteroid(letters: string, index: number, near: Seating['near']): Parts {
  const stem = `asteroid.${near === 'bottom' ? index + 1 : ASTEROIDS.length - index}`;
  const at: Point = [884, 960 - 60 * index];
  const about =
    'An asteroid. A Robot takes the next free one from its player’s side, with the bonuses beside it.';
  const rock = path('M-27-6-17-23 4-27 23-17 27 5 17 23-5 27-22 16z', outlined('#dcd7e2', '#7d7590', 3));
  const bonus = (action: Action, n: number) =>
    tile(
      `${stem}.bonus.${n + 1}`,
      action,
      plus(at, 51 + 41 * n, 0),
      `A free ${action} bonus for whoever takes this asteroid.`,
    );
  return [
    letters ? line(`M${at}h${41 * letters.length - 8}`, SAND, 4) : glyph('bot', plus(at, 56, 0), 36, SAND),
    draw.turned(at, index * 67, draw.group(draw.ROUND_CORNERS, rock)),
    bare(stem, at, 48, about),
    [...letters].flatMap((letter) => BONUSES[letter] ?? []).map(bonus),
  ];
}

/** The tracks of one of the sheet's two players. */
function scoringArea(side: string, top: number): Parts {
  const headY = top + 27;
  const lastY = top + 161;
  const panel = (left: number, width: number, colour: string) => plate([left, top, width, 188], colour);
  const rows = (x: number, dx: number, perRow: number) => ({ x, y: top + 73, dx, dy: 44, perRow });
  const head = (area: string, x: number, about: string) =>
    total(`${side}.${area}`, [x, headY], [50, 40], about);
  const stored = 'Circled, this Astronaut is in store. It is spent to change a later number here by up to 2.';

  const track = (action: Action, area: string, left: number, count: number, perRow: number) => [
    panel(left, 12 + 40 * perRow, PAPER[action]),
    actionGlyph(action, [left + 27, headY]),
    head(area, left - 18 + 40 * perRow, `The value in the last ${action} box that is crossed off.`),
    run(count, rows(left + 26, 40, perRow), (n, at) => {
      const name = `${action}.${n}`;
      const about = text`Once this box is crossed off, the ${action} track scores ${points(name)} in all.`;
      return box(`${side}.${name}`, at, [38, 40], about, {
        text: value(name),
        textSize: PRINT,
        colour: PAPER[action],
      });
    }),
  ];

  const planetValues = Object.entries(COLOURS).map(([hue, { light, dark }], index) => {
    const x = 569 + 86 * index;
    return [
      circle([x - 26, headY], 12, outlined(light, dark, 3)),
      head(hue, x + 15, `The ${hue} planets under this flag, times the first value that is not crossed off.`),
      run(4, rows(x - 20, 40, 2), (n, at) => {
        const about = text`Cross this off with Energy, and each ${hue} planet here is worth ${points(`${hue}.${n}`)}.`;
        return box(`${side}.${hue}.${n}`, at, [38, 40], about, {
          text: value(`${hue}.${n - 1}`),
          textSize: PRINT,
          colour: dark,
        });
      }),
      caption(value(`${hue}.4`), [x - 20, lastY], 24, dark),
      actionGlyph('energy', [x + 20, lastY], 26),
    ];
  });

  return [
    panel(113, 92, PAPER.astronaut),
    caption('±2', [159, headY], 26, PAPER.astronaut),
    run(6, rows(138, 42, 2), (n, at) => bare(`${side}.astronaut.${n}`, at, 38, stored, iconOf('astronaut'))),

    track('plant', 'plants', 210, 11, 4),
    track('water', 'water', 387, 9, 3),

    panel(524, 262, PAPER.energy),
    planetValues,

    panel(791, 138, PAPER.planning),
    actionGlyph('planning', [818, headY]),
    head('planning', 899, 'The penalty in the last Planning box that is crossed off.'),
    planning(7, rows(816, 44, 3), [44, 40]).map((spot) => ({
      ...spot,
      name: `${side}.${spot.name}`,
      textSize: PRINT,
    })),

    panel(934, 60, PAPER.planning),
    head('errors', 964, 'The penalty in the last System Error box that is crossed off.'),
    run(2, rows(964, 0, 1), (n, at) => {
      const about = text`System Error ${n} on this sheet: ${points(`errors.${n}`)} off in all${n === 2 ? ', and the game ends' : ''}.`;
      return box(`${side}.error.${n}`, at, [46, 40], about, { ...penalty(`errors.${n}`), textSize: PRINT });
    }),
    glyph('warning', [964, lastY], 36, PAPER.planning),

    total(`${side}.score`, [57, top + 151], [86, 58], 'What this side of this sheet scores so far.'),
  ];
}

const NAME_LETTERS = 8;

function player(side: string, top: number, name: string): Parts {
  const letters = Array.from(name);
  const short = letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join('')}…` : name;
  return [
    plate([6, top, 102, 188]),
    legend(short, [57, top + 23], 21),
    bare(`${side}.insignia`, [57, top + 79], 72, 'The insignia of the player on this side.'),
  ];
}

const ASTRA = [
  glyph('bot', [57, FAR + 150], 50),
  plate([113, FAR, 881, 188]),
  caption('ASTRA lands with the first card of each turn.', [470, 78], 28),
  caption('It has no tracks, and a tie for a planet is yours.', [470, 122], 28),
];

const SKY: Parts = [
  band(draw.fadingOut({ 0: '#a2405c', 50: '#58265a', 100: '#1c1538' }, { cx: 0.45, r: 0.75 }), 0, HEIGHT),
  starfield(HEIGHT),
  daylight({ 0: '#cdbdf0', 50: '#fbd5d8', 100: '#cdbdf0' }, 0, HEIGHT),
  PLANETS.map(planet),
];

export default ({ near, names, astra }: Seating = { near: 'bottom', names: ['', ''], astra: false }) => {
  const far = near === 'bottom' ? 'top' : 'bottom';
  const parts = [
    SKY,
    ASTEROIDS.map((letters, index) => asteroid(letters, index, near)),
    plate([6, 931, 230, 62]),
    missions({ x: 56, y: 962, dx: 74 }, 46, [-36, 0, 22]),
    player(near, NEAR, names[0]),
    player(far, FAR, names[1]),
    scoringArea(near, NEAR),
    astra ? ASTRA : scoringArea(far, FAR),
  ];
  // A tap anywhere on a planet means its next space, so the nearest targets are the planets' values.
  return layOut(parts, { pitch: 86, print: PRINT, height: HEIGHT });
};
