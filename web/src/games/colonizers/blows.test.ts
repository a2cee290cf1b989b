import { expect, test } from 'vitest';
import { blowsOf } from './blows';

const turn = (seat: number) => ({ is: 'turn', seat });
const attack = (seat: number, card: string, victim = 0) => [
  turn(seat),
  { is: 'played', seat, card },
  { is: 'recalled', victim },
];
const cards = (...events: object[]) => blowsOf(events, 0).map(({ card }) => card);

test('blows add up, and last into the victim’s own turn', () => {
  const round = [...attack(1, 'first'), ...attack(2, 'other', 1), ...attack(3, 'second'), turn(0)];
  expect(cards(...round)).toEqual(['first', 'second']);
  expect(cards(...round, { is: 'launched', seat: 0 })).toEqual([]);
  expect(cards(...round, turn(1))).toEqual([]);
});

test('a player’s own Event is no blow', () => {
  expect(cards(...attack(0, 'own'))).toEqual([]);
});
