// Plays 100 Astronauts as a person does: by reading the prompt, and clicking what is lit.

import type { Page } from '@playwright/test';
import { play, type Player } from './play';
import { openForm, promptOf, sendForm } from './table';

export const draftOf = (page: Page) => page.getByRole('list', { name: 'The draft' }).getByRole('button');
export const buttonOf = (page: Page, name: string) =>
  promptOf(page).getByRole('button', { name, exact: true });

/** `rivals` are labels of the seat menu. */
export async function openTable(page: Page, rivals: string[]): Promise<void> {
  await openForm(page, '100 Astronauts');
  await sendForm(page, 'Ada', rivals);
}

export const astronauts: Player = ({ all, button, idle }) => {
  const own = all('.colony').at(-1);
  const wanted = ({ title }: HTMLElement) => {
    const name = title.split('.')[0];
    const held = all(`.hand [title^="${name}."]`).length;
    if (/^(Space Base|Populate)/.test(title)) return held === 0 ? 2 : 0;
    return own?.querySelector(`[title="0 ${name}"]`) ? 3 : title.includes('Supply') ? 1 : 0;
  };
  return (
    (idle
      ? (button(/^End anyway$/) ?? (all('.prompt .aside').length === 0 ? button(/^End turn$/) : undefined))
      : undefined) ??
    all('dialog[open] .way')[0] ??
    button(/^(Activate|Build|Play|Use|Take|Steal|Destroy|Discard|Draw|Pay|Keep|Put on top)/) ??
    button(/^Sell$/) ??
    all('.token.lit').toSorted((a, b) => parseInt(b.title) - parseInt(a.title))[0] ??
    all('.plate.lit, .outpost.lit')[0] ??
    all('.market .cards .lit').toSorted((a, b) => wanted(b) - wanted(a))[0] ??
    all('.hand .lit, .skyline .lit')[0] ??
    button(/^End turn$/)
  );
};

/** Plays until the game is over, or until the header and prompt of a player who must act match `until`. */
export function playOn(pages: Page[], until?: RegExp): Promise<void> {
  const matches = async (page: Page) => {
    const lines = await page.locator('.frame > .header, .prompt.yours[aria-busy=false]').allTextContents();
    return lines.length === 2 && new RegExp(until ?? '', 's').test(lines.join(' '));
  };
  return play(astronauts, pages, {
    until: until && (async () => (await Promise.all(pages.map(matches))).some(Boolean)),
  });
}
