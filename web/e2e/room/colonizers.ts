import { expect, type Locator } from '@playwright/test';
import type { View } from '../../src/generated/colonizers';
import { activate, promptOf } from '../table';
import type { Scene } from './scene';

export default [
  {
    name: 'Colonizers with five',
    table: { game: 'colonizers', seats: ['human', ...Array(4).fill('novice')] },
    isLate: ({ view, legal }) =>
      (view as View).colonies >= 7 &&
      ['end', 'offer 1'].every((text) => legal.some(({ move }) => move === text)),
    async browse(page, look) {
      const dialog = page.getByRole('dialog');
      async function open(name: string, thing: Locator): Promise<void> {
        await activate(thing);
        await expect(dialog).toBeVisible();
        await look(name);
        await activate(dialog.getByRole('button', { name: 'Close' }));
      }
      await open('player', page.locator('.lane .home').nth(1));
      await open('colony', page.getByRole('button', { name: /Colony of/ }).first());
      await open('piles', page.getByRole('button', { name: /in the deck/ }));
      await open('scores', page.getByRole('button', { name: /of 10 Colonies/ }));

      // No bot gives a Colony away for spare cards.
      const owner = page.locator('.lane:not(:first-child)').filter({ has: page.getByTitle(/Colony of/) });
      await activate(owner.first().locator('.home'));
      await activate(dialog.getByRole('button', { name: 'Make an offer' }));
      await activate(
        dialog
          .getByRole('region', { name: 'You ask for' })
          .getByTitle(/Colony of/)
          .first(),
      );
      await activate(dialog.getByRole('button', { name: /^Any Ship/ }));
      await activate(dialog.getByRole('region', { name: 'You give' }).getByRole('button').first());
      await look('draft');
      await activate(dialog.getByRole('button', { name: 'Send offer' }));
      await expect(promptOf(page)).toContainText('declined your offer');
      await look('refusal');
    },
  },
] satisfies Scene[];
