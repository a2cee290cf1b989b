import { expect, type Page } from '@playwright/test';
import type { View } from '../../src/generated/exoplanet';
import { activate, press } from '../table';
import type { Scene } from './scene';

const DIALOGS = { events: /^\d+\s*Events?/, planet: /^Emergency Level/, discards: /^\d+\s*used/ };

async function browse(page: Page, look: (name: string) => Promise<void>): Promise<void> {
  // The team's hands are the conversation, so no card of them may be out of view.
  for (const card of await page.locator('.mate li button').all())
    await expect(card).toBeInViewport({ ratio: 0.95 });

  for (const [name, label] of Object.entries(DIALOGS)) {
    await activate(page.getByRole('button', { name: label }));
    await look(name);
    await activate(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  }
  for (const [name, hand] of Object.entries({ 'own card': '.own', 'open card': '.mate' })) {
    const card = page.locator(`${hand} li button`).first();
    if ((await card.count()) === 0) continue;
    await activate(card);
    await look(name);
    await press(page, 'Cancel');
  }
}

const isLate: Scene['isLate'] = ({ view }) => (view as View).turn >= 8 && (view as View).choice === null;

export default [
  {
    name: 'Exoplanet Colony with four',
    table: { game: 'exoplanet', seats: ['human', ...Array(3).fill('novice')] },
    isLate,
    browse,
  },
] satisfies Scene[];
