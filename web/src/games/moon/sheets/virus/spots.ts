// The Virus: five floors of quarters, above the tracks and the scoring areas.

import { bare, errors, missions, points, run, space, total, upTo, value, wildRows, type Point } from '../kit';
import { PAPER, type Spot, type Values } from '../layout';
import { PITCH, QUARTERS, VIRUSES, WALKWAYS, type Virus } from './quarters';

export const HEIGHT = 1350;
export const SYMBOL = 40;
export const GATE = 38;
export const ASTRONAUTS = { x: 676, y: 14 };
export const PLANNING = { x: 838, y: 14 };

export const AREAS = {
  missions: { x: 8, y: 800, width: 318, height: 160 },
  plants: { x: 8, y: 982, width: 296, height: 358 },
  water: { x: 312, y: 982, width: 254, height: 358 },
  quarters: { x: 574, y: 982, width: 170, height: 200 },
  infected: { x: 574, y: 1192, width: 170, height: 148 },
  errors: { x: 752, y: 982, width: 116, height: 358 },
  score: { x: 876, y: 982, width: 116, height: 358 },
};
export const middle = (area: keyof typeof AREAS): number => AREAS[area].x + AREAS[area].width / 2;
export const rowY = (row: number): number => 1000 + 41 * row;

/** Each row of a track: how many symbols it has, and what hangs on the first of them. */
export const TRACKS = [
  {
    action: 'plant',
    area: 'plants',
    bonus: 'robot',
    box: 220,
    rows: [2, 2, 3, 3, 3, 3],
    virus: 'green',
    linked: 3,
  },
  {
    action: 'water',
    area: 'water',
    bonus: 'energy',
    box: 482,
    rows: [2, 2, 2, 2, 2],
    virus: 'blue',
    linked: 2,
  },
] as const;

/** How many symbols lie in the first `count` rows. */
const through = (rows: readonly number[], count: number): number =>
  rows.slice(0, count).reduce((sum, length) => sum + length, 0);

function germ(name: string, virus: Virus, at: Point, about: string): Spot {
  return {
    ...space(name, at, about, SYMBOL + 8),
    shape: 'none',
    icon: 'germ',
    colour: '#fff',
    disc: VIRUSES[virus],
  };
}

function quarter({
  quarter,
  floor,
  virus,
  tank,
  plants,
  at,
  cellar,
  label,
  site,
}: (typeof QUARTERS)[number]): Spot[] {
  const home = `Quarter ${quarter}, on floor ${floor}. Numbers rise along the whole floor.`;
  const energy = `Energy in quarter ${quarter} circles this. Each number there scores a point for each circled energy.`;
  const plant = `A Plant action in quarter ${quarter} circles this, and advances the plant track.`;
  const water = 'Number the space below with Water to circle this tank, and advance the water track.';
  const spreads = `Once circled, the ${virus} virus infects quarter ${quarter} at each propagation, and later its neighbours.`;
  return [
    ...upTo(5).map((n) => ({
      ...space(`housing.${quarter}.${n}`, at(n, 'housing'), home, PITCH - 2, 66),
      infectable: true,
    })),
    {
      ...space(
        `quarter.${quarter}`,
        { ...label, x: label.x + 20 },
        `Quarter ${quarter} is ticked when it is full, and so evacuated.`,
        34,
      ),
      shape: 'none',
    },
    {
      ...space(
        `score.quarter.${quarter}`,
        cellar(6.35),
        'On evacuation: its numbers and Xs, times its circled energies.',
        54,
        38,
      ),
      colour: PAPER.energy,
    },
    ...upTo(2).map((n) => bare(`energy.${quarter}.${n}`, 'energy', cellar(n + 1), energy, SYMBOL)),
    ...upTo(plants).map((n) => bare(`plant.${quarter}.${n}`, 'plant', cellar(n + 3), plant, SYMBOL)),
    ...(tank ? [bare(`water.${quarter}`, 'water', at(tank, 'roof'), water, SYMBOL)] : []),
    ...(virus
      ? [germ(virus === 'grey' ? `virus.grey.${quarter}` : `virus.${virus}`, virus, site, spreads)]
      : []),
  ];
}

