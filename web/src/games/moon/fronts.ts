// The Battle: which sheets a seat plays on.

import type { Front } from '../../generated/moon';

/** A seat's left sheet, where it has the top side, and its right one. Other adventures have neither. */
export function frontsOf(fronts: Front[], seat: number) {
  const hands = [
    { hand: 'Left', near: 'top', far: 'bottom' },
    { hand: 'Right', near: 'bottom', far: 'top' },
  ] as const;
  return hands.flatMap(({ hand, near, far }) =>
    fronts.flatMap((front, number) =>
      front[near].by === seat ? [{ number, hand, near, far, own: front[near], rival: front[far] }] : [],
    ),
  );
}
