// Two people and a bot play each game to its end on the default options, through a resignation and an outage.
// Every screen and file then names the same winners.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { astrojam } from './astrojam-player';
import { astronauts } from './astronauts-player';
import { colonizers } from './colonizers-player';
import { exoplanet } from './exoplanet-player';
import { expectSoundScreen, LAPTOP, PHONE, test } from './fixtures';
import { moon } from './moon-player';
import { play, type Player } from './play';
import { Sitter } from './room/scene';
import { BINARY, type Server } from './server';
import { activate, endScreenOf, promptOf } from './table';

/** Ben resigns. With these seeds his seat ends with the best score, so the rules alone would crown him. */
const RACES: { name: string; game: string; player: Player; bot: string; seed: number }[] = [
  { name: 'Colonizers', game: 'colonizers', player: colonizers, bot: 'random', seed: 1 },
  { name: 'Welcome to the Moon', game: 'moon', player: moon, bot: 'random', seed: 1 },
  { name: '100 Astronauts', game: 'astronauts', player: astronauts, bot: 'random', seed: 1 },
  { name: 'AstroJam', game: 'astrojam', player: astrojam, bot: 'random', seed: 2 },
];
const [ADA, BEN, BOT] = [0, 1, 2];

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Whether the page's player must act, in this round or a later one. */
const isDue = (page: Page, round: number) => async () => {
  const [header, prompt] = await page
    .locator('.frame > .header, .prompt.yours[aria-busy=false]')
    .allTextContents();
  return prompt !== undefined && Number(/(?:Round|Turn) (\d+)/.exec(header ?? '')?.[1]) >= round;
};

async function seat(ada: Page, ben: Page, game: string, bot: string, options = {}): Promise<Sitter> {
  const sitter = await Sitter.at(ada, { game, options, seats: ['human', 'human', bot] }, 'Ada');
  await ben.goto(`/t/${sitter.id}`);
  await ben.getByLabel('Your name').fill('Ben');
  await activate(button(ben, 'Take a seat'));
  await expect(promptOf(ben)).toBeVisible();
  await sitter.show();
  return sitter;
}

/** Ada's page comes back by itself, and Ben reloads his. */
async function sufferOutage(server: Server, ada: Page, ben: Page): Promise<void> {
  const asked = await promptOf(ben).getByRole('status').locator('p').first().innerText();
  await server.kill();
  for (const page of [ada, ben]) await expect(page.getByText('Offline')).toBeVisible();
  await server.start();
  await ben.reload();
  await expect(promptOf(ben)).toContainText(asked);
  await expect(ada.getByText('Offline')).toBeHidden({ timeout: 30_000 });
}

async function resign(page: Page): Promise<void> {
  for (const name of ['Settings', 'Resign', 'Yes, resign']) await activate(button(page, name));
  await expect(page.getByText('You have resigned')).toBeVisible();
}

/** Plays by taps until Ben resigns, in the third round. */
async function playOpening(
  player: Player,
  server: Server,
  ada: Page,
  ben: Page,
  idle: Page[],
): Promise<void> {
  await play(player, [ada, ben], { idle, until: isDue(ben, 2) });
  await sufferOutage(server, ada, ben);
  await play(player, [ada, ben], { idle, until: isDue(ben, 3) });
  for (const page of [ada, ben]) {
    await expect(promptOf(page)).toBeInViewport({ ratio: 0.99 });
    await expectSoundScreen(page, 'middle');
  }
  await resign(ben);
}

/** Each game's own spec taps through a whole game, so here the rest is played with the table out of sight. */
async function skipToEnd(sitter: Sitter, pages: Page[]): Promise<void> {
  for (const page of pages) await page.goto('about:blank');
  await sitter.idle();
  for (const page of pages) await page.goto(`/t/${sitter.id}`);
}

async function expectEndScreens(pages: Page[]): Promise<void> {
  for (const page of pages) {
    await expect(endScreenOf(page)).toContainText(/Ben resigned|You resigned\. A bot played/);
    await expectSoundScreen(page, 'end');
  }
}

