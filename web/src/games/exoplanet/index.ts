import type { Box } from '../../parts/box';
import Cover from './Cover.svelte';

export default {
  id: 'exoplanet',
  name: 'Exoplanet Colony',
  makers: 'Juan Pablo Vargas Seguel',
  players: [1, 4],
  minutes: [30, 60],
  weight: 'Medium',
  blurb: 'Build a base together on one of six planets, before the air, water, food and power run out.',
  hue: 185,
  icon: 'dome',
  cover: Cover,
  order: 3,
  headline: ['planet', 'difficulty', 'crew'],
  passes: true,
  load: () => import('./Exoplanet.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
