// A card that is invented in the workshop itself, by touch: typed, drawn, measured, played and saved.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectSoundInBothThemes, expectSoundScreen, LAPTOP, SMALL_PHONE, test } from './fixtures';
import { expectRoom } from './room/check';
import { activate } from './table';

const push = (page: Page, name: string) => activate(page.getByRole('button', { name, exact: true }));
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });
const menu = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
const faceOf = (page: Page) => page.getByAltText('How it is printed').first();

async function edit(page: Page, game: string, table: string): Promise<void> {
  await page.goto('/workshop');
  await push(page, `Edit here: ${game}`);
  await menu(page, 'Table').selectOption(table);
}

/** Does something, and waits for the face to follow. */
async function redrawn(page: Page, change: () => Promise<unknown>): Promise<void> {
  const before = (await faceOf(page).getAttribute('src')) ?? '';
  await change();
  await expect.poll(async () => (await faceOf(page).getAttribute('src')) !== before).toBe(true);
}

const choosePicture = (page: Page) =>
  redrawn(page, () => page.getByLabel('Choose a picture').setInputFiles('public/icon-512.png'));

test('a new card shows its face and its faults as it is typed, and reaches the table', async ({
  hurried,
}) => {
  const page = await hurried(SMALL_PHONE);
  await edit(page, '100 Astronauts', 'actions');
  await redrawn(page, () => menu(page, 'Row').selectOption('Exchange'));
  await push(page, 'Add a copy');
  await redrawn(page, () => field(page, 'Name').fill('Levy'));
  await field(page, 'Effect').fill('Each rival discrads 1 card.');
  await expect(field(page, 'Effect')).toHaveAccessibleDescription(/"discrads".*did you mean discard/);
  await expectRoom(page, 'editor fault');
  await push(page, 'Play');
  await expect(page.getByRole('alert')).toContainText('Your edits have 1 fault');

  await push(page, 'Edit');
  await redrawn(page, () =>
    field(page, 'Effect').fill('Each rival discards 1 card, then draw 1 card for each.'),
  );
  await field(page, 'Copies').fill('60');
  await redrawn(page, () => field(page, 'Flavour').fill('For the common good.'));
  await choosePicture(page);
  await expectSoundInBothThemes(page, 'editor');
  page.once('dialog', (dialog) => void dialog.accept());
  await page.reload();
  await expect(field(page, 'Name')).toHaveValue('Levy');

  const downloading = page.waitForEvent('download');
  await push(page, 'Download as a workbook');
  const buffer = readFileSync(await (await downloading).path());
  await page
    .getByLabel('Choose or drop a workbook')
    .setInputFiles({ name: 'mine.xlsx', mimeType: '', buffer });
  await expect(page.getByRole('status')).toHaveText('No faults in mine.xlsx.');
  await push(page, 'Play');
  await push(page, 'Start the game');
  const levy = page.locator('[title^="Levy."]').first();
  await expect(levy).toHaveAccessibleName(/“For the common good.”/);
  await expect(levy.locator('.photo')).toHaveCSS('background-image', /^url\("data:image\/jpeg/);
  await expectSoundScreen(page, 'own-picture');
});

for (const [game, table] of [
  ['Colonizers', 'events'],
  ['Exoplanet Colony', 'items'],
  ['AstroJam', 'cards'],
]) {
  test(`a card of ${game} shows its own picture at the table`, async ({ hurried }) => {
    const page = await hurried(SMALL_PHONE);
    await edit(page, game, table);
    await choosePicture(page);
    await field(page, 'Copies').fill(game === 'Exoplanet Colony' ? '20' : '60');
    await push(page, 'Play');
    // Its hands are larger, so that one holds the card.
    if (game === 'Exoplanet Colony') await menu(page, 'Difficulty').selectOption('easy');
    await push(page, 'Start the game');
    await expect(page.locator('.photo').first()).toBeVisible();
    await expectSoundScreen(page, 'own-picture');
  });
}

test('a changed number is compared, tuned back, and waits for its playtests', async ({ visitor }) => {
  const page = await visitor(LAPTOP);
  await edit(page, '100 Astronauts', 'numbers');
  await field(page, 'Value').fill('50');
  await push(page, 'Compare');
  await push(page, '3');
  await menu(page, 'Games').selectOption('200');
  await push(page, 'Compare them');
  const comparison = page.getByTitle('Comparison').contentFrame();
  await expect(comparison.getByRole('rowheader', { name: /^Turns real/ }).first()).toBeVisible({
    timeout: 90_000,
  });
  await expect(comparison.getByText('3 players')).toBeAttached();
  await page.screenshot({ path: test.info().outputPath('compare.png'), fullPage: true });

  await push(page, 'Tune');
  await field(page, 'Lowest').fill('100');
  await field(page, 'Highest').fill('100');
  await menu(page, 'Should be').selectOption('at least');
  await page.getByLabel('Value, in turns').fill('5');
  await menu(page, 'Games').selectOption('200');
  await expectRoom(page, 'workshop-tune');
  await push(page, 'Find the numbers');
  await expect(
    page.getByTitle('Tuned numbers').contentFrame().getByText('Fresh seeds confirm it.'),
  ).toBeVisible({ timeout: 90_000 });
  await page.screenshot({ path: test.info().outputPath('tune.png'), fullPage: true });

  await push(page, 'Playtests');
  await push(page, 'Gather the playtests');
  await expect(page.getByRole('alert')).toContainText('No game with this very pack has been finished');
  await push(page, 'Tune');
  await push(page, 'Use these numbers');
  await push(page, 'Edit');
  await expect(field(page, 'Value')).toHaveValue('100');
});
