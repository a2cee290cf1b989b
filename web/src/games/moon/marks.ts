import type { Mark } from '../../generated/moon';
import type { MoonEvent } from './types';

const key = ({ at, what }: Mark): string => `${at} ${what}`;

/** A sheet's marks, with those that are news: the viewer's of this turn, or a rival's of the last. */
export function withNews(marks: Mark[], events: MoonEvent[], seat: number, viewer: number | null) {
  const turns = events.flatMap((event) =>
    event.is === 'marked' && event.seat === seat ? [event.marks] : [],
  );
  const old = new Set((seat === viewer ? turns : turns.slice(0, -1)).flat().map(key));
  // A page that has just opened is still fetching the log.
  return marks.map((mark) => ({ ...mark, fresh: events.length > 0 && !old.has(key(mark)) }));
}

const VERBS = {
  x: 'x',
  circle: 'circle',
  cross: 'cross',
  line: 'draw',
  cut: 'cut',
  tick: 'tick',
  insignia: 'place',
};

/** The text of the move that would leave a mark, legal or not. */
export const moveFor = ({ at, what }: Mark): string =>
  typeof what === 'number' ? `write ${what} ${at}` : `${VERBS[what]} ${at}`;
