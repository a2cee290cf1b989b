// A double tap counts once, by finger, mouse and keyboard, and quick play is not slowed.

import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from '../src/lib/taps';
import * as astrojam from './astrojam-player';
import * as astronauts from './astronauts-player';
import * as colonizers from './colonizers-player';
import * as exoplanet from './exoplanet-player';
import { LAPTOP, PHONE, test } from './fixtures';
import * as moon from './moon-player';
import { play, type Player } from './play';
import { activate, openForm, press, promptOf, sendForm } from './table';

test.use({ hasTouch: true });

const FRIEND = 'A friend, by link';
const NOVICE = 'Novice bot';
/** How long a finger rests on the glass. */
const REST_MS = 40;
const DOUBLES = [
  { by: 'touch', gap: 100 },
  { by: 'touch', gap: 300 },
  { by: 'touch', gap: 500 },
  { by: 'mouse', gap: 100 },
  { by: 'mouse', gap: 500 },
] as const;

type Double = { by: 'touch' | 'mouse'; gap: number };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const dialogOf = (page: Page) => page.getByRole('dialog');

/** The middle of something, once it is at rest and what came before is long past. */
async function aimAt(thing: Locator): Promise<Point> {
  await thing.hover();
  await thing.page().waitForTimeout(700);
  const box = await thing.boundingBox();
  if (!box) throw new Error('It is not on the screen.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * A real touch or click, which goes down at the time `at`. The time is part of the input, so that a gap is the
 * same however busy the machine is. Resolves to when it went up.
 */
async function hit(page: Page, by: Double['by'], point: Point, at = Date.now() - REST_MS): Promise<number> {
  await page.waitForTimeout(Math.max(0, at + REST_MS - Date.now()));
  const browser = await page.context().newCDPSession(page);
  for (const isDown of [true, false]) {
    const timestamp = (isDown ? at : at + REST_MS) / 1_000;
    if (by === 'touch') {
      const type = isDown ? 'touchStart' : 'touchEnd';
      await browser.send('Input.dispatchTouchEvent', { type, touchPoints: isDown ? [point] : [], timestamp });
    } else {
      const type = isDown ? 'mousePressed' : 'mouseReleased';
      await browser.send('Input.dispatchMouseEvent', {
        type,
        ...point,
        button: 'left',
        clickCount: 1,
        timestamp,
      });
    }
  }
  return at + REST_MS;
}

/** Taps twice. The second tap lands a little aside, on the screen that `between` waits for, and changes nothing. */
async function doubleTap(thing: Locator, { by, gap }: Double, between: (point: Point) => Promise<unknown>) {
  const page = thing.page();
  const point = await aimAt(thing);
  const lifted = await hit(page, by, point);
  await between(point);
  await hit(page, by, { x: point.x + 3, y: point.y - 2 }, lifted + gap);
  await page.waitForTimeout(300);
  await between(point);
}

/** The test would prove nothing if the second tap met nothing. */
const expectUnder = (page: Page, point: Point, label: string) =>
  expect
    .poll(() =>
      page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.closest('button')?.textContent, point),
    )
    .toContain(label);

const playMoonUntil = (page: Page, name: string) =>
  play(moon.moon, [page], {
    until: () => promptOf(page).getByRole('button').last().filter({ hasText: name }).isVisible(),
  });

test('Confirm is not undone by the Undo that takes its place', async ({ visitor }) => {
  const [ada, ben] = [await visitor(LAPTOP), await visitor(PHONE)];
  await moon.openTable(ada, '1. The Launch', [FRIEND]);
  await ben.goto(ada.url());
  await activate(button(ben, 'Take a seat'));
  await playMoonUntil(ada, 'Confirm');
  for (const double of DOUBLES) {
    await doubleTap(button(ada, 'Confirm'), double, async (point) => {
      await expect(promptOf(ada)).toContainText('Waiting for');
      await expectUnder(ada, point, 'Undo');
    });
    await press(ada, 'Undo');
  }
});

test('Skip does not go on to give a card to ASTRA', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await moon.openTable(page, '2. The Journey');
  await playMoonUntil(page, 'Skip');
  for (const double of DOUBLES) {
    await doubleTap(button(page, 'Skip'), double, (point) => expectUnder(page, point, 'Give to ASTRA'));
    await press(page, 'Undo');
  }
});

test('Accept does not take a tap that was meant for End turn', async ({ visitor }) => {
  const [ada, ben] = [await visitor(PHONE), await visitor(PHONE)];
  await colonizers.openTable(ada, 'Ada', [FRIEND]);
  await colonizers.join(ben, ada.url(), 'Ben');
  await expect(colonizers.handOf(ada).first()).toBeVisible();
  const [current, rival] = (await colonizers.says(ada, /Your turn/)()) ? [ada, ben] : [ben, ada];
  for (const { by, gap } of DOUBLES) {
    const point = await aimAt(button(current, 'End turn'));
    const appeared = current.evaluate(
      () =>
        new Promise<number>((resolve) => {
          const note = () =>
            document.querySelector('.prompt')?.textContent.includes('Accept') && resolve(Date.now());
          new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
        }),
    );
    await press(rival, 'Trade');
    await activate(rival.getByRole('region', { name: 'You give' }).getByRole('button').first());
    await activate(button(rival, 'Send offer'));
    await expectUnder(current, point, 'Accept');
    await hit(current, by, point, (await appeared) + gap - REST_MS);
    await current.waitForTimeout(300);
    await press(current, 'Decline');
  }
});

