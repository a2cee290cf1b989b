// The Dome: four skyscrapers and a research tower under one arch, above the fields that Energy upgrades.

import { capitalised } from '../../../lib/story';
import * as draw from './drawing';
import { centred, circle, line, outlined, path, plus, rect, type Drawing, type Point } from './drawing';
import { astronauts, band, bare, box, errors, FLUSH_LEFT, iconOf, LETTERS, missions, plate } from './kit';
import { clouds, daylight, prize, round, run, scorePlate, total, upTo } from './kit';
import { caption, glyph, layOut, legend, PAPER, type Action, type Parts } from './layout';
import { points, text, value } from './text';

const STOREY = 70;
const levelY = (level: number): number => 1020 - STOREY * level;
/** Between the two starting levels. */
const SURFACE = levelY(6.5);
const TOWER_X = 796;
const START = '#0f7682';
const STEEL = '#55658a';

/** The ends of the dome's sections, from the left foot to the right. */
// prettier-ignore
const JOINTS: Point[] = [
  [38, SURFACE], [44, 360], [112, 165], [290, 60], [500, 38], [710, 60], [888, 165], [956, 360], [962, SURFACE],
];

const RUBBLE =
  'm14 36 20-18 28 8 4 22-30 12zM116 14l22-4 14 16-16 14-20-6zM146 90l26-14 24 14-6 24-34 2zM48 108l18-8 16 14-8 18-24-4z';

const LANDSCAPE: Drawing = [
  band(draw.fadingDown({ 0: '#0c1230', 100: '#2b4478' }), 0, SURFACE),
  upTo(70).map((n) => circle([(n * n * 37) % 997, (n * 83) % 380], 1 + (n % 3) * 0.6, '#ffffffb3')),
  daylight({ 0: '#8ec6f5', 100: '#e3f2fd' }, 0, SURFACE),
  clouds([90, 62]),
  circle([940, 58], 36, '#4a9be0'),
  path('M918 38l18-8 10 10-12 10 4 14-12-4zM948 62l16-6 6 12-14 16-8-8z', '#8fd6a0'),
  path(`M0 420l80-60 150 110 160-80 150 90 150-70 120 40 110-90 80 70V${SURFACE}H0z`, '#7385b4'),
  path(`M0 500l90-50 140 70 170-44 160 56 160-50 190 30 90-40V${SURFACE}H0z`, '#b3bfdd'),
  path(`M${JOINTS.join(' ')}z`, draw.fadingDown({ 0: '#9d9bf073', 100: '#4fe0d873' }, { x2: 1 })),
  JOINTS.map((joint) => line(`M500 ${SURFACE} ${joint}`, '#fff3', 2)),
  band(draw.fadingDown({ 0: '#a5a6bd', 55: '#64678a', 100: '#1e2340' }), SURFACE),
  daylight({ 0: '#d5d5e4', 100: '#b4b7d0' }, SURFACE),
  band(draw.tiled([210, 150], path(RUBBLE, '#1e234021')), SURFACE),
  band('#eef0f8', SURFACE - 4, SURFACE + 4),
];

/** A section's spot lies over those of its two halves, which come into play once it is cut. */
function section(from: Point, index: number): Parts {
  const to = JOINTS[index + 1];
  if (!to) return [];
  const number = index + 1;
  const parity = number % 2 === 1 ? 'odd' : 'even';
  const glass = parity === 'odd' ? '#ffe3a3' : '#c6efff';
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.hypot(dx, dy);
  const angle = draw.heading(from, to);
  const along = (part: number) => plus(from, dx * part, dy * part);
  const builds = `A Robot builds it with an ${parity} number, working up from either foot.`;
  const half = (side: string, part: number) => {
    const about = `The ${side} half of section ${number}, once it is cut. ${builds}`;
    return bare(`dome.${number}.${side}`, along(part), [length / 2 - 12, 56], about, { angle });
  };
  return [
    draw.turned(along(0.5), angle, [
      rect(centred([0, 0], length, 38), outlined(glass, STEEL, 2)),
      line('M0-19v8M0 19v-8', STEEL, 3),
    ]),
    [along(0.27), along(0.73)].map((at) => [
      rect(centred(at, 60, 32), outlined(glass, STEEL, 2), 16),
      caption(parity, plus(at, 0, -1), 24),
    ]),
    half('left', 0.25),
    half('right', 0.75),
    bare(`dome.${number}`, along(0.5), [length - 12, 56], `Section ${number} of the dome. ${builds}`, {
      angle,
    }),
  ];
}

const DOME: Parts = [
  JOINTS.map(section),
  JOINTS.map((joint) => [
    circle(joint, 19, outlined(STEEL, '#eef0f8', 4)),
    joint[1] === SURFACE && glyph('bot', joint, 26, '#fff'),
  ]),
];

