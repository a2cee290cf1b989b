import { expect, test } from 'vitest';
import type { Event } from '../../generated/astronauts';
import { runOf } from './race';

const events: Event[] = [
  { is: 'drew', seat: 0, count: 6, cards: [] },
  { is: 'turn', seat: 0, round: 1 },
  { is: 'took', seat: 0, card: 'wires' },
  { is: 'drew', seat: 0, count: 2, cards: [] },
  { is: 'activated', seat: 0, population: 50 },
  { is: 'activated', seat: 1, population: 50 },
  { is: 'turn', seat: 0, round: 2 },
  { is: 'wrecked', seat: 0, victim: 1, card: 'space-base', astronauts: 50 },
  { is: 'wrecked', seat: 1, victim: 0, card: 'wind-turbine', astronauts: 0 },
  { is: 'turn', seat: 1, round: 3 },
  { is: 'wrecked', seat: 1, victim: 0, card: 'space-base', astronauts: 50 },
  { is: 'turn', seat: 0, round: 4 },
  { is: 'activated', seat: 0, population: 50 },
];

test('a Base that was lost and built again is there both times, and the deal is no draw', () => {
  expect(runOf(events, 0, 50)).toEqual({
    landings: [
      { population: 50, round: 1, lost: 3 },
      { population: 50, round: 4 },
    ],
    drafted: 1,
    drawn: 2,
  });
});

test('astronauts who were lost for good are there too', () => {
  expect(runOf(events, 1, 0).landings).toEqual([{ population: 50, round: 1, lost: 2 }]);
});
