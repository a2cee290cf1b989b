import { expect, test } from 'vitest';
import { confusable } from '../../lib/colour-vision';
import { COLOURS } from './colours';

test('the types of card stay apart with colour blindness', () => {
  expect(confusable(COLOURS)).toEqual([]);
});
