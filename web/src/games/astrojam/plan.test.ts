import { expect, test } from 'vitest';
import type { Action, View } from '../../generated/astrojam';
import { copiesOf } from '../../lib/copies';
import { numberCards, planOf } from './plan';

const viewAt = (stage: View['stage'], space: string) =>
  ({ stage, pieces: [{ piece: { is: 'robot' }, space }] }) as View;

function robotMove(card: string, from: string, to: string): { action: Action; view: View }[] {
  return [
    { action: { is: 'play', card, pieces: [from] }, view: viewAt({ is: 'act' }, from) },
    { action: { is: 'pick', space: from }, view: viewAt({ is: 'pick', card }, from) },
    {
      action: { is: 'deed', verb: 'move', space: to, item: null, draws: [], points: null, idle: false },
      view: viewAt({ is: 'aim', card, piece: from, pieces: [from] }, from),
    },
  ];
}

/** Two moves of a robot, with the table at one of their six parts. */
const planAt = (place: number) =>
  planOf(
    [...robotMove('robot-2', 'a1', 'a3'), ...robotMove('robot-2', 'a3', 'c3')].map((move, n) => ({
      ...move,
      when: n < place ? 'past' : n === place ? 'now' : 'later',
    })),
  );

test('a card, its piece and its deed are one step', () => {
  expect(planAt(0)).toMatchObject([
    { number: 1, first: 1, last: 3, when: 'now', card: 'robot-2', stroke: { from: 'a1', to: 'a3' } },
    { number: 2, first: 4, last: 6, when: 'later', card: 'robot-2', stroke: { from: 'a3', to: 'c3' } },
  ]);
  expect(planAt(2).map(({ when }) => when)).toEqual(['now', 'later']);
  expect(planAt(3).map(({ when }) => when)).toEqual(['past', 'now']);
});

test('each copy of a card gets the number of a step that is still to come', () => {
  expect([...numberCards(planAt(0), copiesOf(['robot-2', 'robot-2', 'robot-2'])).values()]).toEqual([1, 2]);
  expect([...numberCards(planAt(3), copiesOf(['robot-2', 'robot-2'])).values()]).toEqual([2]);
});
