import { mkdirSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { Server } from './server';

export const PHONE = { width: 390, height: 844 };
export const LAPTOP = { width: 1440, height: 900 };

interface Fixtures {
  /** For `tablenaut serve`. */
  flags: { serve: string[] };
  server: Server;
  /** A page in a browser profile of its own. A script error on it fails the test. */
  visitor: (viewport: typeof PHONE) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  flags: [{ serve: [] }, { option: true }],
  server: async ({ flags }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const server = new Server(info.outputPath('tables.db'), flags.serve);
    await server.start();
    await use(server);
    await server.kill();
  },
  visitor: async ({ browser, server }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await use(async (viewport) => {
      // Most screens are looked at in both sizes, and so in both themes.
      const colorScheme = viewport === LAPTOP ? 'light' : 'dark';
      const context = await browser.newContext({
        viewport,
        colorScheme,
        baseURL: server.url,
        reducedMotion: 'reduce',
      });
      contexts.push(context);
      // Nothing plays itself, so that every move of a test is a click.
      await context.addInitScript(() => {
        if (window !== top) return;
        localStorage['tablenaut.skip-quiet-turns'] ??= 'false';
        localStorage['tablenaut.pace'] ??= '"instant"';
      });
      return (await context.newPage()).on('pageerror', (error) => errors.push(error.stack ?? error.message));
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** Holds a screen to the floor: nothing that axe objects to, and no sideways scrolling. */
export async function expectSoundScreen(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}-${page.viewportSize()?.width}.png`) });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(
      violations.map(
        ({ id, nodes }) =>
          `${name}: ${id}: ${nodes
            .slice(0, 4)
            .map(({ html }) => html)
            .join(' ')}`,
      ),
    )
    .toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** The same in the other theme, and then in its own again. */
export async function expectSoundInBothThemes(page: Page, name: string): Promise<void> {
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  for (const colorScheme of isDark ? (['light', 'dark'] as const) : (['dark', 'light'] as const)) {
    await page.emulateMedia({ colorScheme });
    // Colours fade from one theme to the other.
    await page.waitForTimeout(200);
    await expectSoundScreen(page, `${name}-${colorScheme}`);
  }
}
