import type { Box } from '../../parts/box';
import Cover from './Cover.svelte';

export default {
  id: 'astronauts',
  name: '100 Astronauts',
  makers: 'RRW Studios',
  players: [2, 4],
  minutes: [20, 40],
  weight: 'Light',
  blurb: 'Draft supplies, raise two Space Bases and house a hundred before a rival shoots one down.',
  hue: 35,
  icon: 'astronaut',
  cover: Cover,
  order: 2,
  skips: true,
  load: () => import('./Astronauts.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
