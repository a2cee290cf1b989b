import { expect, test } from 'vitest';
import type { CardFace, StageView, Verb, View } from '../../generated/astronauts';
import { changeOf, numbersOf, Sketch, type Step } from './sketch';
import type { Thing } from './spots';

const SUPPLIES = ['energy', 'wires', 'plastic'];

const cardOf = (id: string) =>
  ({ class: SUPPLIES.includes(id) ? 'supply' : 'action', power: { effect: id } }) as CardFace;

const busy = (fields: object) => ({ is: 'busy', victim: null, paid: [], ...fields }) as unknown as StageView;

function sketchOf(...moves: [Verb, string, StageView?, number?][]): Sketch {
  const view = {
    current: 0,
    last_scrapped: 'wires',
    players: [{ supplies: [] }, { supplies: ['energy', 'wires', 'wires'] }],
    own: { plans: [{ card: 'base', ways: [{ bot: null, price: ['energy', 'energy'] }] }] },
  } as unknown as View;
  const line = moves.map(([verb, card, stage = { is: 'free' }, seat = null], n): Step => ({
    number: n + 1,
    action: { verb, card, seat, bot: null, caveat: null, is_final: false },
    view: { ...view, stage },
  }));
  return new Sketch(line, cardOf);
}

const thing = (zone: Thing['zone'], id: string, seat: number | null): Thing => ({ zone, id, seat, key: '' });

test('a drafted supply is marked in the draft, and as a gain in the colony', () => {
  const sketch = sketchOf(['sell', 'base'], ['take', 'wires']);
  expect(sketch.at(thing('draft', 'wires', null))).toMatchObject([{ number: 2, deed: 'Take' }]);
  expect(changeOf(sketch.at(thing('supply', 'wires', 0)))).toBe(1);
});

test('a building is a ghost, and its price is marked although no move pays it', () => {
  const sketch = sketchOf(['build', 'base']);
  expect(sketch.ghosts).toEqual(['base']);
  expect(numbersOf(sketch.at(thing('hand', 'base', 0)))).toBe('1');
  expect(numbersOf(sketch.at(thing('supply', 'energy', 0)))).toBeUndefined();
  expect(changeOf(sketch.at(thing('supply', 'energy', 0)))).toBe(-2);
});

test('a price that the line pays in its own way is marked once', () => {
  const sketch = sketchOf(
    ['build', 'base'],
    ['pay', 'plastic', busy({ building: true, step: 'fill' })],
    ['top', 'energy', busy({ building: true, step: 'top', paid: ['energy', 'plastic'] })],
  );
  expect(changeOf(sketch.at(thing('supply', 'energy', 0)))).toBe(-1);
  expect(changeOf(sketch.at(thing('supply', 'plastic', 0)))).toBe(-1);
});

test('a later move is marked where it will be made', () => {
  const sketch = sketchOf(
    ['play', 'sabotage', undefined, 1],
    ['destroy', 'wires', busy({ step: 'sabotage', victim: 1 })],
  );
  expect(numbersOf(sketch.against(1))).toBe('1, 2');
  expect(sketch.at(thing('supply', 'wires', 0))).toEqual([]);
});

test('a Demolish marks every copy that it would destroy', () => {
  expect(changeOf(sketchOf(['play', 'demolish', undefined, 1]).at(thing('supply', 'wires', 1)))).toBe(-2);
});
