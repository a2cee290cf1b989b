import type { View } from '../../src/generated/colonizers';
import type { Scene } from './scene';

export default [
  {
    name: 'Colonizers with five',
    table: { game: 'colonizers', seats: ['human', ...Array(4).fill('novice')] },
    isLate: ({ view }) => (view as View).round >= 9,
  },
] satisfies Scene[];
