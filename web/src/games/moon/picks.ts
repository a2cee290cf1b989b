// Which cards a player taps to take a combination.

import type { CardAction, Combination, Face, View } from '../../generated/moon';
import { actionsOf, numbersOf } from './actions';

/** The places of the cards that give the number and the action. With a Wild Action, no card gives the action. */
export interface CardPick {
  wild?: true;
  number?: number;
  action?: number | CardAction;
}

export const cardsOf = ({ astra, piles }: View): Face[] => astra?.hand ?? piles.map(({ offer }) => offer);

/** Every pick that reads as this combination. A solo player uses two cards, and anybody else one. */
export function picksOf(view: View, { number, action }: Combination, wild = false): CardPick[] {
  const placesOf = (test: (card: Face) => boolean) =>
    cardsOf(view).flatMap((card, place) => (test(card) ? [place] : []));
  const numberPlaces = placesOf((card) => numbersOf(card).includes(number));
  if (wild) return numberPlaces.map((place) => ({ wild, number: place, action }));
  const actionPlaces = placesOf((card) => actionsOf(card).includes(action));
  return numberPlaces
    .flatMap((place) => actionPlaces.map((other) => ({ number: place, action: other })))
    .filter((pick) => (view.astra ? pick.number !== pick.action : pick.number === pick.action));
}

export const isUsed = ({ number, action }: CardPick, place: number): boolean =>
  place === number || place === action;

/** A tap for each part of the pick that is made. */
export function tapsOf(pick: CardPick, halves: (keyof CardPick)[] = ['number', 'action']): CardPick[] {
  return (['wild', ...halves] as const).flatMap((part) =>
    pick[part] === undefined ? [] : [{ [part]: pick[part] }],
  );
}

/** The move that a whole pick stands for, to ask the server why it is refused. */
export function questionOf(cards: Face[], { number, action }: CardPick): string | undefined {
  const card = cards[number ?? -1];
  if (!card || action === undefined) return undefined;
  if (typeof action === 'string') return `wild ${card.number} ${action}`;
  return `take ${card.number} ${cards[action]?.action}`;
}
