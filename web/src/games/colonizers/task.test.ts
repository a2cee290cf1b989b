import { expect, test } from 'vitest';
import { movesOf, NO_TERMS } from './offer';
import { inOrder, refuserOf, taskOf, toggled } from './task';

const task = (verbs: string[], spares: string[] = [], offers: object[] = []) =>
  taskOf(
    { stage: { is: 'trade', offers }, own: { spares, draft: null } },
    0,
    verbs.map((verb) => ({ action: { verb } })),
  );

test('a turn is quiet only with nothing to play, launch or discard', () => {
  expect(task(['end', 'offer'])).toEqual({ is: 'quiet' });
  expect(task(['launch', 'end'], ['void-8'])).toEqual({ is: 'turn' });
  expect(task(['end', 'offer'], ['void-8'])).toEqual({ is: 'discard', count: 1, early: true });
});

test('a card that would do nothing leaves a turn quiet', () => {
  const view = { stage: { is: 'event' }, own: { spares: [], draft: null } };
  const turn = (idle: string | null) =>
    taskOf(view, 0, [{ action: { verb: 'end' } }, { action: { verb: 'play', idle } }]).is;
  expect([turn('It has no target.'), turn(null)]).toEqual(['quiet', 'turn']);
});

test('a player who can only make an offer is waiting', () => {
  expect(task(['offer'], ['void-8'], [{ from: 1, to: 2 }])).toEqual({ is: 'wait' });
});

test('an offer is answered by its addressee and awaited by its proposer', () => {
  expect(task(['decline'], [], [{ from: 1, to: 0 }]).is).toBe('answer');
  expect(task(['withdraw'], [], [{ from: 0, to: 1 }]).is).toBe('await-answer');
});

test('plans go from the brisk and ready to those whose Planet is not held', () => {
  const plan = (planet: string, rest: object) => ({
    planet,
    lacks_card: null,
    moves: [],
    turns: null,
    ...rest,
  });
  const plans = [
    plan('unheld', { lacks_card: 'unheld' }),
    plan('slow', { moves: ['launch'], turns: 21 }),
    plan('held', {}),
    plan('brisk', { moves: ['launch'], turns: 4 }),
  ];
  expect(inOrder(plans).map(({ planet }) => planet)).toEqual(['brisk', 'slow', 'held', 'unheld']);
});

test('a pick past the limit replaces the oldest', () => {
  expect(toggled(['a', 'b'], 'c', 2)).toEqual(['b', 'c']);
  expect(toggled(['a', 'b'], 'a', 2)).toEqual(['b']);
});

test('an offer is sent as its moves', () => {
  const terms = { ...NO_TERMS, give: ['void-8'], ask_any: ['ship'], ask_stacks: ['exotics-hostile'] };
  expect(movesOf(2, terms)).toEqual([
    'offer 2',
    'give void-8',
    'ask any ship',
    'ask stack exotics-hostile',
    'send',
  ]);
});

test('a refusal stands until the proposer acts again or the turn is over', () => {
  const declined = { is: 'declined', from: 0, to: 2 };
  expect(refuserOf([declined, { is: 'offered', from: 1, to: 3 }], 0)).toBe(2);
  expect(refuserOf([declined], 2)).toBeUndefined();
  expect(refuserOf([declined, { is: 'offered', from: 0, to: 1 }], 0)).toBeUndefined();
  expect(refuserOf([declined, { is: 'turn', seat: 1 }], 0)).toBeUndefined();
});
