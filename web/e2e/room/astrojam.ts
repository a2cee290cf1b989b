import type { Page } from '@playwright/test';
import type { TableBody } from '../../src/generated/api';
import type { View } from '../../src/generated/astrojam';
import { buttonOf, handOf, litOf } from '../astrojam-player';
import { activate, tap } from '../table';
import type { Scene } from './scene';

type Look = (name: string) => Promise<void>;

const FOUR = ['human', ...Array(3).fill('novice')];
const viewOf = ({ view }: TableBody) => view as View;

async function browse(page: Page, look: Look): Promise<void> {
  for (const name of ['Scores', 'Deck and discards', 'Rules']) {
    await activate(page.getByRole('button', { name: new RegExp(`^(\\d+ )?${name}$`) }));
    await look(name);
    await activate(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
  }
  await activate(page.getByRole('list', { name: 'Objectives' }).getByRole('button').first());
  await look('objective');
  if (!(await buttonOf(page, 'End turn').isVisible())) return;

  await tap(buttonOf(page, 'End turn'));
  await look('discarding');
  await tap(buttonOf(page, 'Back'));
  await tap(handOf(page).locator('.lit').first());
  await look('picking');
  await tap(litOf(page).first());
  await look('aiming');
  await tap(buttonOf(page, 'Undo'));
}

export default [
  {
    name: 'AstroJam with four',
    table: { game: 'astrojam', seats: FOUR },
    isLate: (body) => viewOf(body).round >= 2 && viewOf(body).stage.is === 'act',
    browse,
  },
  {
    name: 'AstroJam by hand',
    table: { game: 'astrojam', seats: FOUR, options: { setup: 'hand', boards: 'players', crates: 'turns' } },
    isLate: (body) => viewOf(body).round >= 1,
  },
] satisfies Scene[];
