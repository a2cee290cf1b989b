import type { Action, Event, View } from '../../generated/astronauts';
import type { Legal, Table } from '../../lib/table.svelte';

export type AstronautsTable = Table<{ view: View; event: Event; action: Action }>;
export type Move = Legal<Action>;
