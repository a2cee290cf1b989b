// The Mine: two tiers of factories on the surface, and three levels of cavities below a row of pumps.

import { capitalised } from '../../../lib/story';
import * as draw from './drawing';
import { centred, circle, line, outlined, path, rect, type Drawing, type Point } from './drawing';
import { ASTRONAUT_TALLY, band, bare, box, errors, FLUSH_LEFT, iconOf, missions, plate, prize } from './kit';
import { daylight, round, run, scorePlate, total, upTo, type Run } from './kit';
import { actionGlyph, caption, glyph, layOut, legend, PAPER, type Parts } from './layout';
import { points, text, value, type Text } from './text';

const COLOURS = { ...PAPER, pearl: '#4f55a8', ruby: '#b81d62' };

/** They have no printed ring, so that a player's circle stands out among so many. Each is 40 wide. */
const TOKENS = {
  plant: actionGlyph('plant', [0, 0], 32, '#8fd47f'),
  water: actionGlyph('water', [0, 0], 32, '#8fd0f7'),
  astronaut: actionGlyph('astronaut', [0, 0], 32, '#ffd9a0'),
  planning: actionGlyph('planning', [0, 0], 32, '#fff'),
  robot: actionGlyph('robot', [0, 0], 32, '#d5d9e6'),
  pearl: [
    circle([0, 0], 13, outlined('#c3c4f2', COLOURS.pearl, 2)),
    circle([-2, -2], 9, '#e9e8ff'),
    circle([-4, -5], 3.5, '#fff'),
  ],
  ruby: [
    path('M-8-11H8l7 8L0 15-15-3z', outlined('#e83e82', '#8d1049', 2)),
    line('M-13-3h26M-4-10l-2 7 6 15 6-15-2-7', '#ffc2da', 1.5),
  ],
};
type Kind = keyof typeof TOKENS;

const token = (name: string, kind: Kind, at: Point, size: number, about: string): Parts => [
  draw.group({ transform: `translate(${at}) scale(${size / 40})`, ...draw.ROUND_CORNERS }, TOKENS[kind]),
  bare(name, at, size, about),
];

const RUBBLE =
  'm12 30 14-12 18 6 2 14-20 8zM96 14l16-4 10 12-12 10-14-4zM140 76l20-10 18 10-4 18-26 2zM48 92l14-6 12 10-6 14-18-2zM100 108l10-4 6 8-10 8z';

const LANDSCAPE: Drawing = [
  band(draw.fadingDown({ 0: '#241a3d', 45: '#8a3d52', 80: '#ec8f4c', 100: '#ffdd99' }), 0, 900),
  daylight({ 0: '#9ccdf5', 70: '#ffe9c9', 100: '#ffdd99' }, 0, 900),
  path('M0 850l70-26 60 30 90-22 80 26 110-30 90 24 100-20 60-52 50 44 90 30 90-26 110 22v60H0z', '#e7a26b'),
  ['#dba67f', '#c58f78', '#ab7f79'].map((colour, stratum) =>
    path(`M0 ${892 + 160 * stratum}q80-14 170 0t170 0 160 0 170 0 170 0 160 0V1350H0z`, colour),
  ),
  band(draw.tiled([190, 130], path(RUBBLE, '#4a253024')), 900),
];

const PITCH = 83;
const columnX = (column: number): number => 43.5 + PITCH * (column - 1);
const levelY = (level: number): number => 978 + 160 * (level - 1);

function pump(column: number): Parts {
  const x = columnX(column);
  const about = `The pump of column ${column}. Fill its three cavities, and all that is circled there goes to your factories.`;
  return [
    line(`M${x} 884V${levelY(3)}`, '#6b3f3c', 14),
    line(`M${x} 884V${levelY(3)}`, '#f3d9bd', 6),
    path(`M${x - 26} 892l14-26h24l14 26zM${x - 30} 892h60`, outlined('#8d7a78', '#4c3b47', 4)),
    round(`pump.${column}`, [x, 858], 46, about, { icon: 'pump', colour: PAPER.robot }),
  ];
}

const gallery = (level: number): Parts => [
  band('#4d2c35', levelY(level) - 45, levelY(level) + 45),
  upTo(12).map((column) => {
    const about = `The cavity on level ${level} in column ${column}. Numbers rise from left to right along a level.`;
    return box(`mine.${level}.${column}`, [columnX(column), levelY(level)], [77, 82], about);
  }),
];

const deposit = (name: string, kind: Kind, at: Point, size: number, about: string): Parts => [
  circle(at, size / 2, '#fdf1de'),
  token(name, kind, at, size, about),
];

