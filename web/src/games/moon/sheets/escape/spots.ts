// The Escape: six ships joined by airlocks, above the scoring areas.

import { bare, errors, missions, planning, space, total, wildRows } from '../kit';
import { PAPER, type Spot, type Values } from '../layout';
import { AIRLOCK, GREENHOUSE, HULL, PITCH, SHIP_STEP, SHIPS } from './fleet';

export const HEIGHT = 1350;
export const SYMBOL = 40;
export const TANK_RISE = 60;
export const ASTRONAUTS = { x: 836, y: 400 };

export const AREAS_Y = 1062;
/** The left edge and the width of each scoring area. */
export const AREAS = {
  missions: { x: 8, width: 112 },
  plants: { x: 128, width: 208 },
  modules: { x: 344, width: 208 },
  planning: { x: 560, width: 184 },
  errors: { x: 752, width: 112 },
  score: { x: 872, width: 120 },
};
export const middle = (area: keyof typeof AREAS): number => AREAS[area].x + AREAS[area].width / 2;

const EXTRAS: Partial<Record<string, string>> = {
  w: ' It has a water tank.',
  r: ' Filling it opens an airlock.',
  G: ' It is the greenhouse: fill it to score its plants.',
};

function ship({ ship, spaces, reactors, plants, double, airlocks, circled }: (typeof SHIPS)[number]): Spot[] {
  const seats = spaces.map(({ kind, ...at }, index): Spot => {
    const about = `Space ${index + 1} of ship ${ship}. Numbers rise along the whole ship.${EXTRAS[kind] ?? ''}`;
    const name = `ship.${ship}.${index + 1}`;
    if (kind === 'G') return { ...space(name, at, about, GREENHOUSE - 6), shape: 'round' };
    return { ...space(name, at, about, PITCH - 4, 74), bonus: kind === 'r' ? 'robot' : undefined };
  });
  const tanks = spaces
    .filter(({ kind }) => kind === 'w')
    .map(({ x, y }, index) => {
      const about = 'A water tank doubles its module. Circle it by numbering the space below it with Water.';
      return bare(`module.${ship}.${index + 1}.tank`, 'water', { x, y: y - TANK_RISE }, about, SYMBOL);
    });
  const reactor = `A reactor. Energy in ship ${ship} circles it, and each full module there is worth more.`;
  const plant = `A Plant action anywhere in ship ${ship} circles this, and its greenhouse is worth more.`;
  const doubles = 'The first players to fill this greenhouse score it twice.';
  return [
    ...airlocks.map(({ id, angle, ...at }): Spot => {
      const about = 'An airlock. Once you can reach either end, a Robot opens the way to the other.';
      const length = angle === 0 ? AIRLOCK : SHIP_STEP - HULL;
      return { ...space(`airlock.${ship}.${id}`, at, about, length, 36), shape: 'none', angle };
    }),
    ...seats,
    ...tanks,
    ...reactors
      .slice(circled.reactors)
      .map((at, index) => bare(`reactor.${ship}.${index + 1}`, 'energy', at, reactor, SYMBOL)),
    ...plants
      .slice(circled.plants)
      .map((at, index) => bare(`greenhouse.${ship}.plant.${index + 1}`, 'plant', at, plant, SYMBOL)),
    {
      ...space(`greenhouse.${ship}.x2`, double, doubles, SYMBOL),
      shape: 'none',
      text: '×2',
      colour: PAPER.astronaut,
    },
  ];
}

function scoring(values: Values): Spot[] {
  const sum = (area: keyof typeof AREAS, about: string) =>
    total(area, { x: middle(area), y: 1304 }, about, 88, 56);
  return [
    ...wildRows('astronaut', 'wild', ASTRONAUTS),
    ...missions({ x: middle('missions') + 14, y: 1128, dy: 56 }, 52),
    sum('missions', 'The points of the missions that you have claimed.'),
    sum('plants', 'Each filled greenhouse scores for its plants, and twice with its ×2.'),
    sum('modules', 'Each full module scores for its ship’s reactors, and twice with its tank.'),
    ...planning(values, 9, { x: middle('planning') - 57, y: 1128, dx: 57, dy: 56, perRow: 3 }, 53, 52),
    sum('planning', 'The penalty in the last Planning box that you crossed off.'),
    ...errors(values, { x: middle('errors') - 14, y: 1128, dy: 56 }, 52).map((spot, index) =>
      index < 2 ? { ...spot, about: `${spot.about} It also opens an airlock.` } : spot,
    ),
    sum('errors', 'The penalty in the last System Error box that you crossed off.'),
    total('score', { x: middle('score'), y: 1290 }, 'Your score, if the game ended now.', 100, 84),
  ];
}

export const spots = (values: Values): Spot[] => [...SHIPS.flatMap(ship), ...scoring(values)];
