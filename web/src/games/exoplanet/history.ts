// What the table shows that only the log knows.

import type { Event, View } from '../../generated/exoplanet';
import type { Undid } from '../../lib/story';

type Log = (Event | Undid)[];

/** The actions with which this turn began, if the Emergency Level has fallen too late to give it more. */
export function shortTurn(log: Log, view: Pick<View, 'turn' | 'level' | 'step'>, track: number[]) {
  const start = log.findLastIndex(({ is }) => is === 'turn');
  const turn = log[start];
  if (turn?.is !== 'turn' || turn.number !== view.turn || view.step.is !== 'actions') return undefined;
  const struck = log.slice(0, start).findLastIndex(({ is }) => is === 'revealed');
  const hasFallen = log.slice(struck + 1).some((event) => event.is === 'level' && event.to < event.from);
  return hasFallen && turn.actions < (track[view.level] ?? 0) ? turn.actions : undefined;
}

/** The card on top of the discards, which the view lists in no order of time. */
export function lastDiscarded(log: Log, discard: string[]): string | undefined {
  const spent = log.flatMap((event) =>
    event.is === 'discarded' || event.is === 'generated' || event.is === 'used' ? [event.card] : [],
  );
  return spent.findLast((card) => discard.includes(card)) ?? discard[0];
}
