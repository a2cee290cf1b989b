// Plays Welcome to the Moon as a person does: by clicking what is lit.

import { expect, type Locator, type Page } from '@playwright/test';

export const boxOf = (page: Page) => page.getByRole('article').filter({ hasText: 'Welcome to the Moon' });
export const promptOf = (page: Page) => page.getByRole('region', { name: 'What to do' });
export const cardsOf = (page: Page) => page.getByRole('group', { name: 'Cards' });
export const sheetOf = (page: Page, whose = 'Your') => page.getByRole('group', { name: `${whose} sheet` });
export const litOf = (page: Page) => sheetOf(page).getByRole('button');
export const endScreenOf = (page: Page) => page.getByRole('dialog', { name: /wins?!?$/ });

/** Clicks, and waits for the server's answer. */
export async function tap(thing: Locator): Promise<void> {
  await thing.click();
  await expect(promptOf(thing.page())).toHaveAttribute('aria-busy', 'false');
}

/** `adventure` is a label of that menu, or of the campaigns'. Without rivals, the game is against ASTRA. `rivals` are labels of the seat menu. */
export async function openTable(page: Page, adventure: string, rivals: string[] = []): Promise<void> {
  await page.goto('/');
  await boxOf(page)
    .getByRole('link', { name: rivals.length > 0 ? 'Play friends' : 'Play bots' })
    .click();
  await page.getByLabel('Your name').fill('Ada');
  await page
    .getByLabel(/^\d/.test(adventure) ? /^Adventure/ : /^Campaign/)
    .selectOption({ label: adventure });
  for (const [n, rival] of rivals.entries()) {
    if (n > 0) await page.getByRole('button', { name: 'Add a player' }).click();
    await page.getByLabel(`Player ${n + 2}`, { exact: true }).selectOption({ label: rival });
  }
  await page.getByRole('button', { name: /Open the table|Start the game/ }).click();
  await page.waitForURL(/\/t\//);
}

/** Runs in the page. Where to click next, or nothing while the player has to wait. */
function nextClick(untilTurn: number): { x: number; y: number } | 'done' | null {
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  const turn = Number(/Turn (\d+)/.exec(document.querySelector('header')?.textContent ?? '')?.[1]);
  if (turn >= untilTurn || all('dialog[open]').length > 0) return 'done';
  if (all('.prompt.yours[aria-busy=false]').length === 0) return null;

  const spots = all('[data-spot]');
  // Low numbers go early in a zone and high ones late, which keeps a game going.
  const number = Number(/^Write (\d+)/.exec(spots[0]?.ariaLabel ?? '')?.[1] ?? 0);
  const spot = spots[Math.floor((number / 18) * spots.length)];
  const readings = all('[aria-label="Ways to read the cards"] button');
  const cards = readings.length > 0 ? readings : all('[aria-label=Cards] .lit');
  const thing = spot ?? cards[turn % cards.length] ?? all('.prompt .primary')[0];
  const box = thing?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Plays for everyone until the game is over, or until this turn begins. */
export async function playOn(pages: Page[], untilTurn = Infinity): Promise<void> {
  for (const page of pages) await expect(sheetOf(page)).toBeVisible();
  for (let playing = pages; playing.length > 0;) {
    for (const page of playing) {
      const click = await page.evaluate(nextClick, untilTurn);
      if (click === 'done') playing = playing.filter((other) => other !== page);
      else if (click) await page.mouse.click(click.x, click.y);
      else await page.waitForTimeout(10);
    }
  }
}
