// The scoring area that each of a sheet's two players has.

import { bare, planning, points, run, signed, space, total, value, type Point } from '../kit';
import { PAPER, type Side, type Spot, type Values } from '../layout';
import { COLOURS, type Colour } from './planets';

export const SIDE = { near: 1004, far: 6, height: 188 };
export const PARTS = {
  player: { x: 6, width: 102, colour: PAPER.print },
  astronaut: { x: 113, width: 92, colour: PAPER.astronaut },
  plant: { x: 210, width: 172, colour: PAPER.plant },
  water: { x: 387, width: 132, colour: PAPER.water },
  energy: { x: 524, width: 262, colour: PAPER.energy },
  planning: { x: 791, width: 138, colour: PAPER.planning },
  error: { x: 934, width: 60, colour: PAPER.planning },
};
export const HUES = Object.keys(COLOURS) as Colour[];

/** How far below an area's top edge its header and its rows lie. */
export const HEADER = 27;
export const rowAt = (row: number): number => 29 + 44 * row;

export const columnAt = (column: number): number => PARTS.energy.x + 45 + 86 * column;

export function sideSpots(values: Values, side: Side, top: number): Spot[] {
  const first = (part: keyof typeof PARTS, inset = 26): Point => ({
    x: PARTS[part].x + inset,
    y: top + rowAt(1),
  });
  const sum = (
    area: string,
    part: keyof typeof PARTS,
    about: string,
    x = PARTS[part].x + PARTS[part].width - 30,
  ) => total(`${side}.${area}`, { x, y: top + HEADER }, about, 50, 40);
  const track = (action: 'plant' | 'water', count: number, perRow: number) =>
    run(count, { ...first(action), dx: 40, dy: 44, perRow }, (n, at) => {
      const worth = value(values, `${action}.${n}`);
      const about = `Once this box is crossed off, the ${action} track scores ${points(worth)} in all.`;
      return { ...space(`${action}.${n}`, at, about, 38, 40), text: `${worth}`, colour: PAPER[action] };
    });
  const boxes = [
    ...run(6, { ...first('astronaut', 25), dx: 42, dy: 44, perRow: 2 }, (n, at) => {
      const about =
        'Circled, this Astronaut is in store. It is spent to change a later number here by up to 2.';
      return bare(`astronaut.${n}`, 'astronaut', at, about, 38);
    }),
    ...track('plant', 11, 4),
    ...track('water', 9, 3),
    ...HUES.flatMap((hue, column) =>
      run(4, { x: columnAt(column) - 20, y: top + rowAt(1), dx: 40, dy: 44, perRow: 2 }, (n, at) => {
        const about = `Cross this off with Energy, and each ${hue} planet here is worth ${points(value(values, `${hue}.${n}`))}.`;
        return {
          ...space(`${hue}.${n}`, at, about, 38, 40),
          text: `${value(values, `${hue}.${n - 1}`)}`,
          colour: COLOURS[hue].dark,
        };
      }),
    ),
    ...planning(values, 7, { ...first('planning'), dx: 43, dy: 44, perRow: 3 }, 41, 40),
    ...run(2, { ...first('error', 30), dy: 44 }, (n, at) => {
      const penalty = value(values, `errors.${n}`);
      const about = `System Error ${n} on this sheet: ${points(penalty)} off in all${n === 2 ? ', and the game ends' : ''}.`;
      return { ...space(`error.${n}`, at, about, 46, 40), text: signed(-penalty), colour: PAPER.planning };
    }),
  ];
  return [
    ...boxes.map((spot) => ({ ...spot, name: `${side}.${spot.name}` })),
    sum('plants', 'plant', 'The value in the last plant box that is crossed off.'),
    sum('water', 'water', 'The value in the last water box that is crossed off.'),
    ...HUES.map((hue, column) =>
      sum(
        hue,
        'energy',
        `The ${hue} planets under this flag, times the first value that is not crossed off.`,
        columnAt(column) + 15,
      ),
    ),
    sum('planning', 'planning', 'The penalty in the last Planning box that is crossed off.'),
    sum('errors', 'error', 'The penalty in the last System Error box that is crossed off.'),
    total(`${side}.score`, { x: 57, y: top + 151 }, 'What this side of this sheet scores so far.', 86, 58),
  ];
}
