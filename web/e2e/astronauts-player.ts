// Plays 100 Astronauts as a person does: by reading the prompt, and clicking what is lit.

import type { Page } from '@playwright/test';
import { byKeyboard, enter, openForm, promptOf, sendForm } from './table';

export const draftOf = (page: Page) => page.getByRole('list', { name: 'The draft' }).getByRole('button');
export const buttonOf = (page: Page, name: string) =>
  promptOf(page).getByRole('button', { name, exact: true });

/** `rivals` are labels of the seat menu. */
export async function openTable(page: Page, rivals: string[]): Promise<void> {
  await openForm(page, '100 Astronauts');
  await sendForm(page, 'Ada', rivals);
}

/** Runs in the page. Where to click next, or nothing while the player has to wait. */
function nextClick([until, keys]: readonly [string, boolean]): { x: number; y: number } | 'done' | null {
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const words = all('.prompt [role=status]')[0]?.textContent ?? '';
  if (words.startsWith('The game is over')) return 'done';
  if (all('.prompt.yours[aria-busy=false]').length === 0) return null;
  const screen = `${all('header')[0]?.textContent} ${all('.prompt')[0]?.textContent}`;
  if (until && new RegExp(until, 's').test(screen)) return 'done';

  const button = (label: RegExp) => all('.prompt button').find((one) => label.test(one.textContent.trim()));
  const own = all('.colony').at(-1);
  const wanted = ({ title }: HTMLElement) => {
    const name = title.split('.')[0];
    const held = all(`.hand [title^="${name}."]`).length;
    if (/^(Space Base|Populate)/.test(title)) return held === 0 ? 2 : 0;
    return own?.querySelector(`[title="0 ${name}"]`) ? 3 : title.includes('Supply') ? 1 : 0;
  };
  const next =
    all('dialog[open] .way')[0] ??
    button(/^(Activate|Build|Play|Use|Take|Steal|Destroy|Discard|Draw)/) ??
    button(/^Sell$/) ??
    all('.plate.lit')[0] ??
    all('.market .cards .lit').toSorted((a, b) => wanted(b) - wanted(a))[0] ??
    all('.token.lit').toSorted((a, b) => parseInt(b.title) - parseInt(a.title))[0] ??
    all('.hand .lit, .skyline .lit')[0] ??
    button(/^End turn$/);
  next?.scrollIntoView({ block: 'nearest' });
  if (keys) next?.focus();
  const box = next?.getBoundingClientRect();
  return box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** Plays until the game is over, or until the header and prompt of a player who must act match `until`. */
export async function playOn(pages: Page[], until?: RegExp): Promise<void> {
  for (;;) {
    for (const page of pages) {
      const click = await page.evaluate(nextClick, [until?.source ?? '', byKeyboard.has(page)] as const);
      if (click === 'done') return;
      if (click && byKeyboard.has(page)) await enter(page);
      else if (click) await page.mouse.click(click.x, click.y);
      else await page.waitForTimeout(15);
    }
  }
}
