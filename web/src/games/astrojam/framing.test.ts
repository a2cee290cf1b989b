import { expect, test } from 'vitest';
import { frameOf, holds, pointerAt } from './framing';

const WINDOW = { x: 0, y: 0, width: 800, height: 600 };

test('a frame holds the most urgent points that fit together', () => {
  const points = [100, 1_200, 600].map((x) => ({ x, y: 100 }));
  const frame = frameOf(points, WINDOW, 50, 100) ?? WINDOW;
  expect(points.map((point) => holds(frame, point))).toEqual([true, false, true]);
});

test('a frame gives up its margin before it outgrows the window', () => {
  const points = [0, 680].map((x) => ({ x, y: 0 }));
  expect(frameOf(points, WINDOW, 50, 100)).toEqual({ x: -60, y: -100, width: 800, height: 200 });
});

test('a pointer is level with its target, unless it would cover something there', () => {
  const target = { x: 2_000, y: 300 };
  expect(pointerAt(target, WINDOW, [], 100)).toEqual({ x: 738, y: 300 });
  expect(pointerAt(target, WINDOW, [{ x: 750, y: 300 }], 100)?.y).toBeCloseTo(410);
});
