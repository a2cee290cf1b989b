// The Mine: two tiers of factories on the surface, and three levels of cavities below a row of pumps.

import {
  errors,
  missions,
  type Point,
  points,
  run,
  type Run,
  signed,
  space,
  symbol,
  total,
  upTo,
  value,
} from '../kit';
import { PAPER, type Spot, type Values } from '../layout';

export const HEIGHT = 1350;

export const COLUMNS = upTo(12);
export const columnX = (column: number): number => 43.5 + 83 * (column - 1);
export const levelY = (level: number): number => 978 + 160 * (level - 1);

/** What the main factories hold. */
const GOODS = {
  plant: { title: 'Plants', colour: PAPER.plant },
  water: { title: 'Water', colour: PAPER.water },
  pearl: { title: 'Pearls', colour: '#4f55a8' },
  ruby: { title: 'Rubies', colour: '#b81d62' },
  astronaut: { title: 'Astronauts', colour: PAPER.astronaut },
  planning: { title: 'Planning', colour: PAPER.planning },
};
type Good = keyof typeof GOODS;

export const factoryX = (index: number): number => 85 + 166 * index;

/** `filledAt` is the stock that wins the filling bonus. */
const MAIN: { name: Good; stock: number; energies: number; robots: number; filledAt?: number }[] = [
  { name: 'plant', stock: 14, energies: 1, robots: 3, filledAt: 8 },
  { name: 'water', stock: 10, energies: 1, robots: 2, filledAt: 6 },
  { name: 'pearl', stock: 14, energies: 2, robots: 1, filledAt: 10 },
  { name: 'ruby', stock: 16, energies: 2, robots: 2, filledAt: 12 },
  { name: 'astronaut', stock: 8, energies: 1, robots: 1 },
  { name: 'planning', stock: 6, energies: 1, robots: 1 },
];
export const FACTORIES = MAIN.map((factory, index) => ({
  ...factory,
  ...GOODS[factory.name],
  x: factoryX(index),
}));

export const SECONDARY = [
  { name: 'plant', energies: 1, robots: 1, rewards: 2, gives: '2 plants for your stock' },
  { name: 'water', energies: 1, robots: 2, rewards: 2, gives: '2 waters for your stock' },
  { name: 'pearl', energies: 1, robots: 2, rewards: 2, gives: '2 pearls for your stock' },
  { name: 'ruby', energies: 1, robots: 1, rewards: 2, gives: '2 rubies for your stock' },
  { name: 'robot', energies: 2, robots: 0, rewards: 3, gives: '3 robots to cross off in any factories' },
] as const;

/** The columns that hold each mineral, level by level. */
const VEINS = {
  pearl: [
    [1, 2, 9, 11, 12],
    [3, 8, 10, 12],
    [1, 5, 11],
  ],
  ruby: [
    [4, 6, 7, 8, 10],
    [1, 5, 7],
    [2, 3, 4, 6, 9, 12],
  ],
};

export const MINERALS = (['pearl', 'ruby'] as const).flatMap((kind) =>
  VEINS[kind].flatMap((columns, index) =>
    columns.map((column) => ({ kind, level: index + 1, column, colour: GOODS[kind].colour })),
  ),
);

/** Plants and water lie between `level` and the one below. */
const POCKETS = [
  { kind: 'plant', gap: 'upper', level: 1, columns: [1, 3, 6, 9, 10, 12] },
  { kind: 'plant', gap: 'lower', level: 2, columns: [1, 2, 4, 9, 11, 12] },
  { kind: 'water', gap: 'upper', level: 1, columns: [2, 4, 8, 11] },
  { kind: 'water', gap: 'lower', level: 2, columns: [5, 7, 8, 10] },
] as const;

/** Where a main factory prints its `n`th symbol. */
export const stockAt = (x: number, n: number): Point => ({
  x: x - 56 + 41 * ((n - 1) % 2),
  y: 270 + 43 * Math.floor((n - 1) / 2),
});

/** How far right of a main factory's middle its values and costs stand. */
export const UPGRADE_OFFSET = 44;

/** A symbol that the backdrop draws. */
export interface Token extends Point {
  name: string;
  kind: Good | 'robot';
  size: number;
  about: string;
}

export const DEPOSITS: Token[] = [
  ...MINERALS.map(({ kind, level, column }) => ({
    name: `${kind}.${level}.${column}`,
    kind,
    x: columnX(column) - 22,
    y: levelY(level) - 59,
    size: 36,
    about: `This ${kind} is circled when you fill the cavity under it, and extracted when its column is full.`,
  })),
  ...POCKETS.flatMap(({ kind, gap, level, columns }) =>
    columns.map((column) => ({
      name: `${kind}.${gap}.${column}`,
      kind,
      x: columnX(column) + 15,
      y: levelY(level) + 75,
      size: 52,
      about: `Circle this ${kind} by numbering the cavity just above or below it with a ${kind === 'plant' ? 'Plant' : 'Water'} action.`,
    })),
  ),
];

function stockedBy(kind: Good): string {
  if (kind === 'astronaut') return 'Each Astronaut action crosses off one of these.';
  if (kind === 'planning') return 'Each X that you write crosses off one of these.';
  return `Each ${kind} that you extract or earn circles one of these.`;
}

