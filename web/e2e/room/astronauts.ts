import type { View } from '../../src/generated/astronauts';
import type { Scene } from './scene';

export default [
  {
    name: '100 Astronauts with four',
    table: { game: 'astronauts', seats: ['human', ...Array(3).fill('novice')] },
    isLate: ({ view }) => (view as View).round >= 8,
  },
] satisfies Scene[];
