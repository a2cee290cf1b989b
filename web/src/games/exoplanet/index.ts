import { counted } from '../../lib/story';
import type { Box } from '../../parts/box';
import Cover from './Cover.svelte';
import { LADDER } from './ladder';

export default {
  id: 'exoplanet',
  name: 'Exoplanet Colony',
  makers: 'Juan Pablo Vargas Seguel',
  players: [1, 4],
  minutes: [45, 60],
  weight: 'Medium',
  blurb: 'Build a base together on one of six planets, before the air, water, food and power run out.',
  hue: 185,
  icon: 'dome',
  cover: Cover,
  order: 3,
  headline: ['planet', 'difficulty', 'crew'],
  cooperative: true,
  variant: ({ difficulty }, name) => name('planet') + (difficulty === 'normal' ? '' : ` on ${difficulty}`),
  // A win scores the Events that were left, and a loss minus the production that was missing.
  score: ({ won, score }) =>
    won ? `${counted(score, 'Event')} to spare` : `${counted(Math.abs(score), 'step')} from a win`,
  ladder: LADDER,
  daily: {
    goal: 'Your base is losing air, water, food and power. Build Modules: you win once all four productions are 0 or more.',
  },
  passes: true,
  load: () => import('./Exoplanet.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
