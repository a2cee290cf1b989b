import type { NewTable } from '../../../generated/api';

/** A guided opening for each adventure, from the first on. */
export const LESSONS: { name: string; load: () => Promise<{ default: NewTable }> }[] = [
  { name: 'The Launch', load: () => import('./1-launch.json') },
  { name: 'The Journey', load: () => import('./2-journey.json') },
  { name: 'The Colony', load: () => import('./3-colony.json') },
  { name: 'The Mine', load: () => import('./4-mine.json') },
  { name: 'The Dome', load: () => import('./5-dome.json') },
  { name: 'The Virus', load: () => import('./6-virus.json') },
  { name: 'The Escape', load: () => import('./7-escape.json') },
  { name: 'The Battle', load: () => import('./8-battle.json') },
];
