import { expect, test } from 'vitest';
import { Coach, estimate } from './coach.svelte';

const line = (...moves: string[]) => ({
  title: 'Best',
  moves: moves.map((move) => ({ move, label: move })),
  chance: 0.5,
  points_lost: 0,
});

test('advice moves on with the player, and goes at its end or at any other move', () => {
  const coach = new Coach();
  const after = (...moves: (string | null)[]) => {
    coach.show([line('take', 'write')]);
    moves.forEach((move) => coach.follow(move));
    return coach.rest.map(({ move }) => move);
  };
  expect([after(), after('take'), after('take', 'write')]).toEqual([['take', 'write'], ['write'], []]);
  expect([after('skip'), after('take', null)]).toEqual([[], []]);
});

test('a line can be stepped through without being played', () => {
  const coach = new Coach();
  coach.show([line('take', 'write', 'confirm')]);
  const shown = (by: number) => (coach.step(by), coach.shown?.move);
  expect([shown(-1), shown(1), shown(1), shown(1)]).toEqual(['take', 'write', 'confirm', 'confirm']);
  coach.follow('take');
  expect([coach.place, coach.skipped.map(({ move }) => move)]).toEqual([2, ['write']]);
});

test('lines are compared where they part', () => {
  const coach = new Coach();
  coach.show([line('take', 'left', 'confirm'), line('take', 'right')]);
  coach.stepToFork();
  const shown = (n: number) => (coach.choose(n), coach.shown?.move);
  expect([shown(0), shown(1)]).toEqual(['left', 'right']);
});

test('an estimate never claims certainty, and names points only where they differ', () => {
  expect(estimate({ ...line(), chance: 1 })).toBe('over 99% to win');
  expect(estimate({ ...line(), chance: 0.412, points_lost: 2.46 })).toBe('41% to win, 2.5 points worse');
  expect(estimate({ ...line(), chance: 0, points_lost: null })).toBe('under 1% to win');
});

test('advice that comes after the next move is not shown', async () => {
  const coach = new Coach();
  const late = coach.ask(() => Promise.resolve([line('take')]));
  coach.follow('skip');
  expect([await late, coach.lines, coach.asking]).toEqual([null, [], false]);
  expect([await coach.ask(() => Promise.resolve([line('take')])), coach.chosen?.title]).toEqual([1, 'Best']);
});
