import type { Action, Event, View } from '../../generated/astrojam';
import type { Legal, Table } from '../../lib/table.svelte';

export type JamTable = Table<{ view: View; event: Event; action: Action }>;
export type Move<Is extends Action['is'] = Action['is']> = Legal<Extract<Action, { is: Is }>>;
export type Deed = Move<'deed'>;
