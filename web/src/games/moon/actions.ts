// The six actions, as the table names and colours them.

import type { Back, CardAction, CardNumber, Combination, Face } from '../../generated/moon';
import { legible } from '../../lib/colours';
import type { Word } from '../../lib/story';
import { GLOWS } from './colours';

export const ACTIONS: Record<CardAction, { name: string; glow: string }> = {
  robot: { name: 'Robot', glow: GLOWS.robot },
  energy: { name: 'Energy', glow: GLOWS.energy },
  plant: { name: 'Plant', glow: GLOWS.plant },
  water: { name: 'Water', glow: GLOWS.water },
  astronaut: { name: 'Astronaut', glow: GLOWS.astronaut },
  planning: { name: 'Planning', glow: GLOWS.planning },
};

/** For text and icons, in either theme. */
export const colourOf = (action: CardAction): string => legible(ACTIONS[action].glow);

export const ALL_ACTIONS = Object.keys(ACTIONS) as CardAction[];

export const numbersOf = ({ number, or_number }: Face): CardNumber[] => [number, or_number ?? []].flat();

export const actionsOf = ({ action, or_actions = [] }: Face): CardAction[] => [action, ...or_actions];

/** The actions that a card's back shows. An Effect card has none. */
export const actionsOn = (back: Back | null | undefined): CardAction[] =>
  ALL_ACTIONS.filter((action) => [back].flat().includes(action));

/** As a card prints them: 7, 8½, X or 6/9. */
export const numeral = (...numbers: CardNumber[]): string =>
  numbers.join('/').replaceAll('.5', '½').toUpperCase();

export const actionName = (actions: CardAction[]): string =>
  actions.length === ALL_ACTIONS.length ? 'Wild' : actions.map((action) => ACTIONS[action].name).join('/');

export const named = (face: Face): string => `${numeral(...numbersOf(face))} ${actionName(actionsOf(face))}`;

export const same = (a: Face, b: Face): boolean => named(a) === named(b);

export const offers = (face: Face, { number, action }: Combination): boolean =>
  numbersOf(face).includes(number) && actionsOf(face).includes(action);

export function combinationWord(face: Face): Word {
  return {
    text: named(face),
    colour: ACTIONS[face.action].glow,
    about: `Number ${numeral(...numbersOf(face))}, with the ${actionName(actionsOf(face))} action`,
  };
}