export const STOCKS: Token[] = [
  ...FACTORIES.flatMap(({ name: kind, stock, x }) =>
    upTo(stock).map((n) => ({
      name: `factory.${kind}.${n}`,
      kind,
      ...stockAt(x, n),
      size: 37,
      about: stockedBy(kind),
    })),
  ),
  ...SECONDARY.flatMap(({ name: kind, rewards, gives }, index) =>
    upTo(rewards).map((n) => ({
      name: `secondary.${kind}.reward.${n}`,
      kind,
      x: factoryX(index) + 46 * (n - (rewards + 1) / 2),
      y: 160,
      size: 44,
      about: `Cross off every symbol above to get ${gives}.`,
    })),
  ),
];

const tokenSpot = ({ name, size, about, ...at }: Token): Spot => ({
  ...space(name, at, about, size),
  shape: 'none',
});

function mine(): Spot[] {
  const cavities = upTo(3).flatMap((level) =>
    COLUMNS.map((column): Spot => {
      const about = `The cavity on level ${level} in column ${column}. Numbers rise from left to right along a level.`;
      const at = { x: columnX(column), y: levelY(level) };
      return space(`mine.${level}.${column}`, at, about, 77, 82);
    }),
  );
  const pumps = COLUMNS.map((column): Spot => {
    const about = `The pump of column ${column}. Fill its three cavities, and all that is circled there goes to your factories.`;
    const at = { x: columnX(column), y: 858 };
    return { ...space(`pump.${column}`, at, about, 46), shape: 'round', icon: 'pump', colour: PAPER.robot };
  });
  return [...cavities, ...pumps];
}

/** A factory's energies and then its robots, in one line. */
function costs(
  stem: string,
  { energies, robots }: { energies: number; robots: number },
  along: Run,
  outcome: string,
  size: number,
): Spot[] {
  return run(energies + robots, along, (n, at) =>
    n <= energies
      ? symbol(`${stem}.energy.${n}`, 'energy', at, `Cross this off with an Energy action. ${outcome}`, size)
      : symbol(
          `${stem}.robot.${n - energies}`,
          'robot',
          at,
          `Cross this off with a Robot action. ${outcome}`,
          size,
        ),
  );
}

function mainFactory(values: Values, factory: (typeof FACTORIES)[number]): Spot[] {
  const { name, title, colour, filledAt, x } = factory;
  const [plain, upgraded] = [value(values, `${name}.plain`), value(values, `${name}.upgraded`)];
  const stem = `factory.${name}`;
  const outcome = `Once the ${name} factory is paid for, each symbol there scores ${points(upgraded)}.`;
  const area = title.toLowerCase();
  const spots: Spot[] = [
    {
      ...space(
        `${stem}.upgrade`,
        { x: x + UPGRADE_OFFSET, y: 274 },
        `Each symbol in the ${name} factory scores ${points(plain)}, until you cross off every energy and robot below.`,
        60,
        48,
      ),
      text: `×${signed(plain)}`,
      colour,
    },
    ...costs(stem, factory, { x: x + UPGRADE_OFFSET, y: 334, dy: 60 }, outcome, 56),
    total(
      area,
      { x, y: 694 },
      `What the ${name} factory scores${filledAt ? ', with its bonus' : ''}.`,
      100,
      56,
    ),
  ];
  if (!filledAt) return spots;
  const bonus = value(values, `${name}.bonus`);
  const about = `The first players to stock ${filledAt} of these earn ${points(bonus)}. Nobody else does.`;
  return [
    ...spots,
    {
      ...space(`${stem}.bonus`, { x: x + UPGRADE_OFFSET, y: 630 }, about, 56),
      shape: 'round',
      text: `+${bonus}`,
      colour: PAPER.astronaut,
    },
  ];
}

function secondaryFactory(factory: (typeof SECONDARY)[number], index: number): Spot[] {
  const { name, energies, robots, gives } = factory;
  const count = energies + robots;
  const [size, dx] = count > 2 ? [49, 51] : [56, 62];
  const along = { x: factoryX(index) - (dx * (count - 1)) / 2, y: 74, dx };
  return costs(
    `secondary.${name}`,
    factory,
    along,
    `Once this factory is paid for, it gives ${gives}.`,
    size,
  );
}

export const spots = (values: Values): Spot[] => [
  ...mine(),
  ...[...DEPOSITS, ...STOCKS].map(tokenSpot),
  ...FACTORIES.flatMap((factory) => mainFactory(values, factory)),
  ...SECONDARY.flatMap(secondaryFactory),
  ...errors(values, { x: factoryX(5) - 50, y: 98, dx: 50 }, 47),
  total(
    'errors',
    { x: factoryX(5), y: 156 },
    'The penalty in the last System Error box that you crossed off.',
    100,
    50,
  ),
  ...missions({ x: 232, y: 781, dx: 106 }),
  total('missions', { x: 566, y: 781 }, 'The points of the missions that you have claimed.'),
  total('score', { x: 920, y: 781 }, 'Your score, if the game ended now.', 124, 62),
];
