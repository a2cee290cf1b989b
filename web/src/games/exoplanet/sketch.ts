// What a line of moves would do, as marks on the table.

import type { Action, Aim, Cell, View } from '../../generated/exoplanet';
import { fits, type Pattern } from '../../lib/selection';
import { heldCards, type Thing } from './spots';

/** A move, with the view just before it. */
export interface Step {
  action: Action;
  view: View;
  number: number;
}

/** Whatever can bear a move's number. */
export type Marked = Thing | { is: 'deck' | 'discards' | 'events' };

export interface Walk {
  number: number;
  from: Cell;
  to: Cell;
}

export interface Ghost {
  number: number;
  card: string;
  cell: Cell;
}

function targetsOf(aim: Aim): Pattern<Marked>[] {
  switch (aim.at) {
    case 'supply':
      return [{ is: 'gauge', resource: aim.resource }];
    case 'issue':
      return [{ is: 'issue', member: aim.member, card: aim.card }];
    case 'token':
    case 'pawn':
      return [{ is: 'module', site: aim.site }];
    case 'discarded':
      return [{ is: 'discards' }];
    case 'nothing':
      return [];
  }
}

/** The things that a move of this seat's takes, and then those that it acts on. */
export function thingsOf({ action, view }: Omit<Step, 'number'>, seat: number | null): Pattern<Marked>[] {
  const acting = view.choice?.member ?? view.current;
  const held = (card: string, member = acting) => ({ is: 'card', member, card }) as const;
  switch (action.is) {
    case 'draw':
      return [{ is: 'deck' }];
    case 'give':
      return [held(action.card), { is: 'member', member: action.member }];
    case 'take':
      return [held(action.card, action.member)];
    case 'deploy':
      return [held(action.card), { is: 'space', cell: action.cell }];
    case 'generate':
      return [held(action.card), { is: 'gauge', resource: action.resource }];
    case 'discard':
      return [held(action.card)];
    case 'move':
    case 'repair':
    case 'switch':
    case 'place':
      return [{ is: 'module', site: action.site }];
    case 'recover':
      return [{ is: 'issue', member: acting, card: action.card }];
    case 'ability':
      return [{ is: 'member', member: acting }, ...targetsOf(action.aim)];
    case 'use': {
      // A Plan may come from any of the seat's hands.
      const holder = [acting, ...view.crew.keys()].find((member) => {
        const colonist = view.crew[member];
        return colonist?.seat === seat && colonist.hand.includes(action.card);
      });
      return [held(action.card, holder), ...targetsOf(action.aim)];
    }
    case 'order':
      return [{ is: 'events' }];
    default:
      return [];
  }
}

/** The cards that a move pays by itself, since they leave no choice. The view after it no longer has them. */
function paidBy({ action, view }: Step, next: Step | undefined): Pattern<Marked>[] {
  if (!next || !['deploy', 'recover', 'discard'].includes(action.is)) return [];
  const member = view.choice?.member ?? view.current;
  const named = 'card' in action ? [action.card] : [];
  const kept = [...named, ...(next.view.crew[member]?.hand ?? [])];
  return heldCards(view.crew[member]?.hand ?? [], member)
    .filter(({ card, copy }) => copy >= kept.filter((other) => other === card).length)
    .map(({ card }) => ({ is: 'card', member, card }));
}

function walkOf({ action, view, number }: Step): Walk[] {
  const aim = 'aim' in action && action.aim.at === 'pawn' ? action.aim : undefined;
  const trip = action.is === 'move' ? { member: view.current, site: action.site } : aim;
  const from = trip && view.modules[view.crew[trip.member]?.at ?? 0]?.cell;
  const to = trip && view.modules[trip.site]?.cell;
  return from && to ? [{ number, from, to }] : [];
}

export class Sketch {
  readonly walks: Walk[];
  readonly ghosts: Ghost[];
  readonly #marks: { number: number; thing: Pattern<Marked> }[] = [];

  constructor(steps: Step[], seat: number | null) {
    this.walks = steps.flatMap(walkOf);
    this.ghosts = steps.flatMap(({ action, number }) =>
      action.is === 'deploy' ? [{ number, card: action.card, cell: action.cell }] : [],
    );
    for (const [n, step] of steps.entries()) {
      const isWalk = walkOf(step).length > 0;
      for (const thing of [...thingsOf(step, seat), ...paidBy(step, steps[n + 1])]) {
        // An arrow or a ghost bears the number instead.
        if (thing.is === 'space' || (thing.is === 'module' && isWalk)) continue;
        // A card leaves its hand, so a second move takes the next copy.
        const copy = this.#marks.filter((earlier) => fits(thing, earlier.thing)).length;
        this.#marks.push({ number: step.number, thing: thing.is === 'card' ? { ...thing, copy } : thing });
      }
    }
  }

  /** The numbers of the moves that use a thing, such as "2" or "1, 3". */
  numbersAt(thing: Marked): string | undefined {
    const here = this.#marks.filter((mark) => fits(mark.thing, thing));
    return here.map(({ number }) => number).join(', ') || undefined;
  }
}
