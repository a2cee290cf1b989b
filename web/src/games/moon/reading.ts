// A card in words, for a player who taps it to learn what it is.

import type { CardAction, View } from '../../generated/moon';
import { actionName, actionsOf, actionsOn, named } from './actions';
import { cardsOf } from './picks';
import { gainOf } from './scores';

const ASTRONAUT = 'changes the number by up to 2';
const PLANNING = 'also writes an X';

/** What each action does, from adventure 2. In The Launch an action only picks the floor. */
const USES: Record<CardAction, string>[] = [
  {
    robot: 'works towards a station’s multiplier',
    energy: 'in pairs draws a wall between zones',
    plant: 'circles a plant at a station of its zone',
    water: 'circles the tank of its space',
    astronaut: ASTRONAUT,
    planning: PLANNING,
  },
  {
    robot: 'builds a tunnel',
    energy: 'raises what plants, tanks or antennas score',
    plant: 'circles a greenhouse in its quarter',
    water: 'circles the tank of its building',
    astronaut: ASTRONAUT,
    planning: `${PLANNING}, for a penalty`,
  },
  {
    robot: 'crosses off a robot in a factory',
    energy: 'crosses off an energy in a factory',
    plant: 'circles a plant next to its cavity',
    water: 'circles a water next to its cavity',
    astronaut: ASTRONAUT,
    planning: `${PLANNING}, for a penalty`,
  },
  {
    robot: 'builds a section of the dome',
    energy: 'upgrades a scoring area',
    plant: 'circles a plant on its level of the tower',
    water: 'circles the water on its level of the tower',
    astronaut: ASTRONAUT,
    planning: `${PLANNING}, and cuts a dome section in two`,
  },
  {
    robot: 'closes a walkway',
    energy: 'raises its quarter’s multiplier',
    plant: 'circles a plant in its quarter',
    water: 'circles the tank of its space',
    astronaut: ASTRONAUT,
    planning: PLANNING,
  },
  {
    robot: 'opens an airlock',
    energy: 'circles a reactor of its ship',
    plant: 'circles a plant of its ship',
    water: 'circles the tank of its space',
    astronaut: ASTRONAUT,
    planning: `${PLANNING}, for a penalty`,
  },
  {
    robot: 'takes an asteroid',
    energy: 'raises the value of a colour of planet',
    plant: 'takes a plant from its planet',
    water: 'takes the water from its planet',
    astronaut: 'is stored, to change a later number',
    planning: 'mans a moon, for a penalty',
  },
];

export function aboutCard(view: View, place: number): string {
  const card = cardsOf(view)[place];
  if (!card) return '';
  const actions = actionsOf(card);
  const use = USES[view.adventure - 2]?.[card.action] ?? 'picks the floor';
  const does = actions.length > 1 ? 'you choose the action' : `${actionName(actions)} ${use}`;
  const next = actionsOn(view.piles[place]?.next);
  const after = next.length > 0 ? ` Next turn: ${actionName(next)}.` : '';
  return `${named(card)}: ${does}.${view.astra ? ` ASTRA would gain ${gainOf(view, card)}.` : after}`;
}
