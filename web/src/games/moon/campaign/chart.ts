// Where the chapters and their paths lie on the map. Places are percentages, so the map can run down or across.

import type { Chapter } from '../../../generated/moon';

export interface Stop {
  chapter: Chapter;
  /** How far into the campaign it is. */
  along: number;
  /** Its place among the chapters of its stage. */
  across: number;
}

interface Leg {
  from: Stop;
  to: Stop;
  travelled: boolean;
}

/** An adventure, or without one, the endings. */
interface Stage {
  adventure: number | undefined;
  reached: Chapter | undefined;
}

/** `path` has the ids of the chapters reached. */
export function chartOf(
  chapters: Chapter[],
  path: string[],
): { stages: Stage[]; stops: Stop[]; legs: Leg[] } {
  const depth = ({ episode }: Chapter) => episode?.adventure ?? Number.MAX_SAFE_INTEGER;
  const depths = [...new Set(chapters.map(depth))].sort((a, b) => a - b);
  const groups = depths.map((wanted) => chapters.filter((chapter) => depth(chapter) === wanted));
  const middleOf = (n: number, count: number) => (100 * (n + 0.5)) / count;
  const stages = groups.map((group) => ({
    adventure: group[0]?.episode?.adventure,
    reached: group.find(({ id }) => path.includes(id)),
  }));
  const stops = groups.flatMap((group, stage) =>
    group.map((chapter, n) => ({
      chapter,
      along: middleOf(stage, groups.length),
      across: middleOf(n, group.length),
    })),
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
  return { stages, stops, legs };
}
