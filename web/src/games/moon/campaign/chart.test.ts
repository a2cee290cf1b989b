import { expect, test } from 'vitest';
import type { Chapter } from '../../../generated/moon';
import { chartOf } from './chart';

const chapter = (id: string, adventure: number | null, ...onward: string[]) =>
  ({ id, episode: adventure && { adventure, choices: onward.map((next) => ({ next })) } }) as Chapter;

test('chapters stand in the row of their adventure, and two choices to one chapter are one leg', () => {
  const book = [
    chapter('end', null),
    chapter('a', 1, 'b', 'b', 'c'),
    chapter('b', 3, 'end'),
    chapter('c', 3, 'end'),
  ];
  const { stops, legs } = chartOf(book, ['a', 'c']);
  expect(stops.map(({ chapter, x }) => `${chapter.id} ${x}`)).toEqual(['a 180', 'b 90', 'c 270', 'end 180']);
  const named = legs.map(
    ({ from, to, travelled }) => from.chapter.id + (travelled ? '=' : '-') + to.chapter.id,
  );
  expect(named).toEqual(['a-b', 'b-end', 'c-end', 'a=c']);
});
