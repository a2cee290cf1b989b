import type { Box } from '../../parts/box';

export default {
  id: 'astronauts',
  name: '100 Astronauts',
  makers: 'RRW Studios',
  players: [2, 4],
  blurb: 'Draft supplies, raise two Space Bases and house a hundred before a rival shoots one down.',
  hue: 35,
  icon: 'astronaut',
  order: 3,
  skips: true,
  load: () => import('./Astronauts.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
