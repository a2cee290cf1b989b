import type { Box } from '../../parts/box';
import Cover from './Cover.svelte';

export default {
  id: 'astrojam',
  name: 'AstroJam',
  makers: 'Michał Kołos and Wojciech Rządek (Trefl)',
  players: [2, 4],
  minutes: [30, 45],
  weight: 'Medium',
  blurb: 'Throw, swap and shove through a crowded station, and deliver the goods before a rival does.',
  hue: 330,
  icon: 'bot',
  cover: Cover,
  order: 5,
  load: () => import('./AstroJam.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
