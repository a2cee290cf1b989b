import { expect, test } from 'vitest';
import type { Event } from '../../generated/astrojam';
import { trailsOf } from './story';

const turn = (seat: number): Event => ({ is: 'turn', seat, round: 1 });
const slid = (seat: number, to: string): Event => ({ is: 'slid', seat, card: '', crates: 1, from: 'a', to });
const ends = (events: Parameters<typeof trailsOf>[0]) => trailsOf(events).map(({ to }) => to);

test('a turn’s trails stay until the next player plays a card', () => {
  const played = [turn(0), slid(0, 'b'), slid(0, 'c'), turn(1)];
  expect(ends(played)).toEqual(['b', 'c']);
  expect(ends([...played, slid(1, 'd')])).toEqual(['d']);
});

test('a card that is taken back leaves no trail', () => {
  expect(ends([turn(0), slid(0, 'b'), slid(0, 'c'), { is: 'undid', seat: 0 }, slid(0, 'd')])).toEqual([
    'b',
    'd',
  ]);
});
