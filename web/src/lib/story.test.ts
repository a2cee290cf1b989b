import { expect, test } from 'vitest';
import { listed, narrator, plain, say } from './story';

test('a sentence keeps its players apart from its words', () => {
  const ada = { seat: 0, text: 'Ada' };
  expect(say`${ada} scored ${0} VP.`).toEqual([ada, ' scored ', '0', ' VP.']);
});

test('lists read as prose', () => {
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) => plain(listed(items)))).toEqual([
    'a',
    'a and b',
    'a, b and c',
  ]);
});

test('turns in which nothing happened leave the log', () => {
  const narrate = narrator((text: string) => ({ words: [text], heading: text.startsWith('turn') }));
  narrate(['turn 1', 'launch', 'turn 2']);
  const lines = narrate(['turn 1', 'launch', 'turn 2', 'turn 3', 'discard']);
  expect(lines.map(({ words }) => plain(words))).toEqual(['turn 1', 'launch', 'turn 3', 'discard']);
});
