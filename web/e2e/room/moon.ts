import type { View } from '../../src/generated/moon';
import type { Scene } from './scene';

export default [
  {
    name: 'The Launch with six',
    table: { game: 'moon', seats: ['human', ...Array(5).fill('novice')] },
    isLate: ({ view }) => (view as View).turn >= 16,
  },
] satisfies Scene[];
