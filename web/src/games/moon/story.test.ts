import { expect, test } from 'vitest';
import type { Combination, Mark } from '../../generated/moon';
import { plain } from '../../lib/story';
import { Voice } from '../../lib/voice';
import { lineOf } from './story';
import type { MoonEvent } from './types';

const voice = new Voice(0, () => 'Vera');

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

test('a Sabotage is told as the deed of whoever triggered it', () => {
  const at = 'quarter.7.1.sabotage.1';
  const turn = (seat: number, ...marks: Mark[]): MoonEvent => ({
    is: 'marked',
    seat,
    took: { number: 7, action: 'water' },
    marks,
    claimed: [],
  });
  const events = [
    turn(0, { at, what: 'circle' }, { at, what: 'cross' }),
    turn(1, { at: 'error.1', what: 'circle' }, { at, what: 'cross' }),
  ];
  expect(events.map((event) => plain(lineOf(event, voice, { events })?.words ?? []))).toEqual([
    'You took 7 Water: triggered a Sabotage.',
    'You sabotaged Vera: 1 System Error. Vera took 7 Water.',
  ]);
});

test('a bonus that the viewer lost is flagged', () => {
  expect(told(0, null, ['station.1.high', 'cross'])).toEqual({
    text: 'You lost a high bonus.',
    flagged: true,
  });
});

test('a propagation is told as what it forced, and flags the virus that woke', () => {
  expect(
    told(
      0,
      null,
      ['housing.3.5', 'cross'],
      ['virus.green', 'circle'],
      ['quarter.3', 'tick'],
      ['score.quarter.3', 8],
    ),
  ).toEqual({
    text: 'You had to infect a space and evacuated a quarter. The green virus woke.',
    flagged: true,
  });
});

test('in The Battle each insignia is told of its owner', () => {
  const marks: Mark[] = [
    { at: 'planet.1.3', what: 'insignia', by: 0 },
    { at: 'planet.1.closed', what: 'circle' },
    { at: 'planet.1.flag', what: 'insignia', by: 1 },
    { at: 'top.plant.1', what: 'cross' },
  ];
  const line = lineOf(
    { is: 'marked', seat: 0, sheet: 1, took: { number: 2, action: 'water' }, marks, claimed: [] },
    voice,
  );
  expect(plain(line?.words ?? [])).toBe(
    'You took 2 Water: landed on planet 0–3 and crossed off a plant. Vera won planet 0–3.',
  );
});
