// The coach's line as it is pencilled in. Playing a card takes three moves, which share one number on the table.

import type { Action, Piece, Verb, View } from '../../generated/astrojam';
import type { Pencilled } from '../../lib/table.svelte';

type Advised = Pick<Pencilled<{ view: View; event: unknown; action: Action }>, 'action' | 'view' | 'when'>;

/** What a step does on the station. */
export interface Stroke {
  verb: Verb | 'place';
  piece: Piece;
  from: string;
  to: string;
  item: string | null;
  /** The view just before it. */
  view: View;
}

export interface PlanStep {
  number: number;
  /** The places in the line, from 1, of its first and last moves. */
  first: number;
  last: number;
  when: Advised['when'];
  card?: string;
  stroke?: Stroke;
}

function strokeOf({ action, view }: Advised): Stroke | undefined {
  const { stage, pieces } = view;
  if (action.is === 'place' && stage.is === 'place')
    return { verb: 'place', piece: stage.piece, from: action.space, to: action.space, item: null, view };
  if (action.is !== 'deed' || stage.is !== 'aim') return undefined;
  const piece = pieces.find(({ space }) => space === stage.piece)?.piece;
  return piece && { verb: action.verb, piece, from: stage.piece, to: action.space, item: action.item, view };
}

function cardOf({ action, view: { stage } }: Advised): string | undefined {
  if ('card' in action) return action.card;
  return 'card' in stage ? stage.card : undefined;
}

export function planOf(line: Advised[]): PlanStep[] {
  const steps: PlanStep[] = [];
  for (const [n, move] of line.entries()) {
    const begun = ['pick', 'deed', 'join'].includes(move.action.is) ? steps.pop() : undefined;
    steps.push({
      number: steps.length + 1,
      first: begun?.first ?? n + 1,
      last: n + 1,
      when: begun?.when === 'now' ? 'now' : move.when,
      card: cardOf(move),
      stroke: strokeOf(move),
    });
  }
  return steps;
}

/** The number of the step that spends each card of the hand, by the key of its copy. */
export function numberCards(plan: PlanStep[], hand: { id: string; key: string }[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const { card, number } of plan.filter(({ when }) => when !== 'past')) {
    const copy = hand.find(({ id, key }) => id === card && !numbers.has(key));
    if (copy) numbers.set(copy.key, number);
  }
  return numbers;
}
