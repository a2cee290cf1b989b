// The six actions, as the table names and colours them.

import type { CardAction, Combination } from '../../generated/moon';
import type { Word } from '../../lib/story';

/** `glow` is for dark ground. On paper an action has its colour from `PAPER`. */
export const ACTIONS: Record<CardAction, { name: string; glow: string }> = {
  robot: { name: 'Robot', glow: '#cdd3e8' },
  energy: { name: 'Energy', glow: '#d2a8ff' },
  plant: { name: 'Plant', glow: '#8ee68a' },
  water: { name: 'Water', glow: '#7cc4ff' },
  astronaut: { name: 'Astronaut', glow: '#ffb866' },
  planning: { name: 'Planning', glow: '#ff9aa6' },
};

export const ALL_ACTIONS = Object.keys(ACTIONS) as CardAction[];

export const named = ({ number, action }: Combination): string => `${number} ${ACTIONS[action].name}`;

export const same = (a: Combination, b: Combination): boolean =>
  a.number === b.number && a.action === b.action;

export function combinationWord(combination: Combination): Word {
  const { name, glow } = ACTIONS[combination.action];
  return {
    text: named(combination),
    colour: glow,
    about: `Number ${combination.number}, with the ${name} action`,
  };
}
