import { mkdirSync } from 'node:fs';
import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { objectionsTo } from './axe';
import { Server } from './server';
import { byTouch, noteStoppedPresses } from './table';

export const PHONE = { width: 390, height: 720 };
export const SMALL_PHONE = { width: 375, height: 553 };
export const FLAT_PHONE = { width: 844, height: 340 };
export const LAPTOP = { width: 1440, height: 900 };

interface Fixtures {
  /** For `tablenaut serve`. */
  flags: { serve: string[] };
  seed: number;
  server: Server;
  /** A page in a browser profile of its own, on the default settings. A script error on it fails the test. `SMALL_PHONE` and `FLAT_PHONE` are touched. */
  visitor: (viewport: typeof PHONE) => Promise<Page>;
  /** A visitor who has asked for reduced motion and for bots that do not pause, and plays at half the cost. */
  hurried: Fixtures['visitor'];
}

/** Tests the client that `npm run dev` serves, and not the one in the binary, so that a change needs no build. */
async function serveClientFrom(origin: string, context: BrowserContext): Promise<void> {
  await context.grantPermissions(['local-network-access']);
  await context.route(/^http:\/\/[^/]+\/(?!api\/)/, async (route) => {
    const { pathname, search } = new URL(route.request().url());
    const answer = await fetch(origin + pathname + search, {
      headers: { accept: route.request().headers().accept ?? '*/*' },
    });
    const body = Buffer.from(await answer.arrayBuffer());
    await route.fulfill({
      status: answer.status,
      contentType: answer.headers.get('content-type') ?? '',
      body,
    });
  });
}

export const test = base.extend<Fixtures>({
  flags: [{ serve: [] }, { option: true }],
  seed: [1, { option: true }],
  server: async ({ flags, seed }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const server = new Server(info.outputPath('tables.db'), seed, flags.serve);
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
      const hasTouch = viewport === SMALL_PHONE || viewport === FLAT_PHONE;
      const context = await browser.newContext({ viewport, colorScheme, hasTouch, baseURL: server.url });
      if (process.env.CLIENT_URL) await serveClientFrom(process.env.CLIENT_URL, context);
      contexts.push(context);
      await context.addInitScript(noteStoppedPresses);
      const page = await context.newPage();
      if (hasTouch) byTouch.add(page);
      return page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  hurried: ({ visitor }, use) =>
    use(async (viewport) => {
      const page = await visitor(viewport);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.addInitScript(() => {
        if (!location.host) return;
        localStorage.setItem('tablenaut.pace', '"instant"');
        // At this pace a quiet turn would end by itself just as the player reaches for its button.
        localStorage.setItem('tablenaut.skip-quiet-turns', 'false');
      });
      return page;
    }),
});

/** Runs in the page. Waits for what fades or flies to arrive. A fuse or a pulse may go on. */
export async function settled(): Promise<void> {
  const isBrief = ({ effect }: Animation) => Number(effect?.getComputedTiming().endTime) < 1_200;
  // One animation can follow another, as a second flourish or a Svelte transition's delay does.
  for (let round = 0; round < 2; round++) {
    const brief = document.getAnimations().filter(isBrief);
    await Promise.allSettled(brief.map(({ finished }) => finished));
  }
}

/** Holds a screen to the floor: nothing that axe objects to, and no sideways scrolling. */
export async function expectSoundScreen(page: Page, name: string): Promise<void> {
  await page.evaluate(settled);
  await page.screenshot({ path: test.info().outputPath(`${name}-${page.viewportSize()?.width}.png`) });
  expect.soft(await objectionsTo(page), name).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

/** The same in the other theme, and then in its own again. */
export async function expectSoundInBothThemes(page: Page, name: string): Promise<void> {
  const isDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  for (const colorScheme of isDark ? (['light', 'dark'] as const) : (['dark', 'light'] as const)) {
    await page.emulateMedia({ colorScheme });
    await expectSoundScreen(page, `${name}-${colorScheme}`);
  }
}
