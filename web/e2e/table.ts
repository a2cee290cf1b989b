// What the players of all games share.

import { expect, type Locator, type Page } from '@playwright/test';

export const boxOf = (home: Page, game: string) => home.getByRole('article').filter({ hasText: game });
export const promptOf = (page: Page) => page.getByRole('region', { name: 'What to do' });
export const endScreenOf = (page: Page) => page.getByRole('dialog', { name: /wins?!?$/ });

/** The pages on which the players below use no mouse. */
export const byKeyboard = new WeakSet<Page>();

export async function activate(thing: Locator): Promise<void> {
  if (!byKeyboard.has(thing.page())) return thing.click();
  await thing.focus();
  await enter(thing.page());
}

/** Presses Enter on what has the focus, which the Tab key must be able to reach. */
export async function enter(page: Page): Promise<void> {
  const focused = await page.evaluate(() => (document.activeElement as HTMLElement).tabIndex);
  expect(focused).toBeGreaterThanOrEqual(0);
  await page.keyboard.press('Enter');
}

/** Activates something, and waits for the server's answer. */
export async function tap(thing: Locator): Promise<void> {
  await activate(thing);
  await expect(promptOf(thing.page())).toHaveAttribute('aria-busy', 'false');
}

export const press = (page: Page, name: string | RegExp) =>
  tap(promptOf(page).getByRole('button', { name, exact: true }));

/** Fills in the form for friends, and goes to the table. `rivals` and `options` go by their labels. */
export async function sendForm(
  page: Page,
  name: string,
  rivals: string[],
  options: Record<string, string> = {},
) {
  await page.getByLabel('Your name').fill(name);
  for (const [n, label] of rivals.entries()) {
    if (n > 0) await page.getByRole('button', { name: 'Add a player' }).click();
    await page.getByLabel(`Player ${n + 2}`, { exact: true }).selectOption({ label });
  }
  await page.getByText('Table options').click();
  for (const [option, label] of Object.entries(options)) {
    await page.getByRole('combobox', { name: option }).selectOption(label);
  }
  await page.getByRole('button', { name: /Open the table|Start the game/ }).click();
  await page.waitForURL(/\/t\//);
}

export async function openForm(page: Page, game: string, link = 'Play friends'): Promise<void> {
  await page.goto('/');
  await boxOf(page, game).getByRole('link', { name: link }).click();
}
