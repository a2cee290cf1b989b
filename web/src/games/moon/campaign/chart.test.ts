import { expect, test } from 'vitest';
import type { Chapter } from '../../../generated/moon';
import { chartOf } from './chart';

const chapter = (id: string, adventure: number | null, ...onward: string[]) =>
  ({ id, episode: adventure && { adventure, choices: onward.map((next) => ({ next })) } }) as Chapter;

test('chapters stand in the stage of their adventure, and two choices to one chapter are one leg', () => {
  const book = [
    chapter('end', null),
    chapter('a', 1, 'b', 'b', 'c'),
    chapter('b', 3, 'end'),
    chapter('c', 3, 'end'),
  ];
  const { stages, stops, legs } = chartOf(book, ['a', 'c']);
  expect(stages.map(({ reached }) => reached?.id)).toEqual(['a', 'c', undefined]);
  expect(stops.map(({ chapter, across }) => `${chapter.id} ${across}`)).toEqual([
    'a 50',
    'b 25',
    'c 75',
    'end 50',
  ]);
  const named = legs.map(
    ({ from, to, travelled }) => from.chapter.id + (travelled ? '=' : '-') + to.chapter.id,
  );
  expect(named).toEqual(['a-b', 'b-end', 'c-end', 'a=c']);
});
