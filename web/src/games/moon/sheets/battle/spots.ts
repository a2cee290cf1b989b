// The Battle: planets and asteroids between two scoring areas. The near one is always that of the player on view.

import { bare, missions, space } from '../kit';
import { type Seating, type Spot, type Values } from '../layout';
import { ASTEROIDS, FLAG, PLANETS, SPACE } from './planets';
import { SIDE, sideSpots } from './sides';

export const HEIGHT = 1200;
export const MISSIONS = { x: 56, y: 962, dx: 74 };

function planet({
  planet,
  numbers,
  colour,
  radius,
  spaces,
  symbols,
  moon,
  flag,
  ...centre
}: (typeof PLANETS)[number]): Spot[] {
  const [stem, called] = [`planet.${planet}`, `the ${numbers} planet`];
  const rule = `A ${colour} planet for the numbers ${numbers}. When it is full, the majority of insignias takes it, counting its moon.`;
  return [
    { ...space(`${stem}.closed`, centre, rule, radius * 2), shape: 'none', group: stem },
    ...spaces.map(({ at, action }, index): Spot => {
      const about = `Space ${index + 1} of ${called}. They are filled in order.${action ? ` This one has a ${action} bonus.` : ''}`;
      return {
        ...space(`${stem}.${index + 1}`, at, about, SPACE),
        shape: 'round',
        bonus: action,
        group: stem,
      };
    }),
    ...symbols.map(({ at, action = 'plant' }, index) => {
      const about = `The first to land on ${called} with a ${action} action crosses this off, and a box of that track.`;
      return bare(action === 'plant' ? `${stem}.plant.${index + 1}` : `${stem}.water`, action, at, about, 36);
    }),
    ...[-16, 16].map((offset, index): Spot => {
      const about = `The moon of ${called}. Planning puts an insignia here, which counts for control of the planet.`;
      return {
        ...space(`${stem}.moon.${index + 1}`, { x: moon.x + offset, y: moon.y + offset }, about, 42),
        shape: 'round',
      };
    }),
    {
      ...space(`${stem}.flag`, flag, `The flag of whoever controls ${called}.`, FLAG.width - 8, FLAG.height),
      shape: 'none',
    },
  ];
}

const asteroids = (near: Seating['near']): Spot[] =>
  ASTEROIDS.flatMap(({ x, y, bonuses }, index): Spot[] => {
    const stem = `asteroid.${near === 'bottom' ? index + 1 : ASTEROIDS.length - index}`;
    const about =
      'An asteroid. A Robot takes the next free one from its player’s side, with the bonuses beside it.';
    return [
      { ...space(stem, { x, y }, about, 48), shape: 'none' },
      ...bonuses.map((bonus, n) =>
        bare(
          `${stem}.bonus.${n + 1}`,
          bonus.action,
          { x: bonus.x, y },
          `A free ${bonus.action} bonus for whoever takes this asteroid.`,
          36,
        ),
      ),
    ];
  });

export function spots(values: Values, seating?: Seating): Spot[] {
  const near = seating?.near ?? 'bottom';
  const far = near === 'bottom' ? 'top' : 'bottom';
  const insignia = (side: string, top: number): Spot => ({
    ...space(`${side}.insignia`, { x: 57, y: top + 79 }, 'The insignia of the player on this side.', 72),
    shape: 'none',
  });
  return [
    ...PLANETS.flatMap(planet),
    ...asteroids(near),
    ...missions(MISSIONS, 46),
    insignia(near, SIDE.near),
    insignia(far, SIDE.far),
    ...sideSpots(values, near, SIDE.near),
    ...(seating?.astra ? [] : sideSpots(values, far, SIDE.far)),
  ];
}
