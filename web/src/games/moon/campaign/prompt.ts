import { listed, plain } from '../../../lib/story';
import type { Voyage } from './voyage.svelte';

/** What the campaign waits for between two adventures. */
export function awaiting({ table, view, debriefing }: Voyage): string {
  const captain = view.captain === table.body.seat ? null : table.name(view.captain);
  if (debriefing?.choice === null) {
    return captain ? `${captain} is captain, and chooses the way on.` : 'You are captain: choose the way on.';
  }
  if (!table.mustAct) return `Waiting for ${plain(listed(table.view.waiting.map(table.name)))}.`;
  return captain && view.choices.length > 1 ? `Captain ${captain} has chosen.` : 'The adventure is over.';
}
