// What the coach's line would put on the sheet.

import type { Mark } from '../../generated/moon';
import { marksOn } from './lying';
import type { Advised } from './sheets/Advice.svelte';
import { keyOf } from './sheets/pen';
import type { MoonTable } from './types';

type Step = Pick<MoonTable['pencilled'][number], 'action' | 'number' | 'view' | 'when'>;

/** Each move's own mark, and then those that follow from them. `front` is the sheet in play in The Battle. */
export function adviceOf(line: Step[], seat: number, front?: number): Advised[] {
  const now = line.find(({ when }) => when === 'now')?.view;
  const thisTurn = line.filter(({ view }) => view.turn === now?.turn);
  const last = thisTurn.at(-1)?.view;
  if (!now || !last) return [];

  const final = marksOn(last, seat, front);
  const markOf = ({ action }: Step): Mark[] => {
    if (action.is === 'mark') return [action.mark];
    if (action.is !== 'claim') return [];
    const at = `mission.${action.letter}`;
    return [final.find((mark) => mark.at === at) ?? { at, what: 'tick' }];
  };
  const made = thisTurn.flatMap((step) =>
    markOf(step).map((mark) => ({ ...mark, number: step.number, isMade: step.when === 'past' })),
  );
  const known = new Set([...marksOn(now, seat, front), ...made].map(keyOf));
  const following = final.filter((mark) => !known.has(keyOf(mark)));
  return [...made, ...following.map((mark) => ({ ...mark, isMade: false }))];
}
