import { readFileSync } from 'node:fs';
// What every game's table shares: friends, devices, absences and replays. Colonizers stands for them all.

import { expect, type Page } from '@playwright/test';
import { handOf, join, openTable, playOn, says } from './colonizers-player';
import { expectSoundScreen, LAPTOP, PHONE, test } from './fixtures';
import { activate, endScreenOf, press, promptOf } from './table';

const FRIEND = 'A friend, by link';
const NO_TIMER = { Trading: 'off' };

// The first turn has a card to play, so it does not end by itself.
test.use({ seed: 4 });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const cardsOf = (page: Page) => handOf(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function inSettings(page: Page, ...names: string[]): Promise<void> {
  await activate(button(page, 'Settings'));
  for (const name of names) await activate(page.getByRole('dialog').getByText(name, { exact: true }));
}

/** Seats Ada at a laptop and Ben at a phone, and returns them with the one whose turn it is first. */
async function twoFriends(visitor: (size: typeof PHONE) => Promise<Page>): Promise<[Page, Page]> {
  const [ada, ben] = [await visitor(LAPTOP), await visitor(PHONE)];
  await openTable(ada, 'Ada', [FRIEND], { ...NO_TIMER, 'Colonies to end': '6' });
  await join(ben, ada.url(), 'Ben');
  await expect(handOf(ada).first()).toBeVisible();
  return (await says(ada, /Your turn/)()) ? [ada, ben] : [ben, ada];
}

test.describe('on a server that friends can reach', () => {
  test.use({ flags: { serve: ['--public-url', 'https://games.example.org', '--patience', '0'] } });

  test('the waiting room has a code, a chat and seats to change, and a seat moves by link', async ({
    visitor,
  }) => {
    const [ada, ben] = [await visitor(LAPTOP), await visitor(PHONE)];
    await openTable(ada, 'Ada', [FRIEND, FRIEND], {
      ...NO_TIMER,
      'Turn clock': '10 minutes, then a bot stands in',
    });
    await ben.goto(ada.url());
    await ben.getByLabel('Your name').fill('Ben');
    await activate(button(ben, 'Take a seat'));
    await ben.getByLabel('Message').fill('<img src=x> Hello');
    await activate(button(ben, 'Say'));
    await expect(ada.getByRole('region', { name: 'Chat' })).toContainText('Ben: <img src=x> Hello');
    for (const page of [ada, ben]) {
      await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
      await expect(page.getByRole('list', { name: 'Options' })).toContainText('Turn clock: 10 minutes');
      await expectSoundScreen(page, 'waiting-room');
    }

    await activate(button(ada, 'Free the seat of Ben'));
    await expect(ben.getByRole('alert')).toHaveText('The host has freed your seat.');
    await activate(button(ben, 'Take a seat'));
    await expect(button(ada, 'Free the seat of Ben')).toBeVisible();
    await ada.getByLabel('Give seat 3 to a bot').selectOption('novice');
    await expect(ben.getByRole('banner').getByRole('timer')).toHaveText(/^(9:\d\d|10:00)$/);
    await ada.getByLabel('Message').fill('Good luck');
    await ada.keyboard.press('Enter');
    await expect(button(ben, 'Log and chat 1 new')).toBeVisible();
    for (const page of [ada, ben]) await expectSoundScreen(page, 'chat-and-clock');
    await activate(button(ben, 'Log and chat 1 new'));
    await expect(ben.getByRole('dialog')).toContainText('Ada: Good luck');
    await expectSoundScreen(ben, 'chat');
    await activate(button(ben, 'Close'));

    await inSettings(ben, 'Move just this seat', 'Link for just this seat');
    const link = new URL(await ben.getByLabel('private link').inputValue());
    await expectSoundScreen(ben, 'settings');
    await activate(button(ben, 'Close'));
    const other = await visitor(LAPTOP);
    await other.goto(link.pathname + link.hash);
    await expect(handOf(other).first()).toBeVisible();
    await expect.poll(async () => String(await cardsOf(other)) === String(await cardsOf(ben))).toBe(true);
    await expect(other).toHaveURL(ada.url());
  });

  test('a bot stands in, both resign, and the game is replayed and played again', async ({ visitor }) => {
    const [absent, waiting] = await twoFriends(visitor);
    for (const page of [absent, waiting]) await page.emulateMedia({ reducedMotion: 'reduce' });
    await expectSoundScreen(waiting, 'missing');
    await activate(button(waiting, 'Call in a bot'));
    await expect(promptOf(waiting)).toHaveClass(/yours/);
    await expectSoundScreen(absent, 'away');
    await activate(button(absent, 'Take my seat back'));
    await expect(handOf(absent).first()).toBeVisible();

    await inSettings(absent, 'Resign', 'Yes, resign');
    await expect(absent.getByText('You have resigned')).toBeVisible();
    await inSettings(waiting, 'Instant', 'Let a bot play for me');
    for (const page of [absent, waiting]) {
      const words = page === absent ? 'You resigned. A bot played' : 'resigned, and could not win';
      await expect(endScreenOf(page)).toContainText(words, { timeout: 400_000 });
      await expectSoundScreen(page, 'resigned');
    }
    await expect(waiting.getByRole('dialog', { name: 'You win!' })).toBeVisible();

    const [finished, download] = [waiting.url(), waiting.waitForEvent('download')];
    await activate(waiting.getByRole('button', { name: 'Save' }));
    await activate(button(waiting, 'Rematch'));
    await activate(button(absent, 'Join rematch'));
    for (const page of [absent, waiting]) await expect(handOf(page).first()).toBeVisible();
    expect([absent.url() === waiting.url(), waiting.url() === finished]).toEqual([true, false]);

    for (const page of [absent, waiting]) {
      await page.goto('/');
      const mine = page.getByRole('region', { name: 'My games' }).getByRole('listitem');
      await expect(mine).toHaveText([/Your move|Waiting for/, page === waiting ? /You won/ : /Won by/]);
      await expectSoundScreen(page, 'my-games');
    }

    // One opens the replay by its link, and the other from the file.
    await activate(absent.getByRole('link', { name: 'Replay', exact: true }));
    await activate(waiting.getByRole('link', { name: 'Open a record' }));
    await expectSoundScreen(waiting, 'open-a-record');
    const chooser = waiting.getByLabel('Choose a record');
    await chooser.setInputFiles({ name: 'notes.json', mimeType: 'text/plain', buffer: Buffer.from('Notes') });
    await expect(waiting.getByRole('alert')).toContainText('this is another kind of file');
    // As Windows PowerShell saves it.
    const saved = Buffer.from(`\ufeff${readFileSync(await (await download).path(), 'utf8')}`, 'utf16le');
    await chooser.setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: saved });
    const hands = [];
    for (const page of [absent, waiting]) {
      const bar = page.getByRole('region', { name: 'Replay' });
      await expect(bar).toContainText('The deal');
      await bar.getByLabel('Seen by').selectOption({ label: 'As a spectator' });
      await expect(handOf(page)).toHaveCount(0);
      await bar.getByLabel('Step', { exact: true }).fill('40');
      await activate(button(page, 'Step back'));
      await activate(button(page, 'Step forward'));
      await page.keyboard.press('ArrowRight');
      await bar.getByLabel('Seen by').selectOption({ label: 'As Ben' });
      await expect(bar).toContainText(/^\s*41 \//);
      await expect(handOf(page).first()).toBeVisible();
      hands.push(await cardsOf(page));
      await expectSoundScreen(page, 'replay');
    }
    expect(hands[0]).toEqual(hands[1]);
    await expect(absent).toHaveURL(`${finished}/replay?step=41&seat=1`);
    await absent.getByRole('slider', { name: 'Step' }).press('End');
    await expect(endScreenOf(absent)).toContainText('resigned');
  });
});

