// What can be tapped, and which taps make each move.

import type { Action, StackView, View } from '../../generated/colonizers';
import type { Copy } from '../../lib/copies';
import type { Pattern } from '../../lib/selection';

/** A player, or the Mission or Colony on a Planet. */
export type Target = { seat: number } | { planet: string };

/** A card of an offer, which can only be read. */
export interface Reading {
  place: string;
  about: string;
}

/** A card of the hand, a target, the plan for a Mission to a Planet, or something to read. */
export type Spot = Copy | Target | { plan: string } | Reading;

export const targetOf = ({ planet, seat }: Pick<Action, 'planet' | 'seat'>): Target | undefined =>
  planet !== null ? { planet } : seat !== null ? { seat } : undefined;

export const stackOn = (view: View, planet: string): StackView | undefined =>
  view.players.flatMap(({ stacks }) => stacks).find((stack) => stack.planet === planet);

export function spell({ verb, card, planet, seat }: Action): Pattern<Spot>[][] {
  const aim = targetOf({ planet, seat });
  const target = aim ? [aim] : [];
  if (verb === 'settle') return [target];
  return card === null ? [] : [[{ id: card }, ...target]];
}