/** `top` and `bottom` are where each end's pair of bonuses stands, wherever the neighbours leave room. */
const SKYSCRAPERS: { x: number; lowest: number; highest: number; top: Point; bottom: Point }[] = [
  { x: 160, lowest: 1, highest: 9, top: [160, 318], bottom: [274, 952] },
  { x: 315, lowest: 3, highest: 12, top: [203, 196], bottom: [315, 880] },
  { x: 470, lowest: 4, highest: 13, top: [584, 116], bottom: [470, 810] },
  { x: 625, lowest: 2, highest: 10, top: [625, 248], bottom: [625, 952] },
];

const WALL = draw.fadingRight({ 0: '#f3f6fb', 100: '#b4c2da' });

function skyscraper({ x, lowest, highest, top, bottom }: (typeof SKYSCRAPERS)[number], index: number): Parts {
  const number = index + 1;
  const storeys = highest - lowest + 1;
  const bonus = (end: string, rank: 'high' | 'low', at: Point, size: number) => {
    const name = `bonus.${number}.${end}.${rank}`;
    const about = text`Being ${rank === 'high' ? 'first' : 'later'} to fill the ${end} level of skyscraper ${number} earns ${points(name)}.`;
    return round(name, at, size, about, prize(value(name)));
  };
  const spire = [path('M-16-32q13-6 16-44 3 38 16 44z', '#dfe6f3'), circle([0, -72], 5, '#ff8a7a')];
  const roof = levelY(highest) - STOREY / 2 - 6;
  return [
    top[0] === x && draw.moved(top, spire),
    Object.entries({ top, bottom }).map(([end, at]) => [
      rect(centred(at, 120, 66), outlined(PAPER.gold, STEEL, 3), 33),
      bonus(end, 'high', plus(at, -25, 0), 56),
      bonus(end, 'low', plus(at, 30, 0), 46),
    ]),
    rect([x - 56, roof, 112, storeys * STOREY + 12], { ...WALL, stroke: STEEL, 'stroke-width': 3 }, 16),
    rect(centred([x, SURFACE], 112, 2 * STOREY), START),
    [highest, lowest].map((level) => rect(centred([x, levelY(level)], 108, 76), PAPER.gold, 14)),
    upTo(storeys).map((n) => {
      const level = lowest + n - 1;
      const beyond = `Fill the level ${level > 7 ? 'below' : 'above'} it first`;
      const reach = level === 6 || level === 7 ? 'The skyscraper may start here' : beyond;
      const about = `Level ${level} of skyscraper ${number}. ${reach}, and numbers rise upwards.`;
      return box(`skyscraper.${number}.${level}`, [x, levelY(level)], [94, STOREY - 4], about);
    }),
  ];
}

const RESEARCH_LEVELS = upTo(8).map((n) => n + 2);

/** A level's walkway to the research tower. Level 3 passes under the foot of the third skyscraper. */
function walkway(level: number): Drawing {
  const start = SKYSCRAPERS.find(({ highest }) => highest >= level)?.x;
  const course = `M${start} ${levelY(level)}${level === 3 ? 'H386v56h168v-56' : ''}H${TOWER_X}`;
  const dashes = line(course, '#5fae86', 5, { 'stroke-dasharray': '9 8' });
  return draw.group(draw.ROUND_CORNERS, line(course, STEEL, 20), line(course, '#dcefe4', 13), dashes);
}

function laboratory(level: number): Parts {
  const symbol = (name: string, action: Action, x: number) => {
    const about = `Circle this by numbering level ${level} of any skyscraper with a ${capitalised(action)} action.`;
    return round(`research.${level}.${name}`, [x, levelY(level)], 52, about, iconOf(action));
  };
  return [
    level > 3 && line(`M${TOWER_X - 90} ${levelY(level - 0.5)}h180`, PAPER.plant, 2, { opacity: 0.35 }),
    symbol('plant.1', 'plant', TOWER_X - 57),
    symbol('plant.2', 'plant', TOWER_X),
    symbol('water', 'water', TOWER_X + 57),
  ];
}

const CITY: Parts = [
  RESEARCH_LEVELS.map(walkway),
  SKYSCRAPERS.map(skyscraper),
  path(`M104 ${SURFACE + 28}H44a17 17 0 0 0 0 34h60z`, START),
  caption('start', [68, SURFACE + 44], 24, '#fff'),
  path(`M${TOWER_X - 76} 282c10-52 110-52 120 0z`, outlined('#a9e3c4', STEEL, 3)),
  glyph('flask', [TOWER_X - 16, 263], 28),
  plate([TOWER_X - 90, levelY(10) - 38, 180, 8 * STOREY + 4], PAPER.plant),
  RESEARCH_LEVELS.map(laboratory),
];

/** The plate of a score area, from `left` to `right`. */
const field = (area: string, left: number, right: number, colour: string, about: string): Parts => [
  plate([left, 1000, right - left, 342], colour),
  caption(capitalised(area), [left + 12, 1030], 24, colour, FLUSH_LEFT),
  total(area, [right - 46, 1030], [76, 48], about),
];

