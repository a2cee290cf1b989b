// The sheet that lies on the table: what is written on it, and in The Battle who sits at it.

import type { Area, Mark, View } from '../../generated/moon';
import type { Seating } from './sheets/layout';
import { keyOf } from './sheets/pen';
import { thisAdventure } from './story';
import type { MoonEvent } from './types';
import type { Viewpoint } from './viewpoint.svelte';

interface Lying {
  marks: (Mark & { fresh: boolean })[];
  totals: Record<string, number>;
  seating?: Seating;
}

const sums = ({ areas, score }: { areas: Area[]; score: number }, stem = '') =>
  Object.fromEntries(
    [...areas, { name: 'score', points: score }].map(({ name, points }) => [stem + name, points]),
  );

const isMission = ({ at }: Mark): boolean => at.startsWith('mission.');

/** The marks of sheet `number`, with those that are news: the viewer's of this turn, or a rival's of the last. */
function withNews(marks: Mark[], events: MoonEvent[], number: number, viewer: number | null) {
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

/** All that a view has on a seat's sheet, or in The Battle on the shared sheet `front`. */
export function marksOn({ sheets, astra }: View, seat: number, front?: number): Mark[] {
  const own = sheets[seat]?.marks ?? [];
  if (front === undefined) return own;
  const shared = (sheets[front] ?? astra)?.marks.filter((mark) => !isMission(mark)) ?? [];
  return [...shared, ...own.filter(isMission)];
}

export function lyingOf({ table, viewing, front, nameOf }: Viewpoint): Lying {
  const { view, events, body } = table;
  const written = marksOn(view, viewing, front?.number);
  const marks = withNews(written, thisAdventure(events), front?.number ?? viewing, body.seat);
  if (!front) return { marks, totals: sums(view.sheets[viewing] ?? { areas: [], score: 0 }) };

  const { near, far, own, rival } = front;
  return {
    marks,
    totals: { ...sums(own, `${near}.`), ...sums(rival, `${far}.`) },
    seating: { near, names: [nameOf(own.by), nameOf(rival.by)], astra: rival.by === 'astra' },
  };
}
