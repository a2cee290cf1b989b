import { expect, type Page } from '@playwright/test';
import { join, openTable } from './colonizers-player';
import { expectSoundScreen, LAPTOP, PHONE, SMALL_PHONE, test } from './fixtures';
import { expectRoom } from './room/check';
import { Sitter } from './room/scene';
import { activate, boxOf, endScreenOf, openForm, sendForm } from './table';

/** As long as names may be, with and without a place to break. */
const LONG_NAMES = [
  'Wolfeschlegelsteinhausen',
  'Maximiliana Featherstone',
  'Bartholomew Montgomery 3',
  'Anna-Magdalena Kowalczyk',
  'Oluwadamilare Adeyemi Jr',
];

for (const size of [PHONE, LAPTOP]) {
  test(`the way from the home page to a table and back, ${size.width} wide`, async ({ visitor }) => {
    async function look(page: Page, name: string): Promise<void> {
      await expectSoundScreen(page, name);
      // It goes through every size by itself.
      if (size === PHONE) await expectRoom(page, name);
    }

    const [host, guest] = [await visitor(size), await visitor(size)];
    await host.goto('/');
    await expect(host.getByRole('article').first()).toContainText('Welcome to the Moon');
    await look(host, 'home');
    await activate(boxOf(host, 'Colonizers').getByRole('link', { name: 'Choose bots' }));
    await activate(host.getByText('Table options'));
    await look(host, 'new-table');

    await openTable(host, 'Ada', ['A friend, by link']);
    await expect(host.getByRole('heading')).toHaveText('Waiting for 1 more player');
    await expect(host.getByText('This link only works on this computer.')).toBeVisible();
    await expect(host.getByText('--host 0.0.0.0')).toBeVisible();
    await expect(host.getByText('changed cards')).toBeHidden();
    await look(host, 'waiting');
    await guest.goto(host.url());
    await expect(guest.getByRole('heading')).toHaveText('Join a game of Colonizers');
    await look(guest, 'join');
    await join(guest, host.url(), '<b>Ben</b>');
    await expect(host.getByRole('region', { name: '<b>Ben</b>' })).toBeVisible();
    await expectSoundScreen(guest, 'opening');

    await activate(host.getByRole('button', { name: 'Rules' }));
    await expect(host.getByRole('dialog')).toContainText('10 Colonies');
    await expectSoundScreen(host, 'rules');
    await host.keyboard.press('Escape');
    await activate(host.getByRole('button', { name: 'Settings' }));
    await look(host, 'settings');
    await host.keyboard.press('Escape');
    await activate(host.getByRole('link', { name: 'Tablenaut home' }));
    await expect(host.getByRole('region', { name: 'My games' })).toBeVisible();
    await look(host, 'my-games');
    await activate(host.getByRole('link', { name: 'Ada, <b>Ben</b>' }));
    await expect(host).toHaveURL(guest.url());
  });
}

test('the curtain has room for long names', async ({ visitor }) => {
  const page = await visitor(SMALL_PHONE);
  const [own, ...others] = LONG_NAMES;
  await openForm(page, 'Colonizers');
  await page.getByLabel('Your name').fill(own);
  for (const [n, name] of others.entries()) {
    if (n > 0) await activate(page.getByRole('button', { name: 'Add a player' }));
    await page.getByLabel(`Player ${n + 2}`, { exact: true }).selectOption('A friend, on this device');
    await page.getByLabel(`Name of player ${n + 2}`).fill(name);
  }
  await sendForm(page, own, []);
  await expect(page.getByRole('heading', { name: /^Pass to/ })).toBeVisible();
  await expectRoom(page, 'curtain');
});

test('a win brings confetti, and the end screen has room for six long names', async ({ visitor }) => {
  const page = await visitor(SMALL_PHONE);
  const sitter = await Sitter.at(page, { game: 'moon', seats: Array(6).fill('human') });
  const post = (route: string, data: object, token = '') =>
    page.request.post(`/api/tables/${sitter.id}/${route}`, {
      data,
      headers: token ? { authorization: `Bearer ${token}` } : {},
    });
  const tokens: string[] = [];
  for (const name of LONG_NAMES) tokens.push((await (await post('seats', { name })).json()).token);
  // Whoever resigns cannot win, so any moves will do.
  for (const token of tokens) await post('resign', {}, token);
  for (let body = await sitter.turn(); !body.over; body = await sitter.turn())
    await sitter.ask('/moves', { move: body.legal[0].move, step: body.step });

  await sitter.show();
  await expect(endScreenOf(page)).toHaveAccessibleName('You win!');
  await expect(page.locator('.confetti')).toBeAttached();
  await expect(page.locator('.confetti')).not.toBeAttached();
  await expectRoom(page, 'end');
  await endScreenOf(page).getByRole('row').last().scrollIntoViewIfNeeded();
  await expectRoom(page, 'end table', ['375x553']);
  await expectSoundScreen(page, 'end');
});

test('a link to no table says so', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/t/nothing');
  await expect(page.getByRole('alert')).toContainText('no such table');
  await expectSoundScreen(page, 'lost');
});
