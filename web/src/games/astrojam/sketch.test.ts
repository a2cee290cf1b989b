import { expect, test } from 'vitest';
import type { Piece, View } from '../../generated/astrojam';
import { distance } from './chart';
import type { PlanStep, Stroke } from './plan';
import { routesOf, sketchOf } from './sketch';

/** The spaces are one row, and go by their column. */
const at = (space: string) => ({ x: 100 * Number(space), y: 0 });

function strokeOf(piece: Piece, spaces: string[], to: string): Stroke {
  const view = { pieces: spaces.map((space) => ({ piece, space })) } as View;
  return { verb: 'move', piece, from: spaces[0] ?? '', to, item: null, view };
}

test('the arrow of a row of crates is as long as the push', () => {
  expect(sketchOf(strokeOf({ is: 'crate' }, ['0', '1'], '3'), at)).toMatchObject({
    from: at('1'),
    to: at('3'),
    ends: [at('3'), at('2')],
  });
});

test('a past card is not drawn, and no number lies on a piece', () => {
  const plan = (['past', 'now', 'later'] as const).map((when, n): PlanStep => ({
    number: n + 1,
    first: n + 1,
    last: n + 1,
    when,
    stroke: strokeOf({ is: 'robot' }, [`${n}`], `${n + 1}`),
  }));
  const routes = routesOf(plan, at, [at('1')], []);
  expect(routes.map(({ number }) => number)).toEqual([2, 3]);
  for (const { badge = at('1') } of routes) expect(distance(badge, at('1'))).toBeGreaterThan(50);
});
