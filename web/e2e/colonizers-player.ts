// Plays Colonizers as a person does: by reading the prompt, and clicking what is lit.

import { expect, type Page } from '@playwright/test';

export const promptOf = (page: Page) => page.getByRole('region', { name: 'What to do' });
export const handOf = (page: Page) => page.getByRole('list', { name: 'Your hand' }).getByRole('button');
export const colonizersOn = (home: Page) => home.getByRole('article').filter({ hasText: 'Colonizers' });
export const endScreenOf = (page: Page) => page.getByRole('dialog', { name: /wins?!?$/ });

export async function press(page: Page, name: string | RegExp): Promise<void> {
  await promptOf(page).getByRole('button', { name, exact: true }).click();
  await expect(promptOf(page)).toHaveAttribute('aria-busy', 'false');
}

/** Opens a table from the home page. `rivals` are labels of the seat menu. */
export async function openTable(
  page: Page,
  name: string,
  rivals: string[],
  options: Record<string, string> = {},
) {
  await page.goto('/');
  await colonizersOn(page).getByRole('link', { name: 'Play friends' }).click();
  await page.getByLabel('Your name').fill(name);
  for (const [n, rival] of rivals.entries()) {
    if (n > 0) await page.getByRole('button', { name: 'Add a player' }).click();
    await page.getByLabel(`Player ${n + 2}`, { exact: true }).selectOption({ label: rival });
  }
  await page.getByText('Table options').click();
  for (const [option, label] of Object.entries(options))
    await page.getByLabel(option).selectOption({ label });
  await page.getByRole('button', { name: /Open the table|Start the game/ }).click();
  await page.waitForURL(/\/t\//);
}

export async function join(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Take a seat' }).click();
  await expect(handOf(page).first()).toBeVisible();
}

/** All that one look at the screen tells, taken at one instant. */
const glance = (page: Page) =>
  page.evaluate(() => ({
    dialog: document.querySelector('dialog[open]')?.ariaLabel,
    words: document.querySelector('.prompt [role=status]')?.textContent ?? '',
    yours: document.querySelector('.prompt.yours') !== null,
    buttons: [...document.querySelectorAll('.prompt button:enabled')].map((button) =>
      button.textContent.trim(),
    ),
  }));

/** Makes one click, if the table is waiting for this player. Resolves to whether the game is over. */
export async function act(page: Page): Promise<boolean> {
  const { dialog, words, yours, buttons } = await glance(page);
  if (words.startsWith('The game is over')) return true;
  const lit = async (selector: string) => {
    await page.locator(selector).first().click();
    await expect(promptOf(page)).toHaveAttribute('aria-busy', 'false');
  };
  const wanted = /^(Play it|Launch|Backup Plans|Accept|Discard \d+|Let it happen)$/;
  const confirm = buttons.findLast((label) => wanted.test(label));

  if (dialog) await page.getByRole('button', { name: 'Close' }).click();
  else if (!yours) await page.waitForTimeout(15);
  else if (confirm) await press(page, confirm);
  else if (/Tap a lit target|settle next/.test(words)) await lit('.board .lit');
  else if (/Tap a lit .*card/.test(words)) await lit('.hand .lit');
  else if (words.includes('play a lit card'))
    await lit('.hand .lit:is([title*=". Event."], [title*=". Growth."])');
  else
    await press(page, ['Launch…', 'Decline', 'End turn'].find((label) => buttons.includes(label)) ?? 'Back');
  return false;
}

/** Plays until the game is over, or until `done` says so. */
export async function playOn(pages: Page[], done = async () => false): Promise<void> {
  const playing = new Set(pages);
  while (playing.size > 0) {
    for (const page of playing) {
      if (await done()) return;
      if (await act(page)) playing.delete(page);
    }
  }
}

export const says = (page: Page, words: RegExp) => async () => {
  const seen = await glance(page);
  return !seen.dialog && words.test(seen.words);
};
