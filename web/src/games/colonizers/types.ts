import type { Action, Event, View } from '../../generated/colonizers';
import type { Legal, Table } from '../../lib/table.svelte';

export type ColonizersTable = Table<{ view: View; event: Event; action: Action }>;
export type Move = Legal<Action>;