test('a dialog neither closes nor acts as it opens, and lets no tap through as it closes', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await colonizers.openTable(page, 'Ada', [NOVICE]);
  for (const double of DOUBLES) {
    // The second tap meets the backdrop, and then the button behind the backdrop.
    await doubleTap(button(page, 'Settings'), double, () => expect(dialogOf(page)).toBeVisible());
    await doubleTap(button(page, 'Resign'), double, () => expect(button(page, 'Yes, resign')).toBeVisible());
    await page.waitForTimeout(700);
    const behind = await page.locator('.frame > .header button').last().boundingBox();
    const point = { x: (behind?.x ?? 0) + 20, y: (behind?.y ?? 0) + 20 };
    const lifted = await hit(page, double.by, point);
    await expect(dialogOf(page)).toBeHidden();
    await hit(page, double.by, point, lifted + double.gap);
    await page.waitForTimeout(300);
    await expect(dialogOf(page)).toBeHidden();
  }
  await expect(page.getByText('You have resigned')).toBeHidden();
});

test('lifting the curtain presses nothing behind it', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await openForm(page, 'AstroJam');
  await sendForm(page, 'Ada', ['A friend, on this device']);
  for (const double of DOUBLES) {
    await doubleTap(button(page, /^I am/).first(), double, async () => {
      await expect(promptOf(page)).toContainText('Or tap a piece');
    });
    await activate(button(page, 'Hand on the device'));
  }
});

test('a card and a space are each taken once, and a quick tap elsewhere counts at once', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await astrojam.openTable(page, [NOVICE]);
  await astrojam.playOn(page, 1);
  const card = astrojam.handOf(page).locator('.lit').first();
  const chosen = astrojam.stationOf(page).locator('.chosen');
  // A second tap that counted would put either back.
  for (const double of DOUBLES) {
    await doubleTap(card, double, () => expect(promptOf(page)).toContainText('Choose'));
    await doubleTap(astrojam.litOf(page).first(), double, () => expect(chosen).toHaveCount(1));
    await press(page, 'Undo');
    if (await button(page, 'Undo').isVisible()) await press(page, 'Undo');
  }

  const lifted = await hit(page, 'touch', await aimAt(button(page, 'End turn')));
  const back = await button(page, 'Back').boundingBox();
  await hit(page, 'touch', { x: (back?.x ?? 0) + 20, y: (back?.y ?? 0) + 20 }, lifted + 100);
  await expect(button(page, 'End turn')).toBeVisible();
});

/** Double taps and a slow second look leave the card in the hand, with its button unpressed. */
async function expectOnlyLooks(card: Locator, hand: Locator, label: RegExp): Promise<void> {
  const page = card.page();
  const held = await hand.count();
  const offer = promptOf(page).getByRole('button', { name: label });
  for (const double of DOUBLES) {
    await doubleTap(card, double, () => expect(offer).toBeVisible());
    await hit(page, double.by, await aimAt(card));
    await expect(offer).toBeHidden();
    await expect(hand).toHaveCount(held);
  }
}

test.describe('with Infiltrate in the opening hand', () => {
  test.use({ seed: 4 });

  test('a second look does not play it', async ({ visitor }) => {
    const page = await visitor(PHONE);
    await astronauts.openTable(page, [NOVICE]);
    await astronauts.playOn([page], /Your turn/);
    const hand = page.locator('.hand button');
    await expectOnlyLooks(hand.and(page.locator('[title^="Infiltrate."]')).first(), hand, /^Play/);
  });
});

test('a second look at a Module does not discard it', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await exoplanet.openTable(page, 'Ada', [], {});
  const hoarder: Player = (screen) => screen.button(/^Draw$/) ?? screen.button(/^(End turn|Carry on)$/);
  await play(hoarder, [page], { until: () => promptOf(page).getByText('too many cards').isVisible() });
  const hand = exoplanet.handOf(page);
  await expectOnlyLooks(hand.and(page.locator('[aria-label*=" Module."]')).first(), hand, /^Discard$/);
});

test('a replay steps as often as it is tapped, or as Enter repeats', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/replay');
  await page.locator('input[type=file]').setInputFiles('../tests/fixtures/moon-format-1.json');
  const point = await aimAt(button(page, 'Step forward'));
  let lifted = await hit(page, 'touch', point);
  for (const { by, gap } of DOUBLES) lifted = await hit(page, by, point, lifted + gap);
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText(/^\s*6 \//);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await expect(page.getByRole('region', { name: 'Replay' })).toContainText(/^\s*9 \//);
});

test('a doubled or held Enter counts once', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await colonizers.openTable(page, 'Ada', [NOVICE]);
  const browser = await page.context().newCDPSession(page);
  async function enter(at: number, autoRepeat = false): Promise<void> {
    const key = { key: 'Enter', windowsVirtualKeyCode: 13, timestamp: at / 1_000, autoRepeat };
    await browser.send('Input.dispatchKeyEvent', { type: 'keyDown', text: '\r', ...key });
  }
  for (const [gap, isHeld] of [
    [100, false],
    [500, false],
    [900, true],
  ] as const) {
    await button(page, 'Rules').focus();
    const at = Date.now();
    await enter(at);
    await expect(button(page, 'Close')).toBeFocused();
    await page.waitForTimeout(gap);
    await enter(at + gap, isHeld);
    await page.waitForTimeout(300);
    await expect(dialogOf(page)).toBeVisible();
    await page.keyboard.press('Escape');
  }
});
