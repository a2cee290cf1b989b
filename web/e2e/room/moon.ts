import type { Page } from '@playwright/test';
import type { View } from '../../src/generated/moon';
import { cardsOf, litOf } from '../moon-player';
import { activate, press, tap } from '../table';
import type { Scene } from './scene';

type Look = (name: string) => Promise<void>;

const SIX = ['human', ...Array<string>(5).fill('novice')];

/** Late scenes begin at a pick, so that `browse` knows what is lit. */
const picksIn =
  (turn: number): Scene['isLate'] =>
  ({ view }) =>
    (view as View).turn >= turn && (view as View).prompt?.is === 'pick';

async function lookInto(page: Page, button: string | RegExp, look: () => Promise<void>): Promise<void> {
  await activate(page.getByRole('button', { name: button }).first());
  await look();
  await activate(page.getByRole('dialog').getByRole('button', { name: 'Close' }));
}

async function browse(page: Page, look: Look): Promise<void> {
  await lookInto(page, /^Missions/, () => look('missions'));
  await lookInto(page, 'cards to come', () => look('cards to come'));
  await lookInto(page, /^You /, () => look('scores'));
  const card = cardsOf(page).locator('button.lit').first();
  if (!(await card.isVisible())) return;
  while (await card.isVisible()) await tap(card);
  await litOf(page).first().waitFor();
  await look('writing');
  await press(page, 'Undo');
}

// The lessons' test looks at the other sheets.
export default [
  {
    name: 'The Virus with six',
    table: { game: 'moon', seats: SIX, options: { adventure: 6 } },
    isLate: picksIn(12),
    browse,
  },
  {
    name: 'The Battle with six',
    table: { game: 'moon', seats: SIX, options: { adventure: 8 } },
    isLate: picksIn(16),
    browse,
  },
  {
    name: 'The Launch against ASTRA',
    table: { game: 'moon', seats: ['human'] },
    isLate: picksIn(16),
    async browse(page, look) {
      await lookInto(page, /^ASTRA/, () => look('ASTRA'));
      await browse(page, look);
    },
  },
] satisfies Scene[];
