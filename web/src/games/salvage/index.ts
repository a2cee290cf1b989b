import type { Box } from '../../parts/box';

// A release build leaves a draft out, with all that its box would load.
export default import.meta.env.MODE === 'production'
  ? null
  : ({
      id: 'salvage',
      name: 'Salvage',
      players: [2, 4],
      blurb: 'Send out three ships, and haul in the most. This is the example for those who add a game.',
      hue: 220,
      icon: 'scoop',
      load: () => import('./Salvage.svelte'),
      lesson: () => import('./lesson.json'),
    } satisfies Box);
