// Plays Welcome to the Moon as a person does: by clicking what is lit.

import { expect, type Page } from '@playwright/test';
import { play, type Player } from './play';
import { openForm, sendForm } from './table';

export const cardsOf = (page: Page) => page.getByRole('group', { name: 'Cards' });
/** The window on the sheet, which is often larger. */
export const boardOf = (page: Page) => page.getByRole('group', { name: 'Board' });
export const sheetOf = (page: Page, whose = 'Your') => page.getByRole('group', { name: `${whose} sheet` });
export const litOf = (page: Page) => sheetOf(page).getByRole('button');

/** `adventure` is a label of that menu, or of the campaigns'. Without rivals, the game is against ASTRA. `rivals` are labels of the seat menu. */
export async function openTable(page: Page, adventure: string, rivals: string[] = []): Promise<void> {
  await openForm(page, 'Welcome to the Moon', rivals.length > 0 ? 'Play friends' : 'Choose bots');
  await sendForm(page, 'Ada', rivals, { [/^\d/.test(adventure) ? 'Adventure' : 'Campaign']: adventure });
}

export const moon: Player = ({ all, button, header, idle }) => {
  if (all('dialog[open]').length > 0) return undefined;
  // A card that waits to fly in stands still, over its neighbour.
  const moving = all('[aria-label=Cards]')[0]?.getAnimations({ subtree: true }) ?? [];
  if (moving.some(({ playState }) => playState === 'running')) return undefined;
  // A mark that cannot be undone is chosen on the sheet, and made with a button.
  const mark = button(/^(Mark|Infect) it$/);
  if (mark) return mark;
  const turn = Number(/Turn (\d+)/.exec(header)?.[1] ?? 0);
  const spots = all('[data-spot]');
  // Low numbers go early in a zone and high ones late, which keeps a game going.
  const number = Number(/^Write (\d+)/.exec(spots[0]?.getAttribute('aria-label') ?? '')?.[1] ?? 0);
  const spot = spots[idle ? 0 : Math.floor((number / 18) * spots.length)];
  const choices = all('[aria-label="Ways to read the cards"] .lit, [aria-label="Wild Action"] .lit');
  const cards = choices.length > 0 ? choices : all('[aria-label=Cards] .lit');
  return spot ?? cards[turn % cards.length] ?? all('.prompt .primary')[0];
};

/** Plays for everyone until a dialog ends the adventure, or until this turn begins. */
export async function playOn(pages: Page[], untilTurn = Infinity): Promise<void> {
  for (const page of pages) await expect(sheetOf(page)).toBeVisible();
  const hasArrived = (page: Page) =>
    page.evaluate((last) => {
      const turn = Number(/Turn (\d+)/.exec(document.querySelector('header')?.textContent ?? '')?.[1]);
      return turn >= last || document.querySelector('dialog[open]') !== null;
    }, untilTurn);
  await play(moon, pages, { until: async () => (await Promise.all(pages.map(hasArrived))).every(Boolean) });
}
