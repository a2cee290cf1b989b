import type { TableBody } from '../generated/api';
import { tableApi } from './api';
import { holdSeat, playerName } from './memory.svelte';

/** The name of a player who gives none: the first of these that is free at the table. */
const RANKS = ['Captain', 'Pilot', 'Navigator', 'Engineer', 'Medic', 'Scout'];

export const spareName = (table?: TableBody): string =>
  RANKS.find((rank) => !table?.seats.some((seat) => seat.name === rank)) ?? 'Crew';

/** Takes a table's first free seat, and keeps its token in this browser. */
export async function sitDown(table: TableBody): Promise<void> {
  const { token } = await tableApi(table.id, null).sit(playerName.value.trim() || spareName(table));
  holdSeat(table.id, token);
}
