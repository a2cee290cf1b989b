import { expect, test } from 'vitest';
import type { Combination, Mark } from '../../generated/moon';
import { plain } from '../../lib/story';
import { lineOf } from './story';

const voice = { viewer: 0, solo: false, name: () => 'Vera' };

function told(seat: number, took: Combination | null, ...marks: [Mark['at'], Mark['what']][]) {
  const line = lineOf(
    { is: 'marked', seat, took, marks: marks.map(([at, what]) => ({ at, what })), claimed: [] },
    voice,
  );
  return { text: plain(line?.words ?? []), flagged: line?.flagged };
}

test('a turn is one sentence, without the bookkeeping', () => {
  const took = { number: 7, action: 'water' } as const;
  expect(
    told(
      1,
      took,
      ['floor.2.1', 7],
      ['quarter.2.1.rocket', 'cross'],
      ['rocket.1', 'cross'],
      ['rocket.2', 'cross'],
    ),
  ).toEqual({ text: 'Vera took 7 Water: crossed off 2 rockets.', flagged: false });
});

test('a bonus that the viewer lost is flagged', () => {
  expect(told(0, null, ['station.1.high', 'cross'])).toEqual({
    text: 'You lost a high bonus.',
    flagged: true,
  });
});
