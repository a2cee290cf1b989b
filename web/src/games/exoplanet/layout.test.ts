import { expect, test } from 'vitest';
import { fit } from './layout';

test('a lone Hub stands in the middle, with room for a module on each side', () => {
  expect(fit([{ x: 0, y: 0 }], 400, 300)({ x: 0, y: 0 })).toMatch(/^left:37.5%;top:33.3+\d*%;width:25%/);
});

test('a long base shrinks until both its ends show', () => {
  const place = fit([{ x: 8, y: 0 }], 400, 400);
  expect([place({ x: -1, y: 0 }), place({ x: 8, y: 0 })]).toEqual([
    'left:0%;top:45%;width:10%;height:10%',
    'left:90%;top:45%;width:10%;height:10%',
  ]);
});
