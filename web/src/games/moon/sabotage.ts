// In The Launch, a rival's Sabotage is among the marks of its victim's turn. The log tells the two apart.

import type { Mark } from '../../generated/moon';
import type { MoonEvent } from './types';

const isStruck = ({ at, what }: Mark): boolean => at.includes('.sabotage.') && what === 'cross';
const isError = ({ at, what }: Mark): boolean => at.startsWith('error.') && what === 'circle';

/** Who sabotaged a seat, the System Errors that this cost, and its `own` marks. `events` are the adventure's. */
export function sabotageOf({ seat, marks }: Extract<MoonEvent, { is: 'marked' }>, events: MoonEvent[]) {
  const triggering = ({ at }: Mark): number[] =>
    events.flatMap((event) =>
      event.is === 'marked' && event.marks.some((mark) => mark.at === at && mark.what === 'circle')
        ? [event.seat]
        : [],
    );
  const hits = marks
    .filter(isStruck)
    .map(triggering)
    .filter((seats) => !seats.includes(seat));
  const errors = marks.filter(isError).reverse().slice(0, hits.length);
  return {
    culprits: [...new Set(hits.flat())],
    errors: errors.length,
    own: marks.filter((mark) => !isStruck(mark) && !errors.includes(mark)),
  };
}
