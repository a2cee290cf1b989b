// Looks at the screen in each size that the tables are made for.

import { expect, test, type Page } from '@playwright/test';
import { faintPrint } from './contrast';
import { measure } from './measure';

/** What browsers leave of a small phone, a usual one, one on its side, and two laptops. */
const SIZES = ['375x553', '390x720', '844x340', '1366x650', '1440x900'];
/** The two that have the least room. */
export const TIGHT = ['375x553', '844x340'];
/** Contrast is measured once in each theme, and in another layout each time. */
const THEMES: Record<string, 'light' | 'dark'> = {
  '390x720': 'light',
  '375x553': 'dark',
  '1366x650': 'light',
};

const viewportOf = (size: string) => {
  const [width, height] = size.split('x').map(Number);
  return { width, height };
};

/** Under reduced motion, only observers and the scrolling that they ask for are left to wait for. */
const laidOut = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });

/** `SIZES=375x553` narrows a run, and `PICTURES=folder` keeps a screenshot of each look. */
export async function expectRoom(page: Page, name: string, sizes = SIZES): Promise<void> {
  const before = page.viewportSize() ?? viewportOf(SIZES[0]);
  const faults = new Map<string, string[]>();
  for (const size of sizes.filter((size) => process.env.SIZES?.includes(size) ?? true)) {
    await page.setViewportSize(viewportOf(size));
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: THEMES[size] ?? 'dark' });
    await laidOut(page);
    const seen = await page.evaluate(measure);
    const found = [...seen.faults, ...(THEMES[size] ? await faintPrint(page, seen.print) : [])];
    for (const fault of new Set(found)) faults.set(fault, [...(faults.get(fault) ?? []), size]);
    const file = `${name}-${size}.png`.replace(/[^\w.-]+/g, '-');
    if (process.env.PICTURES) await page.screenshot({ path: `${process.env.PICTURES}/${file}` });
    else if (found.length > 0) await page.screenshot({ path: test.info().outputPath(file) });
  }
  await page.setViewportSize(before);
  await laidOut(page);
  const lines = [...faults].map(([fault, where]) => `${fault} (${where.join(', ')})`);
  expect.soft(lines.slice(0, 25), `${name}: ${lines.length} faults`).toEqual([]);
}
