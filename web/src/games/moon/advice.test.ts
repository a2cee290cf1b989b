import { expect, test } from 'vitest';
import type { Action, Mark, View } from '../../generated/moon';
import { adviceOf } from './advice';

const OLD: Mark = { at: 'floor.2.1', what: 3 };
const WRITTEN: Mark = { at: 'floor.2.2', what: 7 };
const ROCKET: Mark = { at: 'rocket.1', what: 'cross' };

const STEPS: [Action, Mark[]][] = [
  [{ is: 'take', combination: { number: 7, action: 'plant' }, wild: false, spaces: [] }, [OLD]],
  [{ is: 'mark', mark: WRITTEN }, [OLD]],
  [{ is: 'confirm' }, [OLD, WRITTEN, ROCKET]],
];

const lineAt = (place: number) =>
  STEPS.map(([action, marks], n) => ({
    action,
    number: n + 1,
    view: { turn: 2, sheets: [{ marks }] } as View,
    when: n < place ? ('past' as const) : n === place ? ('now' as const) : ('later' as const),
  }));

test('before a card is taken, the number and what follows from it are pencilled in', () => {
  expect(adviceOf(lineAt(0), 0)).toEqual([
    { ...WRITTEN, number: 2, isMade: false },
    { ...ROCKET, isMade: false },
  ]);
});

test('a mark that has been stepped past keeps only its move’s number', () => {
  expect(adviceOf(lineAt(2), 0)).toEqual([{ ...WRITTEN, number: 2, isMade: true }]);
});
