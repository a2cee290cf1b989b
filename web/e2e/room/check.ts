// Looks at the screen in each size that the tables are made for.

import { expect, test, type Page } from '@playwright/test';
import { settled } from '../fixtures';
import { faintPrint, NO_INK, NO_LETTERS } from './contrast';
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

/** Too faint for the browser to draw, though not hidden from `measure`. Drawing is much of a look's cost. */
const UNDRAWN = 'html { opacity: 0.0001 }';

/** Runs in the page. A sheet that stays is not applied again, which would restyle every element. */
function styleWith(texts: string[]): void {
  const sheets = ((window as { sheets?: Record<string, CSSStyleSheet> }).sheets ??= {});
  for (const text of texts) if (!sheets[text]) (sheets[text] = new CSSStyleSheet()).replaceSync(text);
  document.adoptedStyleSheets = texts.map((text) => sheets[text]);
}

/** `SIZES=375x553` narrows a run, and `PICTURES=folder` keeps a screenshot of each look. */
export async function expectRoom(page: Page, name: string, sizes = SIZES): Promise<void> {
  // Reduced motion does not stop what has begun, such as a card in flight.
  await page.evaluate(settled);
  const before = page.viewportSize() ?? viewportOf(SIZES[0]);
  const faults = new Map<string, string[]>();
  for (const size of sizes.filter((size) => process.env.SIZES?.includes(size) ?? true)) {
    const theme = THEMES[size];
    await page.evaluate(styleWith, [NO_LETTERS, UNDRAWN]);
    await Promise.all([
      page.setViewportSize(viewportOf(size)),
      page.emulateMedia({ reducedMotion: 'reduce', colorScheme: theme ?? 'dark' }),
    ]);
    await laidOut(page);
    if (theme) await page.evaluate(styleWith, [NO_LETTERS]);
    const { faults: found, print } = await page.evaluate(measure);
    if (theme) {
      await page.evaluate(styleWith, [NO_LETTERS, NO_INK]);
      found.push(...(await faintPrint(page, print)));
    }
    for (const fault of new Set(found)) faults.set(fault, [...(faults.get(fault) ?? []), size]);
    if (!process.env.PICTURES && found.length === 0) continue;
    await page.evaluate(styleWith, []);
    const file = `${name}-${size}.png`.replace(/[^\w.-]+/g, '-');
    const path = process.env.PICTURES ? `${process.env.PICTURES}/${file}` : test.info().outputPath(file);
    await page.screenshot({ path });
  }
  await page.setViewportSize(before);
  await page.evaluate(styleWith, []);
  await laidOut(page);
  const lines = [...faults].map(([fault, where]) => `${fault} (${where.join(', ')})`);
  expect.soft(lines.slice(0, 25), `${name}: ${lines.length} faults`).toEqual([]);
}
