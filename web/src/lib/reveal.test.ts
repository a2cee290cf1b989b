import { expect, test } from 'vitest';
import { shiftToShow } from './reveal.svelte';

test('a view that shows all that it could stays where it is', () => {
  expect(
    shiftToShow(
      [0, 100],
      [
        [10, 20],
        [80, 100],
      ],
    ),
  ).toBe(0);
  expect(
    shiftToShow(
      [0, 100],
      [
        [10, 20],
        [300, 310],
      ],
    ),
  ).toBe(0);
  expect(shiftToShow([0, 100], [])).toBe(0);
});

test('otherwise it goes to the middle of the most things', () => {
  expect(
    shiftToShow(
      [0, 100],
      [
        [10, 20],
        [300, 310],
        [350, 360],
      ],
    ),
  ).toBe(280);
  expect(shiftToShow([0, 100], [[-60, -40]])).toBe(-100);
});
