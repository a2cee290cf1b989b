import type { Box } from '../../parts/box';

export default {
  id: 'colonizers',
  name: 'Colonizers',
  makers: 'Warpspawn Games',
  players: [2, 5],
  blurb: 'Fit out Missions, race them to far planets, and guard your Colonies from rivals with sharp elbows.',
  hue: 290,
  icon: 'rocket',
  order: 1,
  skips: true,
  passes: true,
  load: () => import('./Colonizers.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
