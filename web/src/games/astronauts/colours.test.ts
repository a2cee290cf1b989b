import { expect, test } from 'vitest';
import { confusable } from '../../lib/colour-vision';
import { SUPPLY_COLOURS, TYPE_COLOURS } from './colours';

test('colour-blind players can tell the supplies apart, and the types of card', () => {
  expect(confusable(SUPPLY_COLOURS)).toEqual([]);
  expect(confusable(TYPE_COLOURS)).toEqual([]);
});
