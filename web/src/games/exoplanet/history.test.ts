import { expect, test } from 'vitest';
import type { Event } from '../../generated/exoplanet';
import { lastDiscarded, shortTurn } from './history';

const TRACK = [4, 3, 2];
const CALM = { turn: 2, level: 0, step: { is: 'actions' } } as const;
const STRUCK: Event = { is: 'revealed', card: 'wildfire' };
const FELL: Event = { is: 'level', from: 1, to: 0 };
const TURN: Event = { is: 'turn', member: 0, number: 2, actions: 3 };

test('a turn is short if the level fell after the Event, before the turn or in it', () => {
  expect(shortTurn([STRUCK, FELL, TURN], CALM, TRACK)).toBe(3);
  expect(shortTurn([STRUCK, TURN, FELL], CALM, TRACK)).toBe(3);
});

test('the level is not blamed for a Health Issue, or once the repair is undone', () => {
  expect(shortTurn([FELL, STRUCK, TURN], CALM, TRACK)).toBeUndefined();
  expect(shortTurn([STRUCK, TURN, FELL], { ...CALM, level: 1 }, TRACK)).toBeUndefined();
});

test('the discards show the last card that went there and stayed', () => {
  const log = ['a', 'b', 'c'].map((card): Event => ({ is: 'discarded', member: 0, card }));
  expect(lastDiscarded(log, ['a', 'b'])).toBe('b');
});
