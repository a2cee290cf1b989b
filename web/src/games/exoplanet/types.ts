import type { Action, Event, View } from '../../generated/exoplanet';
import type { Legal, Table } from '../../lib/table.svelte';

export type ExoplanetTable = Table<{ view: View; event: Event; action: Action }>;
export type Move = Legal<Action>;
