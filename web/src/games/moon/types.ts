import type { Action, Event, View } from '../../generated/moon';
import type { Legal, Table } from '../../lib/table.svelte';

export type MoonTable = Table<{ view: View; event: Event; action: Action }>;
export type MoonEvent = MoonTable['events'][number];
export type Move<Is extends Action['is']> = Legal<Extract<Action, { is: Is }>>;