/** Downloads the record, and holds `tablenaut replay` to it. */
async function resultOnFile(page: Page): Promise<{ winners: number[]; scores: number[]; names: string[] }> {
  const download = page.waitForEvent('download');
  await activate(endScreenOf(page).getByRole('button', { name: 'Save' }));
  const file = await (await download).path();
  const { result, seats, steps } = JSON.parse(readFileSync(file, 'utf8'));
  const replay = (...flags: string[]) => execFileSync(BINARY, ['replay', file, ...flags]).toString();
  expect(result.unfinished).toBe(false);
  expect(steps).toContainEqual(expect.objectContaining({ seat: BEN, move: 'resign' }));
  expect(JSON.parse(replay('--json'))).toMatchObject({ over: true, ...result });
  const crowned = [...replay().matchAll(/^\s*(\d)\s.*\swins$/gm)].map(([, seat]) => Number(seat));
  expect(crowned).toEqual(result.winners);
  return { ...result, names: seats.map(({ name }: { name: string }) => name) };
}

async function expectInPromptAndLog(page: Page, verdict: string): Promise<void> {
  await activate(endScreenOf(page).getByRole('button', { name: 'Close' }));
  await expect(promptOf(page)).toContainText(verdict);
  if (page.viewportSize()?.width === PHONE.width) await activate(page.getByRole('button', { name: /^Log/ }));
  await expect(page.getByRole('log').getByText(verdict)).toBeVisible();
}

async function expectInMyGamesAndReplay(page: Page, status: string, title: string): Promise<void> {
  await page.goto('/');
  const mine = page.getByRole('region', { name: 'My games' });
  await expect(mine.locator('.status')).toHaveText(status);
  await activate(mine.getByRole('link', { name: 'Replay', exact: true }));
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await expect(page.getByRole('dialog')).toHaveAccessibleName(title);
}

for (const { name, game, player, bot, seed } of RACES) {
  test.describe(() => {
    test.use({ seed });

    test(`${name} is won by the best of those who did not resign`, async ({ hurried, server }) => {
      const [ada, ben] = [await hurried(LAPTOP), await hurried(PHONE)];
      const sitter = await seat(ada, ben, game, bot);
      // Ada makes no effort, which leaves the race to the bot and to Ben's stand-in.
      await playOpening(player, server, ada, ben, [ada]);
      await skipToEnd(sitter, [ada, ben]);
      await expectEndScreens([ada, ben]);

      const { winners, scores, names } = await resultOnFile(ada);
      const score = (seat: number) => scores[seat] ?? NaN;
      expect(score(BEN)).toBeGreaterThan(Math.max(score(ADA), score(BOT)));
      // The game's own tie-break may part two who are level.
      const best = [ADA, BOT].filter((seat) => score(seat) === Math.max(score(ADA), score(BOT)));
      expect([best, ...best.map((seat) => [seat])]).toContainEqual(winners);
      const ranking = [ADA, BOT].sort((a, b) => score(b) - score(a));

      const named = winners.map((seat) => names[seat]);
      const verdict = `${named.join(' and ')} ${winners.length > 1 ? 'share the win' : 'wins'}`;
      for (const page of [ada, ben]) {
        const hasWon = page === ada && winners.includes(ADA);
        const own = hasWon ? verdict.replace('Ada', 'You').replace('wins', 'win') : verdict;
        const bars = endScreenOf(page).locator('.bars');
        await expect(endScreenOf(page)).toHaveAccessibleName(hasWon ? `${own}!` : own);
        await expect(bars.locator('b')).toHaveText([...ranking, BEN].map(score).map(String));
        await expect(bars.locator('.name', { hasText: 'winner' })).toHaveText(
          named.map((name) => new RegExp(`${name}\\s+(you\\s+)?winner`)),
        );
        await expectInPromptAndLog(page, own);
        await expectInMyGamesAndReplay(page, hasWon ? 'You won' : `Won by ${named.join(' and ')}`, verdict);
      }
    });
  });
}

test.describe(() => {
  // This crew settles the planet.
  test.use({ seed: 2 });

  test('Exoplanet Colony is won by those of the crew who did not resign', async ({ hurried, server }) => {
    const [ada, ben] = [await hurried(LAPTOP), await hurried(PHONE)];
    await seat(ada, ben, 'exoplanet', 'novice', { difficulty: 'easy' });
    await playOpening(exoplanet, server, ada, ben, []);
    await play(exoplanet, [ada]);
    await expectEndScreens([ada, ben]);

    const { winners } = await resultOnFile(ada);
    expect(winners).toEqual([ADA, BOT]);
    const title = 'Victory: the colony is self-sustaining';
    for (const page of [ada, ben]) {
      await expect(endScreenOf(page)).toHaveAccessibleName(title);
      await expectInPromptAndLog(page, 'The colony is self-sustaining');
      await expectInMyGamesAndReplay(page, page === ada ? 'Your crew won' : 'You resigned', title);
    }
  });
});
