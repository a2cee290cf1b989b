// Where the chapters and their paths lie on the map.

import type { Chapter } from '../../../generated/moon';

export const WIDTH = 360;
const ROW = 66;

interface Stop {
  chapter: Chapter;
  x: number;
  y: number;
}

interface Leg {
  from: Stop;
  to: Stop;
  travelled: boolean;
}

/** A row for each adventure, and one for the endings. `path` has the ids of the chapters reached. */
export function chartOf(chapters: Chapter[], path: string[]): { stops: Stop[]; legs: Leg[]; height: number } {
  const depth = ({ episode }: Chapter) => episode?.adventure ?? Number.MAX_SAFE_INTEGER;
  const depths = [...new Set(chapters.map(depth))].sort((a, b) => a - b);
  const stops = depths.flatMap((wanted, row) =>
    chapters
      .filter((chapter) => depth(chapter) === wanted)
      .map((chapter, n, { length }) => ({ chapter, x: (WIDTH * (n + 0.5)) / length, y: ROW * row + 24 })),
  );
  const legs = stops.flatMap((from) => {
    const step = path.indexOf(from.chapter.id);
    const onward = stops.filter((to) =>
      from.chapter.episode?.choices.some(({ next }) => next === to.chapter.id),
    );
    return onward.map((to) => ({ from, to, travelled: step >= 0 && path[step + 1] === to.chapter.id }));
  });
  // What was travelled is drawn last, over the rest.
  legs.sort((a, b) => Number(a.travelled) - Number(b.travelled));
  return { stops, legs, height: ROW * depths.length };
}
