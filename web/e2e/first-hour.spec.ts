import { expect } from '@playwright/test';
import { expectSoundScreen, PHONE, test } from './fixtures';
import { expectRoom, TIGHT } from './room/check';
import { activate, boxOf, guideOf, promptOf } from './table';

const FIRST_PAGE_BYTES = 150_000;

test('one tap starts a game, and an adventure says once what is new in it', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  await activate(boxOf(page, 'Welcome to the Moon').getByRole('button', { name: 'Play now' }));
  await expect(guideOf(page)).toContainText('New in The Launch');
  await expectSoundScreen(page, 'novelty');
  await activate(guideOf(page).getByRole('button', { name: 'Got it' }));
  await page.reload();
  await expect(promptOf(page)).toBeVisible();
  await expect(guideOf(page)).toBeHidden();
});

test("every adventure's lesson is on Moon's box", async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/');
  const box = boxOf(page, 'Welcome to the Moon');
  await activate(box.getByText('A lesson for each adventure'));
  await expect(box.getByRole('listitem')).toHaveCount(8);
  const mine = box.getByRole('button', { name: 'The Mine' });
  await mine.evaluate((button) => button.scrollIntoView({ block: 'center' }));
  await expectRoom(page, 'lessons', TIGHT);
  await activate(mine);
  await expect(guideOf(page)).toContainText(/\b1a? of/);
  const table = await page.request.get(page.url().replace('/t/', '/api/tables/'));
  expect((await table.json()).options.adventure).toBe(4);
});

test('the first page is small, can be installed, and keeps its theme', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await page.goto('/', { waitUntil: 'networkidle' });
  const sent = await page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).transferSize ?? 0), 0),
  );
  console.log(`The first page takes ${sent} bytes.`);
  expect(sent).toBeGreaterThan(0);
  expect(sent).toBeLessThan(FIRST_PAGE_BYTES);

  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data ?? '').icons) {
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
  }

  await page.getByLabel('Theme').selectOption('Light');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expectSoundScreen(page, 'home-light');
});
