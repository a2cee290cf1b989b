// Plays Colonizers as a person does: by reading the prompt, and clicking what is lit.

import { expect, type Page } from '@playwright/test';
import { activate, openForm, press, sendForm, tap } from './table';

export const handOf = (page: Page) => page.getByRole('list', { name: 'Your hand' }).getByRole('button');

/** Opens a table from the home page. `rivals` are labels of the seat menu. */
export async function openTable(
  page: Page,
  name: string,
  rivals: string[],
  options?: Record<string, string>,
) {
  await openForm(page, 'Colonizers');
  await sendForm(page, name, rivals, options);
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
async function act(page: Page): Promise<boolean> {
  const { dialog, words, yours, buttons } = await glance(page);
  if (words.startsWith('The game is over')) return true;
  const lit = (selector: string) => tap(page.locator(selector).first());
  const wanted = /^(Play it|Launch|Backup Plans|Accept|Discard \d+|Let it happen)$/;
  const confirm = buttons.findLast((label) => wanted.test(label));

  if (dialog) await activate(page.getByRole('button', { name: 'Close' }));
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
