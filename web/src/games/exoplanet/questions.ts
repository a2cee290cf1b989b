// The move that a refused tap most likely meant, for the server to say which rule it breaks.

import type { Controls } from './controls.svelte';
import type { Spot } from './spots';

const isChoosingAction = ({ selection }: Controls): boolean => selection.offered({ is: 'end' }).length > 0;

function afterCard(controls: Controls, spot: Spot): string | null {
  const { first, acting } = controls;
  if (first?.is !== 'card' || controls.confirming) return null;
  if (spot.is === 'space') return `deploy ${first.card} ${spot.side}`;
  if (first.member !== acting || !isChoosingAction(controls)) return null;
  if (spot.is === 'gauge') return `generate ${spot.resource} ${first.card}`;
  return spot.is === 'member' && spot.member !== acting ? `give ${first.card} ${spot.member}` : null;
}

function byItself(controls: Controls, spot: Spot): string | null {
  const { acting, pack } = controls;
  const { choice, crew } = controls.table.view;
  switch (spot.is) {
    case 'member':
      return spot.member === acting ? 'ability' : null;
    case 'issue':
      return spot.member === acting ? `recover ${spot.card}` : null;
    case 'module':
      if (choice?.is === 'place') return `place ${spot.site}`;
      return spot.site === crew[acting]?.at ? null : `move ${spot.site}`;
    case 'card': {
      const { card, member } = spot;
      if (controls.isPlayable(spot) || controls.usesOf(card).length > 0) return null;
      if (member !== acting) return isChoosingAction(controls) ? `take ${card} ${member}` : null;
      if (choice) return `discard ${card}`;
      return pack.card(card).face.is === 'module' ? `deploy ${card} north` : `use ${card}`;
    }
    default:
      return null;
  }
}

export const questionOf = (controls: Controls, spot: Spot, chosen: Spot[]): string | null =>
  chosen.length > 0 ? afterCard(controls, spot) : byItself(controls, spot);
