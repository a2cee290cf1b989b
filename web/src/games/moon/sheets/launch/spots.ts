import { capitalised } from '../../../../lib/story';
import { missions, points, run, space, total, value, type Point } from '../kit';
import { PAPER, type Spot, type Values } from '../layout';
import { FLOORS, type Effect, type Floor } from './floors';

export const HEIGHT = 1350;

/** How many rockets each scoring line holds, from the bottom. */
const LINES = [5, 4, 3, 3, 3, 3, 3, 3, 2, 2];
/** Score boxes are named after the printed sheet, whatever a line is worth in the pack. */
const NAMED_STEP = 15;

export const LADDER = { x: 962, bottom: 862, step: 42, lines: LINES.length };
export const MISSIONS = { x: 822, y: 90, dx: 66 };

function floorSpots({ number, action, colour, top, spaces }: Floor): Spot[] {
  const takes =
    action === 'wild' ? 'a number with any action' : `a number with the ${capitalised(action)} action`;
  return spaces.map((x, index) => ({
    ...space(
      `floor.${number}.${index + 1}`,
      { x, y: top + 92 },
      `Floor ${number}, space ${index + 1}: takes ${takes}. Numbers rise from left to right along the whole floor.`,
      82,
    ),
    colour,
  }));
}

function effectSpot({ name, kind, rockets, x, y }: Effect): Spot {
  const about = {
    rocket: `Active Rocket: fill this quarter to cross off ${rockets} rockets.`,
    inactive: `Inactive Rocket: ${rockets} more rockets, if its arrow is activated before this quarter is full.`,
    arrow: `Activate this arrow before the quarter is full, and the quarter gives ${rockets} more rockets.`,
    activation: 'Activation: fill this quarter to activate the arrow of a quarter that is not yet full.',
    building: 'Building: fill this quarter to write an X in any empty space.',
    sabotage:
      'Sabotage: be the first to fill this quarter, and your rivals circle a System Error. Solo, you earn a Solo bonus.',
  }[kind];
  return { name, x, y, width: 56, height: 48, shape: 'none', about };
}

function rocket(name: string, at: Point, about: string, width: number): Spot {
  return { ...space(name, at, about, width, 38), shape: 'none' };
}

export const SCORING_ROCKETS: Spot[] = LINES.flatMap((count, line) => {
  const before = LINES.slice(0, line).reduce((sum, rockets) => sum + rockets, 0);
  const along = { x: 948 - 29 * count, y: LADDER.bottom - line * LADDER.step, dx: 29 };
  return run(count, along, (n, at) =>
    rocket(
      `rocket.${before + n}`,
      at,
      `Rocket ${before + n} of the 31 that you must cross off to launch.`,
      29,
    ),
  );
});

export const TIEBREAK_ROCKETS: Spot[] = run(8, { x: 813, y: 185, dx: 50, dy: 40, perRow: 4 }, (n, at) =>
  rocket(
    `tiebreak.${n}`,
    at,
    `Spare rocket ${n}: among players who launch in the same turn, the most spare rockets wins.`,
    38,
  ),
);

function scoreBoxes(values: Values): Spot[] {
  const line = value(values, 'line');
  return run(LINES.length, { x: LADDER.x, y: LADDER.bottom, dy: -LADDER.step }, (n, at) => ({
    ...space(
      `scorebox.${(n - 1) * NAMED_STEP}`,
      at,
      `Crossed off with the last rocket of this line. Your rockets are then worth ${points(n * line)}.`,
      52,
      38,
    ),
    text: `${(n - 1) * line}`,
  }));
}

function errorBoxes(values: Values): Spot[] {
  const penalty = value(values, 'error');
  return run(8, { x: 810, y: 317, dx: 52, dy: 50, perRow: 4 }, (n, at) => ({
    ...space(
      `error.${n}`,
      at,
      `System Error ${n}: once circled, it costs ${points(penalty)} and blocks your launch until a rocket crosses it off.${n === 8 ? ' Circling this one ends the game.' : ''}`,
      44,
    ),
    text: `−${penalty}`,
    colour: PAPER.planning,
  }));
}

export function spots(values: Values): Spot[] {
  return [
    ...FLOORS.flatMap((floor) => [...floorSpots(floor), ...floor.effects.map(effectSpot)]),
    ...SCORING_ROCKETS,
    ...scoreBoxes(values),
    ...errorBoxes(values),
    ...TIEBREAK_ROCKETS,
    ...missions(MISSIONS, 54, 'It is ticked when you claim it, and pays in rockets.'),
    total('rockets', { x: 64, y: 82 }, `Rockets: ${points(value(values, 'line'))} for each finished line.`),
    total(
      'errors',
      { x: 158, y: 82 },
      `System Errors: each one circled and not crossed off costs ${points(value(values, 'error'))}.`,
    ),
    total('score', { x: 252, y: 82 }, 'Your score: your rockets, less your System Errors.'),
  ];
}
