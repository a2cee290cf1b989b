// The Dome: four skyscrapers and a research tower under one arch, above the fields that Energy upgrades.

import {
  errors,
  LETTERS,
  missions,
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
export const STOREY = 70;
export const levelY = (level: number): number => 1020 - STOREY * level;
/** Between the two starting levels. */
export const SURFACE = levelY(6.5);

/** `top` and `bottom` are where each end's pair of bonuses stands, wherever the neighbours leave room. */
export const SKYSCRAPERS = [
  { x: 160, lowest: 1, highest: 9, top: { x: 160, y: 318 }, bottom: { x: 274, y: 952 } },
  { x: 315, lowest: 3, highest: 12, top: { x: 203, y: 196 }, bottom: { x: 315, y: 880 } },
  { x: 470, lowest: 4, highest: 13, top: { x: 584, y: 116 }, bottom: { x: 470, y: 810 } },
  { x: 625, lowest: 2, highest: 10, top: { x: 625, y: 248 }, bottom: { x: 625, y: 952 } },
];

export const TOWER_X = 796;
export const RESEARCH_LEVELS = upTo(8).map((n) => n + 2);

const LEFT_JOINTS = [
  { x: 30, y: SURFACE },
  { x: 38, y: 360 },
  { x: 112, y: 165 },
  { x: 290, y: 56 },
];
/** The ends of the dome's sections, from the left foot to the right. */
export const JOINTS: Point[] = [
  ...LEFT_JOINTS,
  { x: 500, y: 30 },
  ...LEFT_JOINTS.map(({ x, y }) => ({ x: 1000 - x, y })).reverse(),
];

export const SECTIONS = JOINTS.flatMap((from, index) => {
  const to = JOINTS[index + 1];
  if (!to) return [];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return {
    number: index + 1,
    parity: index % 2 === 0 ? 'odd' : 'even',
    length: Math.hypot(dx, dy),
    angle: (Math.atan2(dy, dx) * 180) / Math.PI,
    along: (part: number): Point => ({ x: from.x + dx * part, y: from.y + dy * part }),
  };
});

/** What Energy upgrades: a plate from `left` to `right`, with a table of values around `x`. */
export const FIELDS = [
  {
    name: 'mission',
    area: 'missions',
    title: 'Missions',
    colour: PAPER.print,
    left: 8,
    right: 330,
    x: 88,
    about: 'What your claimed missions are worth, by the top row that is not crossed off.',
    columns: [
      { scale: 'mission.first', head: 'first', means: 'for a mission claimed first' },
      { scale: 'mission.later', head: 'later', means: 'for one claimed later' },
    ],
  },
  {
    name: 'research',
    area: 'research',
    title: 'Research',
    colour: PAPER.plant,
    left: 338,
    right: 562,
    x: 450,
    about: 'What the levels of the research tower are worth, by how many symbols are circled in each.',
    columns: [
      { scale: 'research.one', head: '●○○', means: 'for a research level with one circle' },
      { scale: 'research.two', head: '●●○', means: 'with two' },
      { scale: 'research.three', head: '●●●', means: 'with three' },
    ],
  },
  {
    name: 'astronaut',
    area: 'astronauts',
    title: 'Astronauts',
    colour: PAPER.astronaut,
    left: 570,
    right: 816,
    x: 738,
    about: 'What your Astronauts score. Leading costs points until you upgrade them.',
    columns: [
      { scale: 'astronaut.most', head: 'most', means: 'for the most Astronauts' },
      { scale: 'astronaut.other', head: 'fewer', means: 'for fewer but at least one' },
    ],
  },
  {
    name: 'dome',
    area: 'dome',
    title: 'Dome',
    colour: PAPER.planning,
    left: 824,
    right: 992,
    x: 908,
    about: 'The penalty for the pieces of dome that you have not built.',
    columns: [{ scale: 'dome', head: 'each gap', means: 'for each unbuilt piece of dome' }],
  },
];
export const TABLE = { column: 66, row: 52 };
export const tableWidth = (columns: number): number => TABLE.column * Math.max(columns, 2);
export const rowY = (crossed: number): number => 1110 + 56 * crossed;

/** The pack gives the dome's penalty without its sign. */
export const rate = (values: Values, scale: string, crossed: number): number =>
  value(values, `${scale}.${crossed}`) * (scale === 'dome' ? -1 : 1);

export const MISSION_ROWS = { x: 208, y: 1122, dy: 82 };

function skyscrapers(values: Values): Spot[] {
  return SKYSCRAPERS.flatMap(({ x, lowest, highest, ...ends }, index) => {
    const number = index + 1;
    const levels = upTo(highest - lowest + 1).map((n) => {
      const level = lowest + n - 1;
      const reach =
        level === 6 || level === 7
          ? 'The skyscraper may start here'
          : `Fill the level ${level > 7 ? 'below' : 'above'} it first`;
      const about = `Level ${level} of skyscraper ${number}. ${reach}, and numbers rise upwards.`;
      return space(`skyscraper.${number}.${level}`, { x, y: levelY(level) }, about, 94, STOREY - 4);
    });
    const bonuses = (['top', 'bottom'] as const).flatMap((end) =>
      (['high', 'low'] as const).map((rank): Spot => {
        const name = `bonus.${number}.${end}.${rank}`;
        const [worth, high] = [value(values, name), rank === 'high'];
        const about = `Being ${high ? 'first' : 'later'} to fill the ${end} level of skyscraper ${number} earns ${points(worth)}.`;
        const at = { x: ends[end].x + (high ? -25 : 30), y: ends[end].y };
        return {
          ...space(name, at, about, high ? 56 : 46),
          shape: 'round',
          text: `${worth}`,
          colour: PAPER.astronaut,
        };
      }),
    );
    return [...levels, ...bonuses];
  });
}

function research(): Spot[] {
  return RESEARCH_LEVELS.flatMap((level) => {
    const y = levelY(level);
    const about = (action: string) =>
      `Circle this by numbering level ${level} of any skyscraper with a ${action} action.`;
    return [
      ...run(2, { x: TOWER_X - 57, y, dx: 57 }, (n, at) =>
        symbol(`research.${level}.plant.${n}`, 'plant', at, about('Plant'), 52),
      ),
      symbol(`research.${level}.water`, 'water', { x: TOWER_X + 57, y }, about('Water'), 52),
    ];
  });
}

/** A section lies over its own two halves, which come into play once it is cut. */
function dome(): Spot[] {
  return SECTIONS.flatMap(({ number, parity, length, angle, along }) => {
    const piece = (name: string, part: number, width: number, what: string): Spot => ({
      ...space(
        name,
        along(part),
        `${what} A Robot builds it with an ${parity} number, working up from either foot.`,
        width,
        56,
      ),
      shape: 'none',
      angle,
    });
    const half = (side: string, part: number) =>
      piece(
        `dome.${number}.${side}`,
        part,
        length / 2 - 12,
        `The ${side} half of section ${number}, once it is cut.`,
      );
    return [
      half('left', 0.25),
      half('right', 0.75),
      piece(`dome.${number}`, 0.5, length - 12, `Section ${number} of the dome.`),
    ];
  });
}

function fields(values: Values): Spot[] {
  return FIELDS.flatMap(({ name, area, right, x, about, columns }) => [
    ...upTo(4).map((n): Spot => {
      const rates = columns.map(({ scale, means }) => `${points(rate(values, scale, n))} ${means}`);
      const about = `Cross off this row with Energy, and you score ${rates.join(', ')}.`;
      const at = { x, y: rowY(n - 1) };
      return {
        ...space(`upgrade.${name}.${n}`, at, about, tableWidth(columns.length), TABLE.row),
        shape: 'none',
      };
    }),
    total(area, { x: right - 46, y: 1030 }, about, 76, 48),
  ]);
}

function stars(): Spot[] {
  return LETTERS.flatMap((letter, index) =>
    (['first', 'later'] as const).map((rank, column): Spot => {
      const at = { x: MISSION_ROWS.x + 52 + 44 * column, y: MISSION_ROWS.y + MISSION_ROWS.dy * index };
      const about = `Circled if you claim mission ${letter} ${rank}. It then scores the “${rank}” column.`;
      const icon = rank === 'first' ? 'star' : 'burst';
      return {
        ...space(`mission.${letter}.${rank}`, at, about, 38),
        shape: 'round',
        icon,
        colour: PAPER.print,
      };
    }),
  );
}

export const spots = (values: Values): Spot[] => [
  ...skyscrapers(values),
  ...research(),
  ...dome(),
  ...fields(values),
  ...missions(MISSION_ROWS, 56, 'It is ticked when you claim it, and scores by the table beside it.'),
  ...stars(),
  ...run(8, { x: 599, y: rowY(0), dx: 45, dy: 56, perRow: 2 }, (n, at) =>
    symbol(`astronaut.${n}`, 'astronaut', at, 'Each Astronaut action crosses off one of these.', 42),
  ),
  total(
    'skyscrapers',
    { x: 510, y: 956 },
    'The bonuses of the top and bottom levels that you have filled.',
    76,
    48,
  ),
  ...errors(values, { x: 772, y: 890, dx: 54 }, 50),
  total(
    'errors',
    { x: 948, y: 890 },
    'The penalty in the last System Error box that you crossed off.',
    72,
    50,
  ),
  total('score', { x: 924, y: 960 }, 'Your score, if the game ended now.', 120, 52),
];
