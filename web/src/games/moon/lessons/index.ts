import type { NewTable } from '../../../generated/api';

/** A guided opening for each adventure, from the first on. */
export const LESSONS: { name: string; load: () => Promise<{ default: NewTable }> }[] = [
  { name: 'The Launch', load: () => import('./1-launch.json') },
];
