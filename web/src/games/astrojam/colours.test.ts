import { expect, test } from 'vitest';
import { confusable } from '../../lib/colour-vision';
import { CARD_COLOURS, ITEM_COLOURS, ROOM_COLOURS } from './colours';

test.each([
  ['items', Object.fromEntries(ITEM_COLOURS.entries())],
  ['rooms', Object.fromEntries(ROOM_COLOURS.entries())],
  ['cards', CARD_COLOURS],
])('the %s can be told apart with any colour blindness', (_, colours) => {
  expect(confusable(colours)).toEqual([]);
});