test('a player goes offline in mid-turn, comes back, and plays on', async ({ visitor }) => {
  const [current, rival] = await twoFriends(visitor);
  await playOn([current, rival], says(current, /Discard/));
  await current.context().setOffline(true);
  await expect(current.getByText('Offline')).toBeVisible();
  // A tap on a card that is marked already would leave too few to discard.
  await activate(handOf(current).filter({ hasNotText: 'Discard' }).first());
  await expect(promptOf(current).getByRole('button', { name: /^Discard \d/ })).toBeEnabled();
  await expectSoundScreen(current, 'offline');

  await current.context().setOffline(false);
  await expect(current.getByText('Offline')).toBeHidden();
  await playOn([current, rival], says(rival, /Your turn|Discard/));
  const round = await current.getByRole('banner').innerText();
  await playOn([rival, current], says(current, /Your turn|Discard/));
  await expect(current.getByRole('banner')).not.toHaveText(round, { useInnerText: true });
});

test('a move made while offline is sent once the connection is back', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await openTable(page, 'Ada', ['Novice bot'], NO_TIMER);
  await playOn([page], says(page, /Your turn/));
  await page.context().setOffline(true);
  await expect(page.getByText('Offline')).toBeVisible();
  const [failed, answered] = [page.waitForEvent('requestfailed'), page.waitForResponse(/moves$/)];
  const pressed = press(page, 'End turn');
  await failed;
  await page.context().setOffline(false);
  expect((await answered).status()).toBe(200);
  await pressed;
});

