import { expect, test, vi } from 'vitest';
import type { Action, Choice } from '../../generated/exoplanet';
import { Controls } from './controls.svelte';
import type { Pack } from './pack';
import { heldCards, playsAtOnce, type Thing } from './spots';
import type { ExoplanetTable } from './types';

const action = (fields: object) => ({ caveat: null, is_final: false, ...fields }) as Action;
const asking = (is: Choice['is']) => ({ is, member: 0 }) as Choice;

const TURN = {
  end: { is: 'end' },
  'move 1': { is: 'move', site: 1 },
  'move 2': { is: 'move', site: 2 },
  'give rover 1': { is: 'give', card: 'rover', member: 1 },
  'use rover 0 1': { is: 'use', card: 'rover', aim: { at: 'pawn', member: 0, site: 1 } },
  'use rover 1 1': { is: 'use', card: 'rover', aim: { at: 'pawn', member: 1, site: 1 } },
  'use drone 1': { is: 'use', card: 'drone', is_final: true, aim: { at: 'token', site: 1 } },
};

/** The first of three members acts. */
function seated(offers: Record<string, object>, choice: Choice | null = null, more = {}) {
  const legal = Object.entries(offers).map(([move, fields]) => ({ move, action: action(fields) }));
  const played: string[] = [];
  const table = {
    legal,
    mustAct: true,
    pencilled: [],
    guide: { isReading: false },
    body: { seat: 0, step: 0, legal },
    view: { current: 0, choice, crew: [0, 1, 2].map((seat) => ({ seat, at: 0 })) },
    play: async (move: string) => played.push(move) > 0,
    explain: async (move: string) => `No ${move}.`,
    point: vi.fn(),
    tell: vi.fn(),
    ...more,
  };
  const pack = { card: () => ({ face: { is: 'item' } }) };
  return {
    table,
    played,
    controls: new Controls(table as unknown as ExoplanetTable, pack as unknown as Pack),
  };
}

const held = (card: string, member = 0): Thing => ({ is: 'card', member, card, copy: 0 });
const module = (site: number): Thing => ({ is: 'module', site });
const MATE: Thing = { is: 'member', member: 1 };

test('the first tap on a module reads it, and the second walks there', () => {
  const { controls, played } = seated(TURN);
  controls.tap(module(2));
  controls.tap(module(1));
  expect(played).toEqual([]);
  controls.tap(module(1));
  expect(played).toEqual(['move 1']);
});

test.each([
  [[], 'use rover 0 1'],
  [[MATE], 'use rover 1 1'],
  [[MATE, MATE], 'use rover 1 1'],
])('a card ferries the player’s own pawn, unless another is tapped', (pawns, move) => {
  const { controls, played } = seated(TURN);
  controls.use('rover');
  for (const thing of [...pawns, module(1)]) controls.tap(thing);
  expect(played).toEqual([move]);
});

test('a module that is pointed at is not walked to', () => {
  const { controls, played, table } = seated(TURN);
  controls.selection.choose({ is: 'point' });
  controls.tap(module(1));
  expect(table.point).toHaveBeenCalledWith('module 1');
  expect(played).toEqual([]);
});

test('with a card in hand, the first tap on a module reads it and the second walks there', () => {
  const { controls, played } = seated(TURN);
  controls.tap(held('rover'));
  expect(controls.marksOf(module(2)).lit).toBe(false);
  controls.tap(module(2));
  expect(played).toEqual([]);
  controls.tap(module(2));
  expect(played).toEqual(['move 2']);
});

test.each([1, 2])('a tap on a module makes no move while another waits for its button', (site) => {
  const { controls, played } = seated(TURN);
  controls.use('drone');
  controls.tap(module(1));
  expect(controls.confirming?.move).toBe('use drone 1');
  controls.tap(module(site));
  expect(controls.confirming).toBeUndefined();
  expect(played).toEqual([]);
});

test('only a card of the acting hand is given', () => {
  const { controls, played } = seated(TURN);
  for (const thing of [held('rover', 2), MATE]) controls.tap(thing);
  expect(played).toEqual([]);
  for (const thing of [held('rover'), MATE]) controls.tap(thing);
  expect(played).toEqual(['give rover 1']);
});

test('only a card of the acting hand is discarded', () => {
  const { controls, played } = seated({ 'discard dome': { is: 'discard', card: 'dome' } }, asking('deploy'));
  controls.tap(held('dome', 1));
  expect(played).toEqual([]);
  controls.tap(held('dome'));
  expect(played).toEqual(['discard dome']);
});

test('a card that cannot go to a gauge stays chosen, and the player is told why', async () => {
  const { controls, table } = seated(TURN);
  controls.tap(held('rover'));
  controls.tap({ is: 'gauge', resource: 'water' });
  await vi.waitFor(() => expect(table.tell).toHaveBeenCalledWith('No generate water rover.'));
  expect(controls.first).toEqual(held('rover'));
});

test('a tap pays with a card, but never gives one up to an Event or the hand limit', () => {
  const questions = ['deploy', 'recover', 'forfeit', 'hand-limit'] as const;
  const atOnce = questions.map((is) => playsAtOnce(action({ is: 'discard' }), asking(is)));
  expect(atOnce).toEqual([true, true, false, false]);
});

test('what cannot be undone, or would do nothing, takes a button', () => {
  expect(playsAtOnce(action({ is: 'move' }), null)).toBe(true);
  expect(playsAtOnce(action({ is: 'place', is_final: true }), asking('place'))).toBe(false);
  expect(playsAtOnce(action({ is: 'ability', is_final: true }), null)).toBe(false);
  expect(playsAtOnce(action({ is: 'discard', is_final: true }), asking('deploy'))).toBe(false);
  expect(playsAtOnce(action({ is: 'generate', caveat: 'The supply is full.' }), null)).toBe(false);
});

test('among people, a team-mate’s card that the player stops to read is pointed at', () => {
  const { controls, table } = seated(TURN, null, { live: true, alone: false });
  vi.useFakeTimers();
  for (const thing of [held('rover'), held('pump', 2), held('dome', 1)]) controls.tap(thing);
  vi.runAllTimers();
  vi.useRealTimers();
  expect(controls.first).toEqual(held('dome', 1));
  expect(table.point.mock.calls).toEqual([['card 1 0 dome']]);
});

test('a hint lights its card and its target at once, and a tap on the target plays it', () => {
  const give = { 'give rover 1': TURN['give rover 1'] };
  const advised = { move: 'give rover 1', action: action(give['give rover 1']) };
  const { controls, played } = seated(give, null, { advised });
  expect([held('rover'), MATE].map((thing) => controls.marksOf(thing).lit)).toEqual([true, true]);
  controls.tap(MATE);
  expect(played).toEqual(['give rover 1']);
});

test('while a note is being read, a tap reads a thing and is no fault', () => {
  const { controls } = seated({}, null, { guide: { isReading: true } });
  const gauge: Thing = { is: 'gauge', resource: 'water' };
  controls.tap(held('rover'));
  controls.tap(gauge);
  expect(controls.first).toEqual(gauge);
});

test('copies of a card are told apart', () => {
  expect(heldCards(['a', 'a', 'b'], 0).map(({ copy }) => copy)).toEqual([0, 1, 0]);
});

test('a tap on the acting member begins their ability, also after a team-mate was read', () => {
  const { controls } = seated({ ...TURN, ability: { is: 'ability', aim: { at: 'nothing' } } });
  controls.tap(MATE);
  controls.tap({ is: 'member', member: 0 });
  expect(controls.first).toEqual({ is: 'use', card: null });
});
