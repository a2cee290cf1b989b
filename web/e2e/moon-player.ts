// Plays Welcome to the Moon as a person does: by clicking what is lit.

import { expect, type Page } from '@playwright/test';
import { byKeyboard, enter, openForm, sendForm } from './table';

export const cardsOf = (page: Page) => page.getByRole('group', { name: 'Cards' });
export const sheetOf = (page: Page, whose = 'Your') => page.getByRole('group', { name: `${whose} sheet` });
export const litOf = (page: Page) => sheetOf(page).getByRole('button');

/** `adventure` is a label of that menu, or of the campaigns'. Without rivals, the game is against ASTRA. `rivals` are labels of the seat menu. */
export async function openTable(page: Page, adventure: string, rivals: string[] = []): Promise<void> {
  await openForm(page, 'Welcome to the Moon', rivals.length > 0 ? 'Play friends' : 'Choose bots');
  await sendForm(page, 'Ada', rivals, { [/^\d/.test(adventure) ? 'Adventure' : 'Campaign']: adventure });
}

/** Runs in the page. Where to click next, or nothing while the player has to wait. */
function nextClick([untilTurn, keys]: readonly [number, boolean]): { x: number; y: number } | 'done' | null {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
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
  if (keys) thing?.focus();
  const box = thing?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Plays for everyone until the game is over, or until this turn begins. */
export async function playOn(pages: Page[], untilTurn = Infinity): Promise<void> {
  for (const page of pages) await expect(sheetOf(page)).toBeVisible();
  for (let playing = pages; playing.length > 0;) {
    for (const page of playing) {
      const click = await page.evaluate(nextClick, [untilTurn, byKeyboard.has(page)] as const);
      if (click === 'done') playing = playing.filter((other) => other !== page);
      else if (click && byKeyboard.has(page)) await enter(page);
      else if (click) await page.mouse.click(click.x, click.y);
      else await page.waitForTimeout(10);
    }
  }
}
