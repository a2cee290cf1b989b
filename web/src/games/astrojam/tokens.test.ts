import { expect, test } from 'vitest';
import type { Piece } from '../../generated/astrojam';
import { follow } from './tokens';

const at = (space: string) => ({ x: space.charCodeAt(0), y: Number(space[1]) });
const all = (piece: Piece, spaces: string) => spaces.split(' ').map((space) => ({ piece, space }));

/** Where the pieces that stood on `before` have gone, in that order. */
function journey(piece: Piece, before: string, after: string): string {
  const tokens = follow(follow([], all(piece, before), at), all(piece, after), at);
  return tokens.map(({ space }) => space).join(' ');
}

test('only the pawn that moved changes its place', () => {
  expect(journey({ is: 'robot' }, 'a1 b2 c3', 'b2 c3 f1')).toBe('f1 b2 c3');
});

test('a line of crates moves as one, and a crate beyond it stays', () => {
  expect(journey({ is: 'crate' }, 'a1 b1 c1 f1', 'b1 c1 d1 f1')).toBe('b1 c1 d1 f1');
  expect(journey({ is: 'crate' }, 'a2 a3 b2', 'a1 a2 b2')).toBe('a1 a2 b2');
});

test('swapped pieces keep their kinds', () => {
  const [robot, crate] = [{ is: 'robot' }, { is: 'crate' }] as const;
  const before = follow([], [...all(robot, 'a1'), ...all(crate, 'b1')], at);
  expect(follow(before, [...all(crate, 'a1'), ...all(robot, 'b1')], at)).toEqual([
    { key: 1, piece: robot, space: 'b1' },
    { key: 2, piece: crate, space: 'a1' },
  ]);
});
