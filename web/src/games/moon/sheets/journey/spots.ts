import { bare, errors, missions, points, run, space, total, value, wild, type Point } from '../kit';
import { PAPER, type Spot, type Values } from '../layout';
import { GAPS, SPACES, STATIONS, TANKS } from './route';

export const HEIGHT = 1350;

/** The first column and row of each track. A pair is a column, and what it earns lies under it. */
export const ENERGY = { x: 48, y: 48, dx: 59 };
export const ASTRONAUTS = { x: 672, y: 848, dx: 56 };
export const PLANNING = { x: 846, y: 848, dx: 56 };
export const PAIR_STEP = 57;
export const REWARD_DROP = 126;

export const MISSIONS = { x: 44, y: 1316, dx: 60 };
export const TOTALS = { x: 262, y: 1316, dx: 113 };
export const AREAS = ['missions', 'plants', 'water', 'longest', 'zones', 'errors', 'score'] as const;

const STATION_PITCH = 58;

function trajectory(): Spot[] {
  const spaces = SPACES.map((at, index): Spot => {
    const n = index + 1;
    const station = STATIONS.findIndex(({ dock }) => dock === n) + 1;
    const about = [
      `Space ${n} of the trajectory. Within a zone, numbers rise towards the Moon.`,
      ...(TANKS.some((tank) => tank.space === n) ? ['It has a water tank.'] : []),
      ...(station ? [`Station ${station} is joined here.`] : []),
    ];
    return { ...space(`space.${n}`, at, about.join(' '), 82), shape: 'round' };
  });
  const walls = GAPS.map(({ heading, ...at }, index): Spot => {
    const about = `A wall between spaces ${index + 1} and ${index + 2} ends one zone and starts another.`;
    return { ...space(`wall.${index + 1}`, at, about, 72, 28), shape: 'none', angle: heading + 90 };
  });
  return [...spaces, ...walls];
}

function tanks(values: Values): Spot[] {
  return TANKS.map((tank, index) => {
    const name = `tank.${index + 1}`;
    const about = `Water tank: ${points(value(values, name))} if you write the number in space ${tank.space} with the Water action.`;
    return { ...space(name, tank, about, 56), shape: 'none' };
  });
}

function stations(values: Values): Spot[] {
  return STATIONS.flatMap(({ dock, robots, plants, x, y, width }, index) => {
    const [name, title] = [`station.${index + 1}`, `station ${index + 1}`];
    const lower = y + 96;
    const multiplier = (rank: string, fromRight: number, when: string): Spot => {
      const factor = value(values, `${name}.${rank}`);
      const about = `Each plant of ${title} scores ${points(factor)} if you circle all its robots ${when}.`;
      return {
        ...space(`${name}.${rank}`, { x: x + width - fromRight, y: lower }, about, 56),
        text: `×${factor}`,
        colour: rank === 'high' ? PAPER.astronaut : PAPER.print,
      };
    };
    return [
      ...run(plants, { x: x + 39, y: y + 36, dx: STATION_PITCH }, (n, at) =>
        bare(
          `${name}.plant.${n}`,
          'plant',
          at,
          `Plant ${n} of ${title}: circled with a Plant action in the zone that holds space ${dock}.`,
        ),
      ),
      ...run(robots, { x: x + 39, y: lower, dx: STATION_PITCH }, (n, at) =>
        bare(
          `${name}.robot.${n}`,
          'robot',
          at,
          `Robot ${n} of ${title}: circled with a Robot action. All ${robots} earn a multiplier for its plants.`,
        ),
      ),
      multiplier('high', 39 + STATION_PITCH, 'first'),
      multiplier('low', 39, 'once the high multiplier is gone'),
    ];
  });
}

type Track = Point & { dx: number };

/** Where the nth symbol of a track lies. */
const paired = ({ x, y, dx }: Track, n: number): Point => ({
  x: x + Math.floor((n - 1) / 2) * dx,
  y: y + ((n - 1) % 2) * PAIR_STEP,
});

const rewards = (track: Track): Track => ({ ...track, y: track.y + REWARD_DROP });

function energy(): Spot[] {
  // The first Energy is printed with its circle, so it belongs to the backdrop.
  const symbols = run(11, ENERGY, (n) =>
    bare(
      `energy.${n + 1}`,
      'energy',
      paired(ENERGY, n + 1),
      `Energy ${n + 1}: each pair that you circle draws a wall on the trajectory.`,
    ),
  );
  const boosts = run(6, rewards(ENERGY), (n, at) => ({
    ...space(
      `boost.${n}`,
      at,
      `Wall ${n} of 6: crossed off when the two Energies above it draw their wall.`,
      48,
    ),
    shape: 'none',
  }));
  return [...symbols, ...boosts];
}

function wildTrack(action: 'astronaut' | 'planning', title: string, track: Track): Spot[] {
  const symbols = run(6, track, (n) =>
    bare(
      `${action}.${n}`,
      action,
      paired(track, n),
      `${title} ${n}: crossed off when you use that action. Each pair earns a Wild Action.`,
    ),
  );
  const wilds = run(3, rewards(track), (n, at) => wild(`wild.${action}.${n}`, at));
  return [...symbols, ...wilds];
}

function totals(values: Values): Spot[] {
  const place = (n: number) => value(values, `place.${n}`);
  const about = {
    missions: 'Missions: the points of those that you have claimed.',
    plants: 'Plants: at each station, the circled plants times the circled multiplier.',
    water: 'Water: the sum of the circled tanks.',
    longest: 'Longest zone: a point for each space of your longest complete zone.',
    zones: `Most complete zones: ${place(1)} points for first place, ${place(2)} for second and ${place(3)} for third.`,
    errors: 'System Errors: the penalty in the last box crossed off.',
    score: 'Your score: the sum of the boxes to the left.',
  };
  return AREAS.map((area, index) =>
    total(area, { x: TOTALS.x + index * TOTALS.dx, y: TOTALS.y }, about[area], 92, 52),
  );
}

export function spots(values: Values): Spot[] {
  return [
    ...trajectory(),
    ...tanks(values),
    ...stations(values),
    ...energy(),
    ...wildTrack('astronaut', 'Astronaut', ASTRONAUTS),
    ...wildTrack('planning', 'Planning', PLANNING),
    ...errors(values, { x: 790, y: 1216, dx: 80 }).map((spot, index) =>
      index < 2 ? { ...spot, about: `${spot.about} It also gives you an Energy.` } : spot,
    ),
    ...missions(MISSIONS, 52),
    ...totals(values),
  ];
}