/** `levels` has the columns that hold the mineral, level by level. */
function vein(kind: 'pearl' | 'ruby', ...levels: number[][]): Parts {
  const about = `This ${kind} is circled when you fill the cavity under it, and extracted when its column is full.`;
  return levels.map((columns, index) =>
    columns.map((column) => {
      const at: Point = [columnX(column), levelY(index + 1)];
      return [
        rect(centred(at, PITCH, 90), COLOURS[kind], 12),
        deposit(`${kind}.${index + 1}.${column}`, kind, draw.plus(at, -22, -59), 36, about),
      ];
    }),
  );
}

/** Plants and water lie in the two gaps between the levels. */
function pockets(kind: 'plant' | 'water', gap: 'upper' | 'lower', columns: number[]): Parts {
  const about = `Circle this ${kind} by numbering the cavity just above or below it with a ${capitalised(kind)} action.`;
  const y = levelY(gap === 'upper' ? 1 : 2) + 75;
  return columns.map((column) =>
    deposit(`${kind}.${gap}.${column}`, kind, [columnX(column) + 15, y], 52, about),
  );
}

const MINE: Parts = [
  upTo(12).map(pump),
  upTo(3).map(gallery),
  vein('pearl', [1, 2, 9, 11, 12], [3, 8, 10, 12], [1, 5, 11]),
  vein('ruby', [4, 6, 7, 8, 10], [1, 5, 7], [2, 3, 4, 6, 9, 12]),
  pockets('plant', 'upper', [1, 3, 6, 9, 10, 12]),
  pockets('plant', 'lower', [1, 2, 4, 9, 11, 12]),
  pockets('water', 'upper', [2, 4, 8, 11]),
  pockets('water', 'lower', [5, 7, 8, 10]),
];

type Factory = { kind: Kind; energies: number; robots: number };

/** `filledAt` is the stock that wins the filling bonus. */
const MAIN: (Factory & { title: string; stock: number; filledAt?: number })[] = [
  { kind: 'plant', title: 'Plants', stock: 14, energies: 1, robots: 3, filledAt: 8 },
  { kind: 'water', title: 'Water', stock: 10, energies: 1, robots: 2, filledAt: 6 },
  { kind: 'pearl', title: 'Pearls', stock: 14, energies: 2, robots: 1, filledAt: 10 },
  { kind: 'ruby', title: 'Rubies', stock: 16, energies: 2, robots: 2, filledAt: 12 },
  { kind: 'astronaut', title: 'Astronauts', stock: 8, energies: 1, robots: 1 },
  { kind: 'planning', title: 'Planning', stock: 6, energies: 1, robots: 1 },
];

const SECONDARY: (Factory & { rewards: number; gives: string })[] = [
  { kind: 'plant', energies: 1, robots: 1, rewards: 2, gives: '2 plants for your stock' },
  { kind: 'water', energies: 1, robots: 2, rewards: 2, gives: '2 waters for your stock' },
  { kind: 'pearl', energies: 1, robots: 2, rewards: 2, gives: '2 pearls for your stock' },
  { kind: 'ruby', energies: 1, robots: 1, rewards: 2, gives: '2 rubies for your stock' },
  { kind: 'robot', energies: 2, robots: 0, rewards: 3, gives: '3 robots to cross off in any factories' },
];

const factoryX = (index: number): number => 85 + 166 * index;

const arrow = (x: number, from: number, to: number, colour: string) =>
  line(`M${x} ${from}V${to}m-9-9 9 9 9-9`, colour, 4, draw.ROUND_ENDS);

const SILO = draw.fadingRight({ 0: '#ecdcbc', 35: '#fffaec', 100: '#ebdab8' });

const silo = (colour: string, index: number): Drawing =>
  draw.moved(
    [factoryX(index), 0],
    path('M-46 26v-18h16v18M20 24v-10h26v14', '#b9a58f'),
    path('M-78 200V46q0-14 18-18 60-14 120 0 18 4 18 18v154z', SILO),
    line('M-77 40q77-16 154 0', colour, 6),
  );

/** A factory's energies and then its robots, in one line. */
function costs(stem: string, { energies, robots }: Factory, along: Run, size: number, outcome: Text): Parts {
  return run(energies + robots, along, (n, at) => {
    const action = n <= energies ? 'energy' : 'robot';
    const about = text`Cross this off with ${action === 'energy' ? 'an Energy' : 'a Robot'} action. ${outcome}`;
    return round(`${stem}.${action}.${n <= energies ? n : n - energies}`, at, size, about, iconOf(action));
  });
}

