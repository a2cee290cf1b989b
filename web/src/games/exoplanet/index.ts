import type { Box } from '../../parts/box';

export default {
  id: 'exoplanet',
  name: 'Exoplanet Colony',
  makers: 'Juan Pablo Vargas Seguel',
  players: [1, 4],
  blurb: 'Build a base together on one of six planets, before the air, water, food and power run out.',
  hue: 185,
  icon: 'dome',
  order: 4,
  headline: ['planet', 'difficulty', 'crew'],
  passes: true,
  load: () => import('./Exoplanet.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
