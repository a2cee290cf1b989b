// Which legal moves belong to which thing on the table.

import type { StageView, Verb } from '../../generated/astronauts';
import type { Move } from './types';

/** A thing that can be tapped. `seat` is its owner, where it has one. */
export interface Spot {
  zone: 'hand' | 'draft' | 'tray' | 'supply' | 'building' | 'vacant';
  id: string;
  key: string;
  seat: number | null;
}

/** The steps whose cards lie nowhere else on the table, and so are laid out to choose from. */
export const isTrayStep = (stage: StageView): boolean =>
  stage.is === 'busy' && ['keep', 'top', 'infiltrate', 'recycle'].includes(stage.step);

function verbsAt({ zone, seat }: Spot, stage: StageView, viewer: number | null): Verb[] {
  const step = stage.is === 'busy' ? stage.step : null;
  const isVictim = stage.is === 'busy' && stage.victim === seat;
  if (zone === 'tray') return ['keep', 'top', 'steal', 'recycle'];
  if (zone === 'draft') return ['take'];
  if (zone === 'hand' || (zone === 'supply' && seat === viewer))
    return step === 'lose' ? ['destroy'] : ['activate', 'build', 'play', 'pay', 'discard', 'sell'];
  if (zone === 'supply')
    return step === 'steal' ? ['steal'] : isVictim && step === 'sabotage' ? ['destroy'] : [];
  if (seat === viewer) return ['use'];
  return isVictim && step === 'wreck' ? [zone === 'vacant' ? 'destroy-vacant' : 'destroy'] : [];
}

/** The weightiest first, and a sale last. */
export function movesAt(spot: Spot, legal: Move[], stage: StageView, viewer: number | null): Move[] {
  const fits = ({ action }: Move, verb: Verb) =>
    action.verb === verb &&
    action.card === spot.id &&
    (verb !== 'steal' || spot.zone === 'tray' || action.seat === spot.seat);
  return verbsAt(spot, stage, viewer).flatMap((verb) => legal.filter((move) => fits(move, verb)));
}
