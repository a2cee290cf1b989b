// Plays Exoplanet Colony as a person does: by reading the prompt and the gauges, and clicking what is lit.

import type { Page } from '@playwright/test';
import { play, type Player } from './play';
import { activate, openForm, sendForm } from './table';

export const handOf = (page: Page) => page.locator('.own').getByRole('list').getByRole('button');
export const baseOf = (page: Page) => page.getByRole('region', { name: /^The base on/ });
export const reportOf = (page: Page) => page.getByRole('dialog', { name: /^(Victory|Defeat)/ });

/** Opens a table. `mates` are labels of the seat menu, and `options` are values by their labels. */
export async function openTable(page: Page, name: string, mates: string[], options: Record<string, string>) {
  await openForm(page, 'Exoplanet Colony');
  if (mates.length === 0) await activate(page.getByRole('button', { name: 'Remove player 2' }));
  await sendForm(page, name, mates, options);
}

export const exoplanet: Player = ({ all, button, header, words, idle, notes }) => {
  if (all('dialog[open]').length > 0) return all('dialog[open] .primary')[0];
  const lacking = all('.gauge')
    .map((gauge) => Number(/−(\d) a turn/.exec(gauge.getAttribute('aria-label') ?? '')?.[1] ?? 0))
    .reduce((sum, steps) => sum + steps, 0);
  const walkable = all('.tile.lit');
  const offered =
    button(/^(Carry on|Confirm|Move here|Discard|Yes, end it|Water|Oxygen|Food|Emergency)$/) ??
    (idle ? undefined : button(/^Repair$/));
  if (offered) return offered;
  if (words.includes('Tap a lit module for')) return walkable[0];

  // Each Module is looked at once, and deployed if its preview brings the goal nearer.
  const turn = notes as { moment?: string; lacking: number; seen: string[] };
  if (button(/^Cancel$/)) {
    turn.seen = [...(turn.seen ?? []), ...all('.own .card.chosen').map(({ title }) => title)];
    const space = all('[aria-label^="The base on"] button[aria-label^=Deploy]')[0];
    return space && lacking < turn.lacking ? space : button(/^Cancel$/);
  }
  if (!button(/^End turn$/)) return all('.own .card.lit').at(-1);
  if (idle || !button(/^Draw$/)) return button(/^End turn$/);
  if (all('.pad').length === 0 && walkable.length > 0) return walkable.at(-1);
  if (turn.moment !== header + words) Object.assign(turn, { moment: header + words, lacking, seen: [] });
  const modules = all('.own .lit[aria-label*=" Module."]');
  return modules.find(({ title }) => !turn.seen.includes(title)) ?? button(/^Draw$/);
};

export const playOn = (page: Page, { idle = false, until = async () => false } = {}) =>
  play(exoplanet, [page], { until, idle: idle ? [page] : [] });
