// The server words a card for any table. These put in what is so at this one.

import type { Controls } from './controls.svelte';

/** Names the rival whom a sentence calls "the colony to your right". */
export function withNeighbour({ table }: Controls, sentence: string): string {
  const { seat } = table.body;
  if (seat === null) return sentence;
  const { length } = table.view.players;
  const name = table.name((seat + length - 1) % length);
  return sentence.replaceAll('the colony to your right', () => `${name}’s colony`);
}

/** For a card that depends on the top of the scrapyard, what lies there. */
export function scrapyardNote({ table, pack }: Controls, id: string): string | undefined {
  if (pack.card(id).power.effect !== 'demolish') return undefined;
  const { scrapyard, last_scrapped } = table.view;
  return scrapyard.length > 0 && last_scrapped
    ? `On top now: ${pack.name(last_scrapped)}.`
    : 'The scrapyard is empty.';
}

/** For a Populate, what it takes to activate it now. */
export function housingNote({ table, pack }: Controls, id: string): string | undefined {
  const { view, body } = table;
  if (id !== pack.populate.id || body.seat === null || view.stage.is !== 'free') return undefined;
  const bases = view.players[body.seat]?.bases ?? [];
  if (bases.some(({ populated }) => !populated)) return 'That is free, and not your action.';
  return bases.length > 0 ? 'Each Base holds one, so build another first.' : 'Build a Base first.';
}
