import { expect, test } from 'vitest';
import type { Action, View } from '../../generated/exoplanet';
import { Sketch } from './sketch';

const HUB = { x: 0, y: 0 };
const NORTH = { x: 0, y: -1 };
const crew = [
  { seat: 0, at: 0, hand: ['dome', 'pump', 'pump'] },
  { seat: 1, at: 0, hand: ['plan'] },
];
const view = { current: 0, choice: null, crew, modules: [{ cell: HUB }, { cell: NORTH }] } as View;

const sketchOf = (actions: object[], seat = 0) =>
  new Sketch(
    actions.map((action, n) => ({ action: action as Action, view, number: n + 1 })),
    seat,
  );

test('a Module is a ghost on its pad, each card that pays has its number, and a walk is an arrow', () => {
  const pay = { is: 'discard', card: 'pump' };
  const sketch = sketchOf([{ is: 'deploy', card: 'dome', cell: NORTH }, pay, pay, { is: 'move', site: 1 }]);
  const pumps = [0, 1].map((copy) => sketch.numbersAt({ is: 'card', member: 0, card: 'pump', copy }));
  expect(sketch.ghosts).toEqual([{ number: 1, card: 'dome', cell: NORTH }]);
  expect(pumps).toEqual(['2', '3']);
  expect(sketch.walks).toEqual([{ number: 4, from: HUB, to: NORTH }]);
  expect(sketch.numbersAt({ is: 'module', site: 1 })).toBeUndefined();
});

test('cards that are paid by themselves bear the number of their Module', () => {
  const after = { ...view, crew: [{ ...crew[0], hand: ['pump'] }] } as View;
  const deploy = { action: { is: 'deploy', card: 'dome', cell: NORTH } as Action, view, number: 1 };
  const sketch = new Sketch([deploy, { action: { is: 'end' } as Action, view: after, number: 2 }], 0);
  const pumps = [0, 1].map((copy) => sketch.numbersAt({ is: 'card', member: 0, card: 'pump', copy }));
  expect(pumps).toEqual(['1', undefined]);
});

test('a thing that is used twice has both numbers', () => {
  expect(sketchOf([{ is: 'draw' }, { is: 'draw' }]).numbersAt({ is: 'deck' })).toBe('1, 2');
});

test('a Plan that is used out of turn is marked in its holder’s hand', () => {
  const sketch = sketchOf([{ is: 'use', card: 'plan', aim: { at: 'nothing' } }], 1);
  expect(sketch.numbersAt({ is: 'card', member: 1, card: 'plan', copy: 0 })).toBe('1');
});
