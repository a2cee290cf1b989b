// A short game of each in Firefox and in WebKit. `FIREFOX` and `WEBKIT_DRIVER` name the programs.

import { expect } from '@playwright/test';
import { astrojam } from './astrojam-player';
import { astronauts } from './astronauts-player';
import { colonizers } from './colonizers-player';
import { firefox, webkit, type Engine } from './engines';
import { exoplanet } from './exoplanet-player';
import { LAPTOP, PHONE, settled, test as base } from './fixtures';
import { moon } from './moon-player';
import { play, type Player } from './play';

const ENGINES = [
  { name: 'Firefox', launch: firefox, variable: 'FIREFOX' },
  { name: 'WebKit', launch: webkit, variable: 'WEBKIT_DRIVER' },
];

const GAMES: { game: string; player: Player; seats: string[]; options?: object }[] = [
  { game: 'moon', player: moon, seats: ['human'] },
  { game: 'colonizers', player: colonizers, seats: ['human', 'novice'], options: { colonies: 6 } },
  { game: 'astronauts', player: astronauts, seats: ['human', 'novice'] },
  { game: 'astrojam', player: astrojam, seats: ['human', 'novice'] },
  { game: 'exoplanet', player: exoplanet, seats: ['human', 'novice'] },
];

/** A fixture, so that the browser is closed even after a timeout. */
const test = base.extend<{ engines: Engine[] }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  engines: async ({}, use, info) => {
    const engines: Engine[] = [];
    await use(engines);
    for (const engine of engines) {
      if (info.status !== 'passed') await engine.screenshot(info.outputPath('failure.png')).catch(() => {});
      await engine.close();
    }
  },
});

const HEADER = `document.querySelector('header')?.textContent`;

/** Runs in the page. */
function noteErrors(): void {
  const errors: string[] = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  Object.assign(window, { errors });
}

/**
 * Runs in the page. The first rounds show that things move, and the rest would only draw the same frames again.
 * Neither driver can change the setting, so the page's queries of it are answered here.
 */
function reduceMotion(): void {
  const isAboutMotion = (media: string) => media.includes('prefers-reduced-motion: reduce');
  const { get } = Object.getOwnPropertyDescriptor(MediaQueryList.prototype, 'matches') ?? {};
  Object.defineProperty(MediaQueryList.prototype, 'matches', {
    get() {
      return isAboutMotion(this.media) || get?.call(this);
    },
  });
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]))
    if (rule instanceof CSSMediaRule && isAboutMotion(rule.media.mediaText)) rule.media.mediaText = 'all';
}

/** Runs in the page. Drawings that stick out of their button, as one without a size does in WebKit. */
function oversizedDrawings(): string[] {
  return [...document.querySelectorAll('button svg')].flatMap((drawing) => {
    const button = drawing.closest('button') as HTMLElement;
    const [inner, outer] = [drawing.getBoundingClientRect(), button.getBoundingClientRect()];
    return inner.width > outer.width + 4 || inner.height > outer.height + 4 ? [button.outerHTML] : [];
  });
}

async function expectSoundScreen(engine: Engine, name: string): Promise<void> {
  await engine.evaluate(`(${settled})()`);
  await engine.screenshot(test.info().outputPath(`${name}.png`));
  expect.soft(await engine.evaluate(`(${oversizedDrawings})()`)).toEqual([]);
  expect.soft(await engine.evaluate('document.documentElement.scrollWidth - innerWidth')).toBe(0);
}

for (const [n, { name, launch, variable }] of ENGINES.entries()) {
  for (const [m, { game, player, seats, options }] of GAMES.entries()) {
    test(`a short game of ${game} in ${name}`, async ({ server, engines }) => {
      const program = process.env[variable];
      test.skip(!program, `${variable} is not set.`);
      const post = async (path: string, body: object) =>
        (
          await fetch(`${server.url}/api/tables${path}`, { method: 'POST', body: JSON.stringify(body) })
        ).json();
      const { id } = await post('', { game, seats, options, pace: 'instant' });
      const { token } = await post(`/${id}/seats`, { name: 'Ada' });

      // Each game is seen in both layouts.
      const engine = await launch(program ?? '', (n + m) % 2 === 0 ? LAPTOP : PHONE);
      engines.push(engine);
      await engine.goto(`${server.url}/t/${id}#seat=${token}`);
      await engine.evaluate(`(${noteErrors})()`);
      const hasBegun = async () =>
        Number(/(?:Turn|Round) (\d+)/i.exec(String(await engine.evaluate(HEADER)))?.[1]) >= 3;
      await play(player, [engine], { until: hasBegun });
      await expectSoundScreen(engine, 'middle');
      await engine.evaluate(`(${reduceMotion})()`);
      await play(player, [engine]);
      await expectSoundScreen(engine, 'end');

      const { over, unfinished } = await (await fetch(`${server.url}/api/tables/${id}`)).json();
      expect({ over, unfinished }).toEqual({ over: true, unfinished: false });
      expect(await engine.evaluate('window.errors')).toEqual([]);
    });
  }
}
