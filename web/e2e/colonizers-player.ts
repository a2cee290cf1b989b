// Plays Colonizers as a person does: by reading the prompt, and clicking what is lit.

import { expect, type Page } from '@playwright/test';
import { play, type Player } from './play';
import { activate, openForm, sendForm } from './table';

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
  await activate(page.getByRole('button', { name: 'Take a seat' }));
  await expect(handOf(page).first()).toBeVisible();
}

export const colonizers: Player = ({ all, button, words, idle }) => {
  if (all('dialog[open]').length > 0) return all('dialog[open] [aria-label=Close]')[0];
  if (idle && button(/^End turn$/)) return button(/^End turn$/);
  const confirm = button(/^Negate$/) ?? button(/^(Play it|Launch|Settle|Accept|Discard \d+|Let it happen)$/);
  if (confirm) return confirm;
  if (/Tap a lit target|settle next/.test(words)) return all('.board .lit')[0];
  if (/Tap a lit .*card/.test(words)) return all('.hand .lit')[0];
  if (words.includes('play a lit card'))
    return all('.hand .lit:is([title*=". Event."], [title*=". Growth."])')[0];
  return button(/^Launch…$/) ?? button(/^(Decline|End turn)$/) ?? button(/^Back$/);
};

/** Plays until the game is over, or until `until` says so. */
export const playOn = (pages: Page[], until?: () => Promise<boolean>) => play(colonizers, pages, { until });

/** Whether the prompt matches, with no dialog over it and no move on its way. */
export const says = (page: Page, words: RegExp) => async () => {
  const prompt = page.locator('body:not(:has(dialog[open])) .prompt[aria-busy=false] [role=status]');
  return (await prompt.allTextContents()).some((text) => words.test(text));
};