function track(
  values: Values,
  { action, area, bonus, box, rows, virus, linked }: (typeof TRACKS)[number],
): Spot[] {
  const earns =
    bonus === 'robot' ? 'closes any walkway' : 'circles an energy in any quarter that is not evacuated';
  const lines = rows.flatMap((length, index): Spot[] => {
    const [row, before] = [index + 1, through(rows, index)];
    const y = rowY(row);
    const worth = (rows: number) => value(values, `${action}.${rows}`);
    const about = `Finish this row, and the track scores ${points(worth(row))}.`;
    return [
      ...run(length, { x: box - 8 - 41 * length, y, dx: 41 }, (n, at) =>
        bare(`track.${action}.${before + n}`, action, at, about, 38),
      ),
      { ...space(`track.${action}.row.${row}`, { x: box, y }, about, 50, 37), text: `${worth(index)}` },
      bare(`track.${action}.${bonus}.${row}`, bonus, { x: box + 52, y }, `Finishing this row ${earns}.`, 38),
    ];
  });
  const hung = (row: number): Point => ({ x: AREAS[area].x + 30, y: rowY(row) });
  const reach = 'The first to cross off the symbol beside this';
  return [
    ...lines,
    germ(`trigger.${virus}`, virus, hung(linked), `${reach} wakes the ${virus} virus for everybody.`),
    ...upTo(2).map((n): Spot => {
      const about = `A Propagation symbol. ${reach} makes the viruses spread on everyone else’s sheet.`;
      return {
        ...space(`hazard.${action}.${n}`, hung(linked + n), about, 38),
        shape: 'none',
        icon: 'radiation',
        colour: PAPER.planning,
      };
    }),
  ];
}

function scoring(values: Values): Spot[] {
  const sum = (area: keyof typeof AREAS, about: string, x = middle(area)) =>
    total(area, { x, y: AREAS[area].y + AREAS[area].height - 38 }, about, 88, 56);
  return [
    ...wildRows('astronaut', 'wild.astronaut', ASTRONAUTS),
    ...wildRows('planning', 'wild.planning', PLANNING),
    ...missions({ x: 52, y: 922, dx: 64 }, 56),
    ...(['red', 'purple', 'yellow'] as const).map((virus, n) => {
      const about = `The first claim of mission ${'ABC'.charAt(n)} wakes the ${virus} virus for everybody.`;
      return germ(`trigger.${virus}`, virus, { x: 62 + 64 * n, y: 866 }, about);
    }),
    sum('missions', 'The points of the missions that you have claimed.', 270),
    ...TRACKS.flatMap((row) => [
      ...track(values, row),
      sum(row.area, 'The first value of the track that is not crossed off.', AREAS[row.area].x + 60),
    ]),
    sum('quarters', 'For each quarter, its numbers and Xs times its circled energies.'),
    sum('infected', 'The penalty for your infected spaces.'),
    ...errors(values, { x: middle('errors') - 16, y: 1060, dy: 74 }, 58).map((spot, index) =>
      index > 0 ? { ...spot, about: `${spot.about} Your viruses also spread.` } : spot,
    ),
    sum('errors', 'The penalty in the last System Error box that you crossed off.'),
    total(
      'score',
      { x: middle('score'), y: 1288 },
      'Your score so far, without the quarters that are still open.',
      98,
      84,
    ),
  ];
}

const gates = WALKWAYS.map(({ ends, x, y, angle }): Spot => {
  const about = `The walkway between quarters ${ends.join(' and ')}. Close it with a Robot, and no virus can cross.`;
  return { ...space(`walkway.${ends.join('.')}`, { x, y }, about, GATE), shape: 'none', angle };
});

export const spots = (values: Values): Spot[] => [...gates, ...QUARTERS.flatMap(quarter), ...scoring(values)];
