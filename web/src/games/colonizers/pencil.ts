// What the coach's line would do, for the table to pencil in.

import type { Action, OfferView, Verb, View } from '../../generated/colonizers';
import { copiesOf } from '../../lib/copies';
import type { CardMarks } from './marks';
import { targetOf, type Target } from './spots';

interface Step {
  action: Action;
  number: number;
  when: 'past' | 'now' | 'later';
  view: View;
}

export interface Sketch {
  /** By the key of a card in the hand. */
  cards: Map<string, CardMarks>;
  targets: { target: Target; pencil: string }[];
  /** The cards of the Mission that it launches, the Planet first. */
  mission?: { cards: string[]; pencil: string };
  /** The offer that it sends, with all its terms. */
  offer?: OfferView;
}

export const NO_SKETCH: Sketch = { cards: new Map(), targets: [] };

const STAMPS: Partial<Record<Verb, string>> = { discard: 'Discard', give: 'Give', pay: 'Give' };
const PICKED: Partial<Record<View['stage']['is'], CardMarks>> = {
  discard: { stamp: 'Discard' },
  assemble: { added: true },
};

/** `view` is the position before the move that is `now`. */
export function sketchOf(line: Step[], view: View): Sketch {
  const ahead = line.filter(({ when }) => when !== 'past');
  return {
    cards: cardsOf(ahead, view),
    targets: ahead.flatMap(({ action, number }) => {
      const target = targetOf(action);
      return target ? { target, pencil: String(number) } : [];
    }),
    mission: missionOf(ahead),
    offer: ahead.find(({ action }) => action.verb === 'send')?.view.own?.draft ?? undefined,
  };
}

/** Each move takes a copy of its own, after those that are set aside already. */
function cardsOf(ahead: Step[], { own, stage }: View): Map<string, CardMarks> {
  const marks = new Map<string, CardMarks>();
  const hand = copiesOf(own?.hand ?? []);
  const mark = (card: string | null, how: CardMarks) => {
    const copy = hand.find(({ id, key }) => id === card && !marks.has(key));
    if (copy) marks.set(copy.key, how);
  };
  for (const card of [...(own?.picked ?? []), ...(own?.draft?.terms?.give ?? [])])
    mark(card, PICKED[stage.is] ?? { stamp: 'Give' });
  for (const { action, number, when } of ahead)
    mark(action.card, { lit: when === 'now', pencil: String(number), stamp: STAMPS[action.verb] });
  return marks;
}

function missionOf(ahead: Step[]): Sketch['mission'] {
  const steps = ahead.filter(({ action }) => action.verb === 'launch' || action.verb === 'add');
  const [first] = steps;
  const last = steps.at(-1);
  if (!first || !last) return undefined;
  return {
    cards: [...(first.view.own?.picked ?? []), ...steps.flatMap(({ action }) => action.card ?? [])],
    pencil: first === last ? String(first.number) : `${first.number}–${last.number}`,
  };
}
