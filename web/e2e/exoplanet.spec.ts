import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { baseOf, handOf, openTable, playOn, reportOf } from './exoplanet-player';
import { expectSoundScreen, FLAT_PHONE, LAPTOP, PHONE, SMALL_PHONE, test } from './fixtures';
import { expectRoom, TIGHT } from './room/check';
import { BINARY } from './server';
import { activate, byKeyboard, press, promptOf, tap } from './table';

const NOVICE = 'Novice bot';

const ownTurn = (page: Page) => () => promptOf(page).getByRole('button', { name: 'End turn' }).isVisible();

async function replayed(page: Page): Promise<{ over: boolean; winners: number[] }> {
  const download = page.waitForEvent('download');
  await activate(reportOf(page).getByRole('button', { name: 'Save' }));
  return JSON.parse(execFileSync(BINARY, ['replay', await (await download).path(), '--json']).toString());
}

test('a Module is drawn, deployed and paid for by keyboard', async ({ visitor }) => {
  const page = await visitor(LAPTOP);
  byKeyboard.add(page);
  await openTable(page, 'Ada', [], { Difficulty: 'easy' });
  await playOn(page, { until: async () => (await baseOf(page).locator('.tile').count()) > 2 });
  await expect(reportOf(page)).toBeHidden();
  await expectSoundScreen(page, 'alone');
});

test('one person and three bots settle a planet on a phone on its side', async ({ hurried }) => {
  const page = await hurried(FLAT_PHONE);
  const grown = async () => (await baseOf(page).locator('.tile').count()) > 4 && ownTurn(page)();
  await openTable(page, 'Ada', [NOVICE, NOVICE, NOVICE], { Difficulty: 'easy' });
  await playOn(page, { until: grown });
  await expectSoundScreen(page, 'middle');
  await playOn(page);
  await expect(reportOf(page)).toContainText('You settled Haven');
  await expectSoundScreen(page, 'victory');
  expect(await replayed(page)).toMatchObject({ over: true, winners: [0, 1, 2, 3] });
});

test('one person plays four characters on a phone, is warned, and loses by doing nothing', async ({
  visitor,
}) => {
  const page = await visitor(SMALL_PHONE);
  await openTable(page, '', [], { Planet: '6', Characters: '4' });
  const oxygen = page.getByRole('button', { name: /^Oxygen: / });
  await expect(oxygen).toHaveAccessibleName('Oxygen: 20 in store, −4 a turn, out in 5 turns');
  await expect(page.getByRole('button', { name: /played by You/ })).toHaveCount(4);
  await expectSoundScreen(page, 'opening');
  await expectRoom(page, 'Exoplanet Colony alone with four', TIGHT);

  // A transfer takes an action, and can be taken back.
  const dealt = await handOf(page).count();
  await activate(page.locator('.mate').getByRole('list').getByRole('button').first());
  await press(page, 'Take it');
  await expect(handOf(page)).toHaveCount(dealt + 1);
  await expect(promptOf(page)).toContainText('3 actions left');
  await press(page, 'Undo');
  await expect(handOf(page)).toHaveCount(dealt);

  await tap(baseOf(page).getByRole('button', { name: 'Free pad to the north' }));
  await expect(promptOf(page)).toContainText('Choose a Module from your hand first.');
  await playOn(page, { idle: true, until: () => page.locator('.gauge.failing').first().isVisible() });
  await expect(page.locator('.gauge.failing').first()).toContainText(/out in 2 turns|runs out next/);
  await expectSoundScreen(page, 'warning');

  await playOn(page, { idle: true });
  await expect(reportOf(page)).toHaveAccessibleName('Defeat: the emergency overwhelmed the base');
  await expectSoundScreen(page, 'defeat');
  expect(await replayed(page)).toMatchObject({ over: true, winners: [] });
});

test('team-mates point at a module and at a card', async ({ visitor }) => {
  const [ada, ben] = [await visitor(LAPTOP), await visitor(PHONE)];
  await openTable(ada, 'Ada', ['A friend, by link'], {});
  await ben.goto(ada.url());
  await ben.getByLabel('Your name').fill('<b>Ben</b>');
  await activate(ben.getByRole('button', { name: 'Take a seat' }));

  await activate(ben.getByRole('button', { name: 'Point' }));
  await activate(baseOf(ben).getByRole('button', { name: /^Central Hub/ }));
  await expect(baseOf(ada).getByRole('status', { name: '<b>Ben</b> points here' })).toBeVisible();

  // One tap reads a team-mate's card and points at it.
  await activate(ada.locator('.mate').getByRole('list').getByRole('button').last());
  await expect(promptOf(ada)).toContainText('Cancel');
  await expect(ben.locator('.own').getByRole('listitem').last().getByRole('status')).toHaveText('Ada');
  await expectSoundScreen(ben, 'pointing');
  await expect(ben.getByRole('status', { name: 'Ada points here' })).toBeHidden();
});