/** `scale` is the stem of the names of a column's values in the pack. */
type Column = { scale: string; head: string; means: string };

/** A table of values about `x`, whose rows Energy crosses off. */
function upgrades(name: string, x: number, colour: string, columns: Column[]): Parts {
  const width = 66 * Math.max(columns.length, 2);
  // The pack gives the dome's penalty without its sign.
  const sign = name === 'dome' ? -1 : 1;
  const corner: Point = [x - width / 2 + 2, 1088];
  return [
    run(4, { x, y: 1110, dy: 56 }, (n, at) => {
      const rates = columns.map(
        ({ scale, means }, index) => text`${index > 0 ? ', ' : ''}${points(`${scale}.${n}`, sign)} ${means}`,
      );
      return [
        rect(centred(at, width, 52), outlined(PAPER.paper, PAPER.energy, 3), 10),
        bare(
          `upgrade.${name}.${n}`,
          at,
          [width, 52],
          text`Cross off this row with Energy, and you score ${rates}.`,
        ),
      ];
    }),
    circle(corner, 12, PAPER.energy),
    glyph('bolt', corner, 16, '#fff', '#fff'),
    columns.map(({ scale, head }, index) => {
      const middle = x + 66 * (index - (columns.length - 1) / 2);
      const rate = (y: number, row: number) =>
        caption(value(`${scale}.${row}`, sign), [middle, y], 28, PAPER.energy);
      return [caption(head, [middle, 1069], 24, colour), [1110, 1166, 1222, 1278, 1323].map(rate)];
    }),
  ];
}

/** The stars that say how each mission was claimed. */
const claims = (rank: string, x: number, icon: 'star' | 'burst'): Parts =>
  run(LETTERS.length, { x, y: 1122, dy: 82 }, (n, at) => {
    const letter = LETTERS.charAt(n - 1);
    const about = `Circled if you claim mission ${letter} ${rank}. It then scores the “${rank}” column.`;
    return round(`mission.${letter}.${rank}`, at, 38, about, { icon });
  });

const ABOUT = {
  missions: 'What your claimed missions are worth, by the top row that is not crossed off.',
  mission: 'It is ticked when you claim it, and scores by the table beside it.',
  research: 'What the levels of the research tower are worth, by how many symbols are circled in each.',
  astronauts: 'What your Astronauts score. Leading costs points until you upgrade them.',
};

const SCORING: Parts = [
  plate([346, 925, 210, 62]),
  legend('Bonuses', [360, 956], 22, PAPER.print, FLUSH_LEFT),
  total(
    'skyscrapers',
    [510, 956],
    [76, 48],
    'The bonuses of the top and bottom levels that you have filled.',
  ),

  plate([696, 859, 296, 62], PAPER.planning),
  glyph('warning', [722, 889], 36, PAPER.planning),
  errors({ x: 772, y: 890, dx: 54 }, 50),
  total('errors', [948, 890], [72, 50]),

  scorePlate([720, 929, 272, 62], [924, 960], [120, 52]),

  field('missions', 8, 330, PAPER.print, ABOUT.missions),
  upgrades('mission', 88, PAPER.print, [
    { scale: 'mission.first', head: 'first', means: 'for a mission claimed first' },
    { scale: 'mission.later', head: 'later', means: 'for one claimed later' },
  ]),
  missions({ x: 208, y: 1122, dy: 82 }, 56, [-40, 0, 24], ABOUT.mission),
  legend('first', [256, 1084], 18),
  claims('first', 260, 'star'),
  legend('later', [304, 1084], 18),
  claims('later', 304, 'burst'),

  field('research', 338, 562, PAPER.plant, ABOUT.research),
  upgrades('research', 450, PAPER.plant, [
    { scale: 'research.one', head: '●○○', means: 'for a research level with one circle' },
    { scale: 'research.two', head: '●●○', means: 'with two' },
    { scale: 'research.three', head: '●●●', means: 'with three' },
  ]),

  field('astronauts', 570, 816, PAPER.astronaut, ABOUT.astronauts),
  astronauts(8, { x: 599, y: 1110, dx: 45, dy: 56, perRow: 2 }, 42),
  upgrades('astronaut', 738, PAPER.astronaut, [
    { scale: 'astronaut.most', head: 'most', means: 'for the most Astronauts' },
    { scale: 'astronaut.other', head: 'fewer', means: 'for fewer but at least one' },
  ]),

  field('dome', 824, 992, PAPER.planning, 'The penalty for the pieces of dome that you have not built.'),
  upgrades('dome', 908, PAPER.planning, [
    { scale: 'dome', head: 'each gap', means: 'for each unbuilt piece of dome' },
  ]),
];

export default () => layOut([LANDSCAPE, DOME, CITY, SCORING], { pitch: STOREY, print: 24 });
