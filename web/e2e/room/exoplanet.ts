import type { View } from '../../src/generated/exoplanet';
import type { Scene } from './scene';

export default [
  {
    name: 'Exoplanet Colony with four',
    table: { game: 'exoplanet', seats: ['human', ...Array(3).fill('novice')] },
    isLate: ({ view }) => (view as View).turn >= 8,
  },
] satisfies Scene[];
