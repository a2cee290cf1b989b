import { expect, test } from 'vitest';
import { confusable } from '../../lib/colour-vision';
import { CREW, SUITS } from './colours';

test('the colours of cards differ to every eye', () => {
  expect(confusable(SUITS)).toEqual([]);
});

test.each(Object.entries(CREW))('the crew’s colours by %s differ to every eye', (_, colours) => {
  expect(confusable(Object.fromEntries(colours.entries()))).toEqual([]);
});