const STOCKED_BY: Partial<Record<Kind, string>> = {
  astronaut: ASTRONAUT_TALLY,
  planning: 'Each X that you write crosses off one of these.',
};

function mainFactory(factory: (typeof MAIN)[number], index: number): Parts {
  const { kind, title, stock, energies, robots, filledAt = 0 } = factory;
  const colour = COLOURS[kind];
  const stem = `factory.${kind}`;
  const x = factoryX(index);
  /** Its values and costs stand in a column to the right of its stock. */
  const right = x + 44;
  const stocked = STOCKED_BY[kind] ?? `Each ${kind} that you extract or earn circles one of these.`;
  const plain = text`Each symbol in the ${kind} factory scores ${points(`${kind}.plain`)}, until you cross off every energy and robot below.`;
  const upgraded = text`Once the ${kind} factory is paid for, each symbol there scores ${points(`${kind}.upgraded`)}.`;
  const filled = text`The first players to stock ${filledAt} of these earn ${points(`${kind}.bonus`)}. Nobody else does.`;
  const scores = `What the ${kind} factory scores${filledAt ? ', with its bonus' : ''}.`;
  return [
    plate([x - 80, 194, 160, 538], colour),
    path(`M${x - 80} 240v-30q0-16 16-16h128q16 0 16 16v30z`, colour),
    legend(title, [x, 218], 24, '#fff'),
    rect([right - 33, 247, 66, 349], { fill: colour, opacity: 0.13 }, 12),
    box(`${stem}.upgrade`, [right, 274], [60, 52], plain, { text: text`×${value(`${kind}.plain`)}`, colour }),
    costs(stem, factory, { x: right, y: 334, dy: 60 }, 56, upgraded),
    arrow(right, 308 + 60 * (energies + robots), 558, colour),
    caption(text`×${value(`${kind}.upgraded`)}`, [right, 578], 29),
    run(stock, { x: x - 56, y: 270, dx: 41, dy: 43, perRow: 2 }, (n, at) => [
      n === filledAt && circle(at, 21, PAPER.gold),
      token(`${stem}.${n}`, kind, at, 37, stocked),
    ]),
    filledAt > 0 && [
      rect([x - 75, 599, 150, 62], PAPER.gold, 31),
      legend('First', [x - 27, 619], 20),
      legend(`to ${filledAt}`, [x - 27, 641], 20),
      round(`${stem}.bonus`, [right, 630], 58, filled, prize(text`+${value(`${kind}.bonus`)}`)),
    ],
    total(title.toLowerCase(), [x, 694], [100, 56], scores),
  ];
}

function secondaryFactory(factory: (typeof SECONDARY)[number], index: number): Parts {
  const { kind, energies, robots, rewards, gives } = factory;
  const row = (count: number, y: number, dx: number) => ({
    x: factoryX(index) - (dx * (count - 1)) / 2,
    y,
    dx,
  });
  const isCrowded = energies + robots > 2;
  const outcome = `Once this factory is paid for, it gives ${gives}.`;
  return [
    costs(
      `secondary.${kind}`,
      factory,
      row(energies + robots, 74, isCrowded ? 51 : 62),
      isCrowded ? 49 : 56,
      outcome,
    ),
    arrow(factoryX(index), 109, 129, PAPER.robot),
    run(rewards, row(rewards, 160, 46), (n, at) =>
      token(`secondary.${kind}.reward.${n}`, kind, at, 44, `Cross off every symbol above to get ${gives}.`),
    ),
  ];
}

const SURFACE: Parts = [
  [...SECONDARY.map(({ kind }) => COLOURS[kind]), PAPER.planning].map(silo),
  MAIN.map(mainFactory),
  SECONDARY.map(secondaryFactory),

  legend('Errors', [factoryX(5), 55], 22, PAPER.planning),
  errors({ x: factoryX(5) - 50, y: 98, dx: 50 }, 47),
  total('errors', [factoryX(5), 156], [100, 50]),

  plate([5, 743, 620, 76]),
  glyph('flag', [36, 781]),
  legend('Missions', [58, 781], 22, PAPER.print, FLUSH_LEFT),
  missions({ x: 232, y: 781, dx: 106 }, 60, [-46, 0, 26]),
  caption('=', [499, 781], 30),
  total('missions', [566, 781], [84, 60]),

  scorePlate([720, 743, 275, 76], [920, 781], [124, 62]),
];

export default () => layOut([LANDSCAPE, MINE, SURFACE], { pitch: PITCH, print: 29 });
