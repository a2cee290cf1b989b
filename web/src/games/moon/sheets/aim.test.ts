import { expect, test } from 'vitest';
import { aim } from './aim';
import type { Spot } from './layout';

const spot = (name: string, x: number, width: number, height = width, angle = 0): Spot => ({
  name,
  x,
  y: 0,
  width,
  height,
  angle,
  shape: 'box',
  about: '',
});
const tapped = (spots: Spot[], x: number, y = 0) =>
  aim(spots, ({ name }) => name === 'lit', { x, y }, 100)?.name;

test('a small lit symbol takes a tap that lands on its neighbour', () => {
  expect(tapped([spot('lit', 0, 30), spot('other', 35, 30)], 35)).toBe('lit');
});

test('a space beside a lit one is still itself, so that it can say why it is refused', () => {
  expect(tapped([spot('lit', 0, 100), spot('other', 105, 100)], 60)).toBe('other');
});

test('a turned spot is hit where it is drawn', () => {
  const upright = [spot('wall', 0, 200, 10, 90)];
  expect([tapped(upright, 0, 90), tapped(upright, 90, 0)]).toEqual(['wall', undefined]);
});

test('a tap between two small lit symbols goes to the nearer', () => {
  const pair = [spot('left', 0, 30), spot('right', 50, 30)];
  const at = (x: number) => aim(pair, () => true, { x, y: 20 }, 100)?.name;
  expect([at(22), at(28)]).toEqual(['left', 'right']);
});

test('a tap anywhere on a planet means its lit space', () => {
  const planet = [spot('lit', 150, 30), spot('planet', 0, 400)].map((part) => ({ ...part, group: 'planet' }));
  expect(tapped(planet, -150)).toBe('lit');
});
