import type { View } from '../../src/generated/astrojam';
import type { Scene } from './scene';

export default [
  {
    name: 'AstroJam with four',
    table: { game: 'astrojam', seats: ['human', ...Array(3).fill('novice')] },
    isLate: ({ view }) => (view as View).round >= 2,
  },
] satisfies Scene[];
