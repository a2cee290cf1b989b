import { expect, test } from 'vitest';
import { confusable } from '../../lib/colour-vision';
import { GLOWS, INKS } from './colours';

test('the actions’ colours stay apart with colour blindness, on paper and on a dark ground', () => {
  expect([...confusable(INKS), ...confusable(GLOWS)]).toEqual([]);
});
