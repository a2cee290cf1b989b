// The inside of the rocket: nine floors, their quarters, and where each one's spaces and effects lie.

import type { IconName } from '../../../../parts/icons';
import { upTo, type Action } from '../kit';
import { ACTION_ICONS, PAPER, SHEET_WIDTH } from '../layout';

export const FLOOR_HEIGHT = 136;
const SPACE_PITCH = 85;
const BOTTOM = 1310;
const PARTITION = 12;
const EFFECT_PITCH = 56;

interface Load {
  spaces: number;
  rockets?: number;
  inactive?: number;
  activation?: true;
  building?: true;
  sabotages?: number;
}

/** From the bottom, with each floor's quarters from the left. */
const PLAN: [Action | 'wild', Load[]][] = [
  [
    'wild',
    [
      { spaces: 2, rockets: 2, building: true },
      { spaces: 2, rockets: 2, building: true },
      { spaces: 2, rockets: 2, building: true },
      { spaces: 2, activation: true, building: true },
    ],
  ],
  [
    'plant',
    [
      { spaces: 2, rockets: 2, inactive: 2 },
      { spaces: 2, rockets: 2, activation: true },
      { spaces: 2, rockets: 2, inactive: 2 },
      { spaces: 2, building: true, sabotages: 1 },
    ],
  ],
  [
    'energy',
    [
      { spaces: 5, rockets: 4, inactive: 4, sabotages: 2 },
      { spaces: 2, rockets: 3 },
      { spaces: 3, rockets: 2, activation: true, building: true },
    ],
  ],
  ['planning', [{ spaces: 6, rockets: 4, inactive: 4, building: true, sabotages: 1 }]],
  ['robot', [{ spaces: 5, rockets: 3, inactive: 3, sabotages: 2 }]],
  [
    'robot',
    [
      { spaces: 2, activation: true, building: true },
      { spaces: 3, rockets: 3, building: true },
    ],
  ],
  [
    'water',
    [
      { spaces: 2, rockets: 2, sabotages: 1 },
      { spaces: 3, rockets: 3, inactive: 3 },
    ],
  ],
  ['astronaut', [{ spaces: 3, rockets: 2, inactive: 2, sabotages: 1 }]],
  ['astronaut', [{ spaces: 3, rockets: 3, activation: true, building: true }]],
];

const TINTS = {
  wild: '#f7e7a8',
  plant: '#c8e8c4',
  energy: '#e0cdf3',
  planning: '#f9cfd2',
  robot: '#d5dae6',
  water: '#c4e2f8',
  astronaut: '#fcd9ad',
};

export interface Effect {
  name: string;
  kind: 'rocket' | 'inactive' | 'arrow' | 'activation' | 'building' | 'sabotage';
  /** The rockets that it is worth. */
  rockets: number;
  x: number;
  y: number;
}

export interface Floor {
  number: number;
  action: Action | 'wild';
  icon: IconName;
  colour: string;
  tint: string;
  top: number;
  /** The centres of its spaces, from the left. */
  spaces: number[];
  partitions: number[];
  effects: Effect[];
}

function effectsOf(quarter: string, load: Load, centre: number, y: number): Effect[] {
  const printed: Pick<Effect, 'name' | 'kind' | 'rockets'>[] = [];
  const print = (kind: Effect['kind'], rockets = 0, suffix = '') =>
    printed.push({ name: `quarter.${quarter}.${kind}${suffix}`, kind, rockets });
  if (load.rockets) print('rocket', load.rockets);
  if (load.inactive) {
    print('inactive', load.inactive);
    print('arrow', load.inactive);
  }
  if (load.activation) print('activation');
  if (load.building) print('building');
  for (const n of upTo(load.sabotages ?? 0)) print('sabotage', 0, `.${n}`);
  return printed.map((effect, index) => ({
    ...effect,
    x: centre + (index - (printed.length - 1) / 2) * EFFECT_PITCH,
    y,
  }));
}

export const FLOORS: Floor[] = PLAN.map(([action, loads], index) => {
  const number = index + 1;
  const top = BOTTOM - number * FLOOR_HEIGHT;
  const width = loads.reduce((sum, load) => sum + load.spaces * SPACE_PITCH + PARTITION, -PARTITION);
  const left = (SHEET_WIDTH - width) / 2;
  let next = left;
  const quarters = loads.map((load, place) => {
    const start = next;
    next += load.spaces * SPACE_PITCH + PARTITION;
    return {
      start,
      spaces: upTo(load.spaces).map((n) => start + (n - 0.5) * SPACE_PITCH),
      effects: effectsOf(`${number}.${place + 1}`, load, start + (load.spaces * SPACE_PITCH) / 2, top + 27),
    };
  });
  return {
    number,
    action,
    icon: action === 'wild' ? 'star' : ACTION_ICONS[action],
    colour: action === 'wild' ? '#7a5c00' : PAPER[action],
    tint: TINTS[action],
    top,
    spaces: quarters.flatMap((quarter) => quarter.spaces),
    partitions: quarters.slice(1).map((quarter) => quarter.start - PARTITION / 2),
    effects: quarters.flatMap((quarter) => quarter.effects),
  };
});
