import { expect, test } from 'vitest';
import type { StageView, Step, Verb } from '../../generated/astronauts';
import { movesLeft, spellingsOf } from '../../lib/selection';
import { playsAtOnce, spell, type Spot, type Thing } from './spots';
import type { Move } from './types';

const VIEWER = 0;

const move = (verb: Verb, card: string, seat: number | null = null): Move => ({
  move: [verb, card, seat].join(' ').trim(),
  label: '',
  action: { verb, card, seat, bot: null, caveat: null, is_final: false },
});

const busy = (step: Step, victim: number | null): StageView => ({
  is: 'busy',
  card: 'any',
  building: false,
  victim,
  step,
  left: 1,
  owed: null,
  paid: [],
});

function at(zone: Thing['zone'], id: string, seat: number | null, legal: Move[], stage: StageView): string[] {
  const spellings = spellingsOf<Move, Spot>({ spell: (action) => spell(action, stage, VIEWER) }, legal);
  return movesLeft<Move, Spot>(spellings, [{ zone, id, seat, key: '' }]).map(({ move }) => move);
}

test('a supply is destroyed only in the colony that the step is about', () => {
  const legal = [move('destroy', 'wires')];
  const lit = (stage: StageView) =>
    [0, 1, 2].filter((seat) => at('supply', 'wires', seat, legal, stage).length > 0);
  expect(lit(busy('sabotage', 2))).toEqual([2]);
  expect(lit(busy('lose', null))).toEqual([VIEWER]);
});

test('a supply is stolen from the colony where it was tapped', () => {
  const legal = [move('steal', 'wires', 1), move('steal', 'wires', 2)];
  expect(at('supply', 'wires', 2, legal, busy('steal', null))).toEqual(['steal wires 2']);
});

test('a vacant Base and a populated one are different targets', () => {
  const legal = [move('destroy', 'base'), move('destroy-vacant', 'base')];
  expect(at('building', 'base', 1, legal, busy('wreck', 1))).toEqual(['destroy base']);
  expect(at('vacant', 'base', 1, legal, busy('wreck', 1))).toEqual(['destroy-vacant base']);
});

test('a card of the hand is built or sold, and never taken', () => {
  const legal = [move('take', 'base'), move('build', 'base'), move('sell', 'base')];
  expect(at('hand', 'base', VIEWER, legal, { is: 'free' })).toEqual(['build base', 'sell base']);
});

test('a tap makes a move only with a payment, and only if it can be undone', () => {
  const spot = (zone: Thing['zone']): Thing => ({ zone, id: 'wires', seat: VIEWER, key: '' });
  const pay = move('pay', 'wires').action;
  const lastPayment = { ...pay, is_final: true };
  expect(playsAtOnce(spot('supply'), pay, busy('cost', null))).toBe(true);
  expect(playsAtOnce(spot('supply'), lastPayment, busy('cost', null))).toBe(false);
  expect(playsAtOnce(spot('supply'), move('destroy', 'wires').action, busy('sabotage', 1))).toBe(false);
  expect(playsAtOnce(spot('hand'), move('destroy', 'recycle').action, busy('lose', null))).toBe(false);
  expect(playsAtOnce(spot('building'), move('use', 'battleship', 1).action, { is: 'free' })).toBe(false);
});
