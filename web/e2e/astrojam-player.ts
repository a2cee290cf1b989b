// Plays AstroJam as a person does: by looking at the board, and clicking cards and spaces.

import type { Page } from '@playwright/test';
import type { TableBody } from '../src/generated/api';
import type { Spot, View } from '../src/generated/astrojam';
import { play, type Player } from './play';
import { openForm, promptOf, sendForm } from './table';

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

export const astrojam: Player = async ({ all, button, words, idle }) => {
  const lit = all('[aria-label=Station] .lit');
  const cards = (kinds: string) =>
    all('[aria-label="Your hand"] .lit').filter((card) =>
      new RegExp(`^(${kinds})`, 'i').test(card.getAttribute('aria-label') ?? ''),
    );
  const confirm =
    button(/^(Join here|Deliver|Discard)/) ?? button(/^(Move|Carry|Throw|Swap|Steal|Send|With)/);
  if (confirm) return confirm;
  if (words.includes('Choose a board')) return all('[aria-label="Boards to join"] button')[0];
  if (words.includes('A hand holds')) return all('[aria-label="Your hand"] button').at(-1);
  if (idle && button(/^End turn$/)) return button(/^End turn$/);

  // The station is easier to read from the table's body than from its drawing.
  const [{ key }] = await (await fetch(location.pathname.replace('/t/', '/api/me/tables/'))).json();
  const headers = { authorization: `Held ${key}` };
  const answer = await fetch(location.pathname.replace('/t/', '/api/tables/'), { headers });
  const { view, seat }: TableBody & { view: View } = await answer.json();
  const { stage, station, pieces, items, objectives } = view;
  if (stage.is === 'place') return lit[(pieces.length * 7) % lit.length];

  /** The stops of a pawn that fetches an item and carries it to a Destination, its own space first. */
  function route(pawn: string, item: string, destination: string): string[] | undefined {
    const spots = new Map(station.map((spot) => [`${spot.x} ${spot.y}`, spot]));
    const blocked = pieces.map(({ space }) => space).filter((space) => space !== pawn);
    const ray = ({ x, y }: Spot, dx: number, dy: number): string[] => {
      const next = spots.get(`${x + dx} ${y + dy}`);
      return next && !blocked.includes(next.space) ? [next.space, ...ray(next, dx, dy)] : [];
    };
    const leg = (from: string, to: string) => {
      const ways = new Map([[from, [] as string[]]]);
      for (const [space, way] of ways) {
        const spot = station.find((spot) => spot.space === space) as Spot;
        const stops = [ray(spot, 1, 0), ray(spot, -1, 0), ray(spot, 0, 1), ray(spot, 0, -1)].flat();
        for (const stop of stops) if (!ways.has(stop)) ways.set(stop, [...way, stop]);
      }
      return ways.get(to);
    };
    const [fetching, carrying] = [leg(pawn, item), leg(item, destination)];
    return fetching && carrying?.length ? [pawn, ...fetching, ...carrying] : undefined;
  }

  const crew = pieces.filter(({ piece }) => piece.is === 'robot' || ('seat' in piece && piece.seat === seat));
  const plans = objectives
    .flatMap(({ goal: { task, destination } }) =>
      crew.flatMap(({ piece, space }) => {
        const item = items.find(({ item }) => item === task)?.space;
        const stops = item && route(space, item, `${destination}.d${destination === 'engine' ? 4 : 3}`);
        return stops ? [{ stops, kind: piece.is, load: item === space ? task : undefined }] : [];
      }),
    )
    .sort((a, b) => a.stops.length - b.stops.length);
  const litAt = (space?: string) => lit.find(({ dataset }) => dataset.space === space);

  // The shortest delivery goes on for as long as the hand has cards for it. Spare cards are played anyhow.
  if (stage.is === 'pick') {
    const isPlanned = /your astronauts|a robot/.test(words);
    return (isPlanned && plans.map(({ stops }) => litAt(stops[0])).find(Boolean)) || lit[0];
  }
  if (stage.is === 'aim') {
    const plan = plans.find(({ stops }) => stops[0] === stage.piece && litAt(stops[1]));
    const stop = litAt(plan?.stops[1]);
    const isReady = !stop || /Holding the (\w+)/.exec(words)?.[1]?.toLowerCase() === plan?.load;
    return (isReady ? undefined : button(/^(Take|Leave)/)) ?? stop ?? lit[0] ?? button(/^(Take|Leave)/);
  }
  const planned = plans.flatMap(({ kind }) => cards(`${kind} Action`));
  const spare = cards('Swap|Crate|Move Rival|Spacesuit');
  return planned[0] ?? (spare.length > 2 ? spare[0] : button(/^End turn$/));
};

/** Does whatever the prompt asks, until the game is over or the player's turn of this round has come. */
export function playOn(page: Page, untilRound?: number): Promise<void> {
  const hasCome = async () => {
    if (!(await buttonOf(page, 'End turn').isVisible())) return false;
    return (await watch(page)).view.round >= (untilRound ?? Infinity);
  };
  return play(astrojam, [page], { until: untilRound === undefined ? undefined : hasCome });
}
