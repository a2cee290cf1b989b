import { expect, type Page } from '@playwright/test';
import { buttonOf, handOf, litOf, openTable, playOn, spaceOf, stationOf, watch } from './astrojam-player';
import { expectSoundScreen, FLAT_PHONE, PHONE, SMALL_PHONE, test } from './fixtures';
import { activate, byKeyboard, promptOf, tap } from './table';

const [NOVICE, RANDOM] = ['Novice bot', 'Random bot'];
const BY_HAND = { 'Set-up': 'By hand: the players place them' };

const windowOf = (page: Page) => page.getByRole('group', { name: 'Board' });
const named = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

async function playToRound(page: Page, round: number): Promise<void> {
  await playOn(page, round);
  for (const part of [
    windowOf(page),
    handOf(page),
    promptOf(page),
    page.getByRole('list', { name: 'Objectives' }),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await expectSoundScreen(page, 'middle');
}

/** Plays a started game to its end, and holds the end screen to the server's scores. */
async function playThrough(page: Page): Promise<void> {
  await playToRound(page, 2);
  await playOn(page);
  const { scores, unfinished } = await watch(page);
  expect(unfinished).toBe(false);
  await expect(page.getByRole('dialog').locator('.bars b')).toHaveText(
    scores.sort((a, b) => b - a).map(String),
  );
  await expectSoundScreen(page, 'end');
}

test('a quick start is played and won on a small phone', async ({ visitor }) => {
  const page = await visitor(SMALL_PHONE);
  await openTable(page, [RANDOM]);
  await playThrough(page);
  await expect(page.getByRole('dialog', { name: 'You win!' })).toBeVisible();
});

test('the station is built, manned and played to the end on a phone on its side', async ({ hurried }) => {
  const page = await hurried(FLAT_PHONE);
  await openTable(page, [NOVICE], { ...BY_HAND, 'The station': 'Joined by the players' });
  await playThrough(page);
});

test('an objective leads to its places, and a tap on the whole station only comes closer', async ({
  visitor,
}) => {
  const page = await visitor(SMALL_PHONE);
  await openTable(page, [RANDOM]);
  await playOn(page, 1);
  const { view, step } = await watch(page);
  const { task, destination } = view.objectives[0].goal;
  const item = spaceOf(page, view.items.find(({ item }) => item === task)?.space ?? '');
  const objective = page.getByRole('list', { name: 'Objectives' }).getByRole('button').first();
  for (const place of [item, spaceOf(page, `${destination}.d${destination === 'engine' ? 4 : 3}`)]) {
    await activate(objective);
    await expect(place).toBeInViewport({ ratio: 0.99 });
  }

  await activate(named(page, 'Show the whole station'));
  await expect(stationOf(page)).toBeInViewport({ ratio: 0.99 });
  const piece = spaceOf(page, view.pieces[0].space);
  await activate(piece);
  await expect.poll(async () => (await piece.boundingBox())?.width).toBeGreaterThan(36);
  await expect(piece).toBeInViewport({ ratio: 0.99 });
  expect((await watch(page)).step).toBe(step);

  await activate(objective);
  await activate(named(page, /^Show the (?!whole)/).first());
  await expect(stationOf(page).locator('.shown')).toBeInViewport({ ratio: 0.99 });

  await expect(objective).toHaveClass(/focus/);
  await playOn(page, 2);
  await expect(objective).not.toHaveClass(/focus/);
});

test('a move is refused with its rule, made by keyboard, and undone at once', async ({ visitor }) => {
  const page = await visitor(PHONE);
  byKeyboard.add(page);
  await openTable(page, [RANDOM]);
  await playOn(page, 1);
  // These cards move a piece without making a rival draw, so they can be undone.
  const card = handOf(page)
    .getByRole('button', { name: /^(Astronaut|Robot|Crate)/ })
    .and(page.locator('.lit'));
  for (let round = 2; (await card.count()) === 0; round++) await playOn(page, round);

  await tap(card.first());
  await tap(litOf(page).first());
  await expectSoundScreen(page, 'aiming');
  const leave = buttonOf(page, /^(Take|Leave)/);
  while ((await promptOf(page).innerText()).includes('Holding')) await tap(leave);
  const { view } = await watch(page);
  const chosen = await stationOf(page).locator('.chosen').getAttribute('data-space');
  const from = view.station.find(({ space }) => space === chosen);
  const isFree = (space: string) => view.pieces.every((standing) => standing.space !== space);
  const askew = view.station.find(({ space, x, y }) => x !== from?.x && y !== from?.y && isFree(space));
  await spaceOf(page, askew?.space ?? '').click();
  await expect(promptOf(page)).toContainText('straight line');

  // A drag moves the station, and chooses nothing.
  const left = async () => (await stationOf(page).boundingBox())?.x ?? 0;
  const before = await left();
  const by = before < -100 ? 80 : -80;
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(200 + by, 300, { steps: 4 });
  await page.mouse.up();
  expect(await left()).toBeCloseTo(before + by, 0);
  await expect(stationOf(page).locator('.chosen')).toHaveAttribute('data-space', chosen ?? '');

  await litOf(page).first().press('Enter');
  await expect(buttonOf(page, 'End turn')).toBeVisible();
  expect((await watch(page)).view.pieces).not.toEqual(view.pieces);
  await tap(buttonOf(page, 'Undo'));
  await expect(buttonOf(page, 'End turn')).toBeVisible();
  await expect(buttonOf(page, 'Undo')).toBeHidden();
  expect((await watch(page)).view).toEqual(view);
});
