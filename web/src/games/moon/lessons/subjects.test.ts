import { expect, test } from 'vitest';
import { loadSheet } from '../sheets';
import { SHEET_WIDTH } from '../sheets/layout';
import { LESSONS } from './index';
import { boundsOf, spotsOf, SUBJECTS } from './subjects';

/** In pixels: what a small phone shows of the sheet during a lesson. */
const VIEW = { width: 385, height: 250 };

/** By number and letter, each page's text and the move that it lights. */
async function pagesOf(adventure: number) {
  const lesson = (await LESSONS[adventure - 1]?.load())?.default.lesson;
  const notes = [...(lesson?.steps ?? []), { note: lesson?.farewell, move: '' }].filter(({ note }) => note);
  return new Map(
    notes.flatMap(({ note, move }, index) =>
      (note ?? '').split('\n\n').map((text, n, all) => {
        const letter = all.length > 1 ? (10 + n).toString(36) : '';
        return [`${index + 1}${letter}`, { text, move: n === all.length - 1 ? move : '' }] as const;
      }),
    ),
  );
}

test.each(LESSONS.map(({ name }, index) => [name, index + 1] as const))(
  'the subjects of the lesson for %s exist, and fit a phone with what is lit',
  async (_, adventure) => {
    const pages = await pagesOf(adventure);
    const design = await loadSheet(adventure);
    const { spots, leastWidth } = design({ near: 'top', names: ['', ''], astra: false });
    const scale = leastWidth / SHEET_WIDTH;
    const subjects = Object.entries(SUBJECTS[adventure - 1] ?? {});
    expect(subjects).not.toEqual([]);
    for (const [key, outlines = []] of subjects) {
      expect.soft(pages.has(key), `page ${key}`).toBe(true);
      const names = outlines.flatMap((subject) => subject.split(' '));
      for (const name of names) expect.soft(spotsOf(name, spots), `${key}: ${name}`).not.toEqual([]);
      const lit = pages.get(key)?.move.split(' ').at(-1) ?? '';
      const [, , width, height] = boundsOf(spotsOf([...names, lit].join(' '), spots));
      expect.soft(width * scale, `width of ${key}`).toBeLessThan(VIEW.width);
      expect.soft(height * scale, `height of ${key}`).toBeLessThan(VIEW.height);
    }
    for (const { text } of pages.values()) expect.soft(text.length, text).toBeLessThanOrEqual(170);
  },
);
