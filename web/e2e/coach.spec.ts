import { expect, type Page } from '@playwright/test';
import { expectSoundScreen, LAPTOP, PHONE, test } from './fixtures';
import { cardsOf, litOf, openTable } from './moon-player';
import { activate, coachOf, promptOf, tap } from './table';

// The player begins, with a card to play: the coach has no view on a turn without a choice.
test.use({ seed: 4 });

const hintOf = (page: Page) => page.getByRole('button', { name: 'Hint', exact: true });

test('a hint lights one space, and is followed on the sheet', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await openTable(page, '4. The Mine', ['Skilled bot']);
  await activate(hintOf(page));
  await expect(coachOf(page).getByRole('button', { pressed: true })).toContainText(/Best \d+% to win/);
  await expect(coachOf(page).getByRole('button', { name: /^Third/ })).toBeVisible();
  await expectSoundScreen(page, 'hint');

  await tap(cardsOf(page).locator('.lit').first());
  await expect(promptOf(page)).toContainText('Hint: Write');
  await expect(litOf(page)).toHaveCount(1);
  await expectSoundScreen(page, 'hint-space');
  await activate(coachOf(page).getByRole('button', { name: 'Play it' }));
  await expect(coachOf(page)).toBeHidden();
  await expect(page.locator('header')).toContainText('Turn 2');
});

for (const game of ['colonizers', 'astronauts', 'astrojam', 'exoplanet']) {
  test(`a hint is shown and played in ${game}`, async ({ visitor }) => {
    const page = await visitor(LAPTOP);
    await page.goto(`/new/${game}`);
    await activate(page.getByRole('button', { name: 'Start the game' }));
    await activate(hintOf(page));
    await expect(coachOf(page)).toContainText('to win');
    await page.screenshot({ path: test.info().outputPath('hint-1440.png') });
    const played = page.waitForResponse('**/moves');
    await activate(coachOf(page).getByRole('button', { name: 'Play it' }));
    expect((await played).status()).toBe(200);
    await expect(coachOf(page)).toBeHidden();
  });
}

for (const size of [PHONE, LAPTOP]) {
  test(`a review plots the chances and leads to a better move, ${size.width} wide`, async ({ visitor }) => {
    const page = await visitor(size);
    await page.goto('/replay');
    await page.locator('input[type=file]').setInputFiles('../tests/fixtures/moon-format-1.json');
    await activate(page.getByRole('button', { name: 'Review' }));
    const mistakes = page.getByRole('dialog', { name: 'Review' }).getByRole('button', { name: /Better/ });
    await expect(mistakes).toHaveCount(3, { timeout: 60_000 });
    await expect(page.getByRole('img', { name: /^Chances to win/ }).locator('polyline')).toHaveCount(2);
    await expectSoundScreen(page, 'review');
    await activate(mistakes.first());
    await expect(coachOf(page).getByRole('button', { pressed: true })).toContainText('Better');
    await expectSoundScreen(page, 'mistake');
  });
}
