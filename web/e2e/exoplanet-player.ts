// Plays Exoplanet Colony as a person does: by reading the prompt and the gauges, and clicking what is lit.

import type { Page } from '@playwright/test';
import { activate, openForm, press, sendForm, tap } from './table';

export const handOf = (page: Page) => page.locator('.own').getByRole('list').getByRole('button');
export const baseOf = (page: Page) => page.getByRole('region', { name: /^The base on/ });
export const reportOf = (page: Page) => page.getByRole('dialog', { name: /^(Victory|Defeat)/ });

/** Opens a table. `mates` are labels of the seat menu, and `options` are values by their labels. */
export async function openTable(page: Page, name: string, mates: string[], options: Record<string, string>) {
  await openForm(page, 'Exoplanet Colony');
  if (mates.length === 0) await page.getByRole('button', { name: 'Remove player 2' }).click();
  await sendForm(page, name, mates, options);
}

/** All that one look at the screen tells, taken at one instant. */
const glance = (page: Page) =>
  page.evaluate(() => ({
    dialog: document.querySelector('dialog[open]')?.ariaLabel,
    words: document.querySelector('.prompt [role=status]')?.textContent ?? '',
    yours: document.querySelector('.prompt.yours') !== null,
    buttons: [...document.querySelectorAll('.prompt button')].map((button) => button.textContent.trim()),
    lacking: [...document.querySelectorAll('.gauge')]
      .map((gauge) => Number(/−(\d) a turn/.exec(gauge.ariaLabel ?? '')?.[1] ?? 0))
      .reduce((sum, steps) => sum + steps, 0),
  }));

/** Deploys a lit Module whose preview brings the goal nearer, if there is one. */
async function deploy(page: Page, lacking: number): Promise<boolean> {
  for (const card of await page.locator('.own .lit[aria-label*=" Module."]').all()) {
    await activate(card);
    if ((await glance(page)).lacking < lacking) {
      await tap(
        baseOf(page)
          .getByRole('button', { name: /^Deploy/ })
          .first(),
      );
      return true;
    }
    await press(page, 'Cancel');
  }
  return false;
}

export async function endTurn(page: Page): Promise<void> {
  await press(page, 'End turn');
  if ((await glance(page)).buttons.includes('Yes, end it')) await press(page, 'Yes, end it');
}

/** Makes one move, if the table is waiting for this player. An idle player only ever ends turns. */
async function act(page: Page, idle: boolean): Promise<boolean> {
  const { dialog, words, yours, buttons, lacking } = await glance(page);
  if (dialog) return true;
  const walkable = baseOf(page).locator('.tile.lit');
  const offered = ['Carry on', 'Discard', 'Water', 'Oxygen', 'Food', 'Emergency', 'Repair'].find((label) =>
    buttons.includes(label),
  );
  if (!yours) await page.waitForTimeout(50);
  else if (offered && !(idle && offered === 'Repair')) await press(page, offered);
  else if (words.includes('Tap a lit module for')) await tap(walkable.first());
  else if (!buttons.includes('End turn')) await tap(page.locator('.own .card.lit').last());
  else if (idle || !buttons.includes('Draw')) await endTurn(page);
  else if ((await baseOf(page).locator('.pad').count()) === 0 && (await walkable.count()) > 0)
    await tap(walkable.last());
  else if (!(await deploy(page, lacking))) await press(page, 'Draw');
  return false;
}

export async function playOn(page: Page, { idle = false, until = async () => false } = {}): Promise<void> {
  while (!(await until()) && !(await act(page, idle)));
}
