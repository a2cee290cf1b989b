// Every lesson can be followed by tapping what is lit, and each of its steps has room on a phone.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectSoundScreen, PHONE, SMALL_PHONE, test } from './fixtures';
import { expectRoom, TIGHT } from './room/check';
import { Sitter } from './room/scene';
import { activate, boxOf, guideOf, promptOf, tap } from './table';

const GAMES = 'src/games';
const LESSONS = readdirSync(GAMES, { recursive: true, encoding: 'utf8' }).filter((path) =>
  /lesson.*\.json$/.test(path),
);
const MOST_TAPS = 150;

/** What a newcomer would tap: a button that goes on, or else the thing that is lit. */
async function nextThing(page: Page) {
  const onward = promptOf(page).getByRole('button', {
    name: /^(?!\s*(Undo|Do it|Back|Cancel|Point|Pick cards|Leave|By hand))/,
    disabled: false,
  });
  const lit = (within: string) => page.locator(`${within} .lit:not(.chosen):visible`);
  const things = [
    lit('dialog[open]'),
    page.locator('dialog[open] .primary:enabled'),
    page.locator('[data-spot]:not(.chosen)'),
    onward,
    lit('.board'),
    lit(''),
  ];
  for (const thing of things) if ((await thing.count()) > 0) return thing.first();
  throw new Error(`Nothing is lit at: ${await guideOf(page).innerText()}`);
}

for (const path of LESSONS) {
  test(`${path} is learned by tapping what is lit`, async ({ visitor }) => {
    const page = await visitor(SMALL_PHONE);
    const table = JSON.parse(readFileSync(`${GAMES}/${path}`, 'utf8'));
    await (await Sitter.at(page, table)).show();
    await expect(guideOf(page)).toContainText(/\b1a? of/);
    await expectRoom(page, `${path} opening`);
    await expectSoundScreen(page, 'lesson');

    const asked = promptOf(page).getByText(/^\s*(Next:|Read the note)/);
    const done = guideOf(page).getByRole('button', { name: 'Got it' });
    let note = await guideOf(page).innerText();
    for (let taps = 0; taps < MOST_TAPS && !(await done.isVisible()); taps++) {
      await tap(await nextThing(page));
      await expect(promptOf(page).locator('.alarm')).toBeHidden();
      await expect(asked.or(done)).toBeVisible();
      if (note === (note = await guideOf(page).innerText())) continue;
      await expectRoom(page, `${path} tap ${taps + 1}`, TIGHT);
    }
    await activate(done);
    await expect(guideOf(page)).toBeHidden();
  });
}

test('a lesson survives a refresh, does a step when asked, and stays left', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  await activate(boxOf(page, 'Colonizers').getByRole('button', { name: 'Learn to play' }));
  const onward = promptOf(page).getByRole('button', { name: /Go on|Do it/ });
  while (!/\b2a? of/.test(await guideOf(page).innerText())) await tap(onward);
  await page.reload();
  await expect(guideOf(page)).toContainText(/\b2a? of/);
  await activate(guideOf(page).getByRole('button', { name: 'Leave the lesson' }));
  await page.reload();
  await expect(promptOf(page)).toBeVisible();
  await expect(guideOf(page)).toBeHidden();
  await expect(promptOf(page)).not.toContainText('Next:');
});