test('title, chime and notification say when it is your turn', async ({ visitor }) => {
  const [current, rival] = await twoFriends(visitor);
  // A headless browser has no speaker and no desktop, so the calls to them are noted instead.
  await rival.evaluate(() => {
    const note = (what: string) => (sessionStorage.alerts = `${sessionStorage.alerts ?? ''} ${what}`);
    OscillatorNode.prototype.start = () => void note('chime');
    OscillatorNode.prototype.stop = () => {};
    document.hasFocus = () => false;
    // Without push, the page itself notifies.
    PushManager.prototype.subscribe = () => Promise.reject(new Error('This browser has no push service.'));
    class Noted {
      static permission = 'granted';
      static requestPermission = async () => 'granted';
      close = () => {};
      constructor(title: string) {
        note(title);
      }
    }
    Object.assign(window, { Notification: Noted });
  });
  await inSettings(rival);
  await rival.getByLabel('Notify me').check();
  await expect(rival.getByText('only while the table’s tab is open')).toBeVisible();
  await activate(button(rival, 'Close'));
  await expect(rival).toHaveTitle('Colonizers · Tablenaut');
  expect(await rival.evaluate(() => sessionStorage.alerts)).toBeUndefined();

  await playOn([current], async () => (await rival.title()).startsWith('Your move'));
  await expect.poll(() => rival.evaluate(() => sessionStorage.alerts)).toBe(' chime chime Your move');
});

for (const size of [PHONE, LAPTOP]) {
  test(`two people share a device, with a curtain between their hands, ${size.width} wide`, async ({
    visitor,
  }) => {
    const page = await visitor(size);
    await openTable(page, 'Ada', ['A friend, on this device'], NO_TIMER);
    const hands = [];
    for (let turn = 0; turn < 2; turn++) {
      const curtain = page.getByRole('heading', { name: /^Pass to/ });
      const name = (await curtain.innerText()).replace('Pass to ', '');
      await expect(handOf(page)).toHaveCount(0);
      await expectSoundScreen(page, 'curtain');
      await activate(button(page, `I am ${name}`));
      await expect(promptOf(page)).toHaveClass(/yours/);
      hands.push({ name, cards: await cardsOf(page) });
      await playOn([page], () => curtain.isVisible());
    }
    expect(hands.map(({ name }) => name).sort()).toEqual(['Ada', 'Captain']);
    expect(hands[0]?.cards).not.toEqual(hands[1]?.cards);
  });
}
