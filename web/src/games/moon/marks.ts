import type { Mark } from '../../generated/moon';
import type { MoonEvent } from './types';

export const keyOf = ({ at, what, by }: Mark): string => `${at} ${what} ${by}`;

/** The marks of sheet `number`, with those that are news: the viewer's of this turn, or a rival's of the last. */
export function withNews(marks: Mark[], events: MoonEvent[], number: number, viewer: number | null) {
  const turns = events.flatMap((event) =>
    event.is === 'marked' && (event.sheet ?? event.seat) === number ? [event] : [],
  );
  const seen = turns.at(-1)?.seat === viewer ? turns : turns.slice(0, -1);
  const old = new Set(seen.flatMap((turn) => turn.marks).map(keyOf));
  // Who sits at a sheet is never told, and a mission may have been told with the other sheet.
  const isNews = (mark: Mark) => !old.has(keyOf(mark)) && !/^mission\.[ABC]$|\.insignia$/.test(mark.at);
  // A page that has just opened is still fetching the log.
  return marks.map((mark) => ({ ...mark, fresh: events.length > 0 && isNews(mark) }));
}
