// The tables at which this browser holds a seat, as the home page lists them.

import type { TableBody } from '../generated/api';

/** In the order of the list. */
const STANDINGS = ['yours', 'away', 'running', 'waiting', 'won', 'finished'] as const;

export interface Summary extends Pick<TableBody, 'id' | 'game' | 'options' | 'seats'> {
  standing: (typeof STANDINGS)[number];
  /** Whom play waits for, or who won. */
  names: string[];
}

export const isOver = ({ standing }: Summary): boolean => standing === 'won' || standing === 'finished';

type Seen = Pick<
  TableBody,
  'id' | 'game' | 'options' | 'seats' | 'started' | 'over' | 'winners' | 'due' | 'away' | 'resigned'
>;

/** `own` are the seats that this browser holds there. */
export function summarise(table: Seen, own: number[]): Summary {
  const { id, game, options, seats, started, over, winners, due, away, resigned } = table;
  const any = (among: number[]) => own.some((seat) => among.includes(seat));
  const waitedFor = due.filter((seat) => !away.includes(seat) && !resigned.includes(seat));
  let standing: Summary['standing'] = 'running';
  if (over) standing = own.length === 1 && any(winners) ? 'won' : 'finished';
  else if (!started) standing = 'waiting';
  else if (any(waitedFor)) standing = 'yours';
  else if (any(away)) standing = 'away';
  const names = (over ? winners : due).map((seat) => seats[seat]?.name ?? '');
  return { id, game, options, seats, standing, names };
}

/** Your turn first and finished games last; otherwise as they were. */
export function ranked(games: Summary[]): Summary[] {
  const rank = (game: Summary) => STANDINGS.indexOf(isOver(game) ? 'finished' : game.standing);
  return games.toSorted((a, b) => rank(a) - rank(b));
}
