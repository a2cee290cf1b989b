// Plays AstroJam as a person does: by looking at the board, and clicking cards and spaces.

import { expect, type Page } from '@playwright/test';
import type { TableBody } from '../src/generated/api';
import type { Spot, View } from '../src/generated/astrojam';
import { openForm, promptOf, sendForm, tap } from './table';

export const stationOf = (page: Page) => page.getByRole('group', { name: 'Station' });
export const handOf = (page: Page) => page.getByRole('list', { name: 'Your hand' });
export const spaceOf = (page: Page, space: string) => page.locator(`[data-space="${space}"]`);
export const litOf = (page: Page) => stationOf(page).locator('.lit');
export const buttonOf = (page: Page, name: string | RegExp) => promptOf(page).getByRole('button', { name });

/** What the server tells a spectator of this page's table. */
export async function watch(page: Page): Promise<TableBody & { view: View }> {
  return (await page.request.get(page.url().replace('/t/', '/api/tables/'))).json();
}

/** `rivals` are labels of the seat menu, and `options` maps an option's label to its value. */
export async function openTable(
  page: Page,
  rivals: string[],
  options?: Record<string, string>,
): Promise<void> {
  await openForm(page, 'AstroJam');
  await sendForm(page, 'Ada', rivals, options);
  await stationOf(page).waitFor();
}

/** The stops of a pawn that fetches an item and carries it to a Destination, its own space first. */
function route(view: View, pawn: string, item: string, destination: string): string[] | undefined {
  const spots = new Map(view.station.map((spot) => [`${spot.x} ${spot.y}`, spot]));
  const blocked = view.pieces.map(({ space }) => space).filter((space) => space !== pawn);
  const ray = ({ x, y }: Spot, dx: number, dy: number): string[] => {
    const next = spots.get(`${x + dx} ${y + dy}`);
    return next && !blocked.includes(next.space) ? [next.space, ...ray(next, dx, dy)] : [];
  };
  const leg = (from: string, to: string) => {
    const ways = new Map([[from, [] as string[]]]);
    for (const [space, way] of ways) {
      const spot = view.station.find((spot) => spot.space === space) as Spot;
      const stops = [ray(spot, 1, 0), ray(spot, -1, 0), ray(spot, 0, 1), ray(spot, 0, -1)].flat();
      for (const stop of stops) if (!ways.has(stop)) ways.set(stop, [...way, stop]);
    }
    return ways.get(to);
  };
  const [fetch, carry] = [leg(pawn, item), leg(item, destination)];
  return fetch && carry?.length ? [pawn, ...fetch, ...carry] : undefined;
}

/** Walks the shortest delivery by one pawn, as far as the hand has cards for it. */
async function workOnDelivery(page: Page): Promise<void> {
  const { view } = await watch(page);
  const crew = view.pieces.filter(
    ({ piece }) => piece.is === 'robot' || ('seat' in piece && piece.seat === 0),
  );
  const plans = view.objectives.flatMap(({ goal }) =>
    crew.flatMap(({ piece, space }) => {
      const item = view.items.find(({ item }) => item === goal.task)?.space;
      const stops = item && route(view, space, item, `${goal.destination}.c3`);
      return stops ? [{ stops, task: goal.task, card: new RegExp(`^${piece.is} Action`, 'i') }] : [];
    }),
  );
  for (const { stops, task, card } of plans.sort((a, b) => a.stops.length - b.stops.length)) {
    const cards = handOf(page).getByRole('button', { name: card }).and(page.locator('.lit'));
    if ((await cards.count()) === 0) continue;
    for (let n = 1; n < stops.length && (await cards.count()) > 0; n++) {
      await tap(cards.first());
      await tap(spaceOf(page, stops[n - 1] ?? ''));
      const stop = spaceOf(page, stops[n] ?? '');
      const holdsTask = (await spaceOf(page, stops[n - 1] ?? '').getAttribute('title'))
        ?.toLowerCase()
        .includes(task);
      const wanted = holdsTask ? new RegExp(`^Carry the ${task}`, 'i') : /^Move/;
      while (!wanted.test((await stop.getAttribute('aria-label')) ?? ''))
        await tap(buttonOf(page, /^(Take|Leave)/));
      await tap(stop);
      if (await buttonOf(page, 'Deliver').isVisible()) return tap(buttonOf(page, 'Deliver'));
    }
    return;
  }
}

/** Plays one of the cards that no delivery is planned with, on the first piece and target that are lit. */
async function meddle(page: Page): Promise<void> {
  const cards = handOf(page)
    .getByRole('button', { name: /^(Swap|Crate|Move Rival|Spacesuit)/ })
    .and(page.locator('.lit'));
  if ((await cards.count()) === 0) return;
  await tap(cards.first());
  await tap(litOf(page).first());
  await tap(litOf(page).first());
  const confirm = buttonOf(page, /^(Move|Swap|Steal|Send|With|Deliver)/).first();
  if (await confirm.isVisible()) await tap(confirm);
}

/** Does whatever the prompt asks, until the game is over or the player's turn of this round has come. */
export async function playOn(page: Page, untilRound = Infinity): Promise<void> {
  for (let meddled = 0; ;) {
    await expect(page.locator('.prompt.yours, dialog[open]')).toBeVisible({ timeout: 30_000 });
    const { over, view, due } = await watch(page);
    const asked = await promptOf(page).innerText();
    if (over || (due[0] === 0 && view.stage.is === 'act' && view.round >= untilRound)) return;
    if (asked.includes('Choose a board')) {
      await tap(page.getByRole('list', { name: 'Boards to join' }).getByRole('button').first());
      await tap(buttonOf(page, 'Turn'));
      await stationOf(page)
        .getByRole('button', { name: /nearest dot/ })
        .click({ position: { x: 20, y: 150 } });
      await tap(buttonOf(page, 'Join here'));
    } else if (asked.includes('Place a')) {
      await tap(litOf(page).nth((view.pieces.length * 7) % (await litOf(page).count())));
    } else if (asked.includes('A hand holds')) {
      await tap(handOf(page).getByRole('button').last());
      await tap(buttonOf(page, 'Discard'));
    } else if (asked.includes('Choose a card to discard')) {
      await tap(buttonOf(page, /^Discard and draw/));
    } else if (meddled < view.round) {
      meddled = view.round;
      await meddle(page);
    } else {
      await workOnDelivery(page);
      if (await buttonOf(page, 'End turn').isVisible()) await tap(buttonOf(page, 'End turn'));
    }
  }
}
