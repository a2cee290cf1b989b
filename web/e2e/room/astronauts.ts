import type { Page } from '@playwright/test';
import type { View } from '../../src/generated/astronauts';
import { buttonOf } from '../astronauts-player';
import { activate, promptOf } from '../table';
import type { Scene } from './scene';

async function browse(page: Page, look: (name: string) => Promise<void>): Promise<void> {
  async function lookAtDialog(name: string): Promise<void> {
    await look(name);
    await activate(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  }

  await activate(page.locator('.outpost').first());
  await lookAtDialog('rival');
  await activate(page.getByRole('button', { name: /^Scrapyard/ }));
  await lookAtDialog('scrapyard');
  await activate(page.getByRole('button', { name: 'Rules' }));
  await lookAtDialog('rules');

  await activate(page.locator('.hand .lit[title*="Blueprint."]').first());
  await look('blueprint');
  await activate(promptOf(page).getByRole('button', { name: /By hand|Build…/ }));
  await lookAtDialog('pay');
  await activate(buttonOf(page, 'Back'));
}

export default [
  {
    name: '100 Astronauts with four',
    table: { game: 'astronauts', seats: ['human', ...Array(3).fill('novice')] },
    // Something can be built, so that there is a payment to look at.
    isLate: ({ view, legal }) =>
      (view as View).round >= 5 && legal.some(({ move }) => move.startsWith('build')),
    browse,
  },
] satisfies Scene[];
