import { expect, type Page } from '@playwright/test';
import { handOf, join, openTable, playOn, says } from './colonizers-player';
import {
  expectSoundInBothThemes,
  expectSoundScreen,
  FLAT_PHONE,
  LAPTOP,
  PHONE,
  SMALL_PHONE,
  test,
} from './fixtures';
import { expectRoom, TIGHT } from './room/check';
import { activate, byKeyboard, endScreenOf, press, promptOf } from './table';

const FRIEND = 'A friend, by link';
const NOVICE = 'Novice bot';

const cardsOf = (page: Page) => handOf(page).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Seats two people, and returns them with the one whose turn it is first. */
async function twoFriends(visitor: (size: typeof PHONE) => Promise<Page>): Promise<[Page, Page]> {
  const [ada, ben] = [await visitor(LAPTOP), await visitor(PHONE)];
  await openTable(ada, 'Ada', [FRIEND]);
  await join(ben, ada.url(), 'Ben');
  await expect(handOf(ada)).toHaveCount(6);
  return (await says(ada, /Your turn/)()) ? [ada, ben] : [ben, ada];
}

for (const [size, bots] of [
  [SMALL_PHONE, 4],
  [FLAT_PHONE, 1],
] as const) {
  test(`a short game for ${bots + 1} is played by touch, ${size.width} wide`, async ({
    visitor,
    hurried,
  }) => {
    const page = await (bots > 1 ? hurried : visitor)(size);
    await openTable(page, '', Array(bots).fill(NOVICE), { 'Colonies to end': '6' });
    await playOn([page], says(page, /Discard/));
    for (const lane of await page.locator('.lane').all()) await expect(lane).toBeInViewport({ ratio: 0.99 });
    await expectSoundScreen(page, 'players');
    await playOn([page]);
    await expect(endScreenOf(page).getByRole('listitem').filter({ hasText: 'winner' }).first()).toBeVisible();
  });
}

test('a Mission is launched by keyboard', async ({ hurried }) => {
  const page = await hurried(PHONE);
  byKeyboard.add(page);
  await openTable(page, '', [NOVICE]);
  const own = page.getByRole('region', { name: 'Captain' });
  await playOn([page], async () => (await own.getByRole('button', { name: /^Mission to/ }).count()) > 0);
});

test('friends trade a card, and a spectator sees neither it nor a hand', async ({ visitor }) => {
  const [proposer, addressee] = await twoFriends(visitor);
  const watcher = await visitor(LAPTOP);
  await watcher.goto(proposer.url());

  const [given] = await cardsOf(proposer);
  const [wanted] = await cardsOf(addressee);
  await press(proposer, 'Trade');
  await activate(proposer.getByRole('region', { name: 'You give' }).getByRole('button').first());
  await proposer.getByLabel('Ask for one card by name').selectOption({ label: wanted?.split('. ')[0] });
  await expectSoundInBothThemes(proposer, 'offer');
  await activate(proposer.getByRole('button', { name: 'Send offer' }));
  await expect(promptOf(addressee)).toContainText('offers you a trade');
  await expectSoundScreen(addressee, 'answer');
  await activate(addressee.getByRole('group', { name: 'You get' }).getByRole('button'));
  await expect(promptOf(addressee)).toContainText(`${given?.split('. ')[0]}: `);
  await expectRoom(addressee, 'Colonizers offer', TIGHT);
  await press(addressee, 'Accept');

  await expect.poll(() => cardsOf(addressee)).toContain(given);
  await expect.poll(() => cardsOf(proposer)).toContain(wanted);
  await expect(watcher.getByRole('log')).toContainText('1 card for 1 card.');
  await expect(handOf(watcher)).toHaveCount(0);
});

test.describe('with an opening hand that has nothing to play', () => {
  test.use({ seed: 1 });

  test('the turn waits while the player could trade with a bot', async ({ visitor }) => {
    const page = await visitor(LAPTOP);
    await openTable(page, 'Ada', [NOVICE]);
    await expect(promptOf(page)).toContainText('nothing to play');
    await page.waitForTimeout(2 * 2_500);
    await expect(page.getByRole('banner')).toContainText('Round 1');
    await expect(promptOf(page)).toContainText('nothing to play');
  });

  test('the turn ends by itself against a bot, where there is no trading', async ({ visitor }) => {
    const page = await visitor(LAPTOP);
    await openTable(page, 'Ada', [NOVICE], { Trading: 'off' });
    await expect(promptOf(page)).toContainText('nothing to play');
    await expect(page.getByRole('banner')).toContainText('Round 2');
  });

  test('the turn waits among people', async ({ visitor }) => {
    const [current] = await twoFriends(visitor);
    await expect(promptOf(current)).toContainText('nothing to play');
    await current.waitForTimeout(2 * 2_500);
    await expect(promptOf(current)).toContainText('nothing to play');
  });
});

test('ending a turn can be undone until the discard', async ({ hurried }) => {
  const page = await hurried(PHONE);
  await openTable(page, 'Ada', [NOVICE, NOVICE, NOVICE, NOVICE]);
  await playOn(
    [page],
    async () => (await says(page, /Your turn. You can/)()) && (await handOf(page).count()) > 10,
  );
  await press(page, 'End turn');
  await expect(promptOf(page)).toContainText('to end your turn');
  await press(page, 'Undo');
  await expect(page.getByText('You took a move back.')).toBeVisible();
  await expect(promptOf(page)).not.toContainText('to end your turn');
});

test('a Planet that cannot launch says what it lacks', async ({ visitor }) => {
  const page = await visitor(PHONE);
  const planet = page.locator('.hand button:not(.lit)[title*=". Planet."]').first();
  await openTable(page, 'Ada', [NOVICE]);
  await playOn([page], async () => (await says(page, /Your turn/)()) && (await planet.count()) > 0);
  await activate(planet);
  await expect(promptOf(page)).toContainText('still needs');
});
