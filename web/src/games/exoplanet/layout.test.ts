import { expect, test } from 'vitest';
import { fit, steadied } from './layout';

const HUB = { x: 0, y: 0 };

test('a lone Hub stands in the middle, with room for a module on each side', () => {
  expect(fit([HUB], { width: 400, height: 300 }).place(HUB)).toMatch(/^left:37.5%;top:33.3+\d*%;width:25%/);
});

test('the pane keeps its size while the prompt changes, and follows a greater change', () => {
  const pane = steadied({ width: 1, height: 1 }, { width: 250, height: 240 }, 30);
  const heights = [240, 250, 212, 180, 300].map(
    (height) => steadied(pane, { width: 250, height }, 30).height,
  );
  expect(heights).toEqual([210, 210, 210, 180, 270]);
});

test('a long base shrinks until both its ends show', () => {
  const { place } = fit(
    [
      { x: -1, y: 0 },
      { x: 8, y: 0 },
    ],
    { width: 500, height: 500 },
  );
  expect([place({ x: -1, y: 0 }), place({ x: 8, y: 0 })]).toEqual([
    'left:0%;top:45%;width:10%;height:10%',
    'left:90%;top:45%;width:10%;height:10%',
  ]);
});

test('a base outgrows its pane rather than become too small to tap', () => {
  expect(fit([{ x: 8, y: 0 }], { width: 250, height: 150 })).toMatchObject({ width: 414, height: 150 });
});
