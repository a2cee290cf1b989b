import { counted } from '../../lib/story';
import type { Box } from '../../parts/box';
import Cover from './Cover.svelte';
import lengths from './lengths.json';

/** The mean turns among novices, from two players up. Which things may be traded makes no difference. */
const LENGTHS: Record<string, number[] | undefined> = lengths;

export default {
  id: 'colonizers',
  name: 'Colonizers',
  makers: 'Warpspawn Games',
  players: [2, 5],
  minutes: [40, 75],
  weight: 'Light',
  blurb: 'Fit out Missions, race them to far planets, and guard your Colonies from rivals with sharp elbows.',
  hue: 290,
  icon: 'rocket',
  cover: Cover,
  order: 4,
  variant: ({ colonies }) => counted(Number(colonies), 'Colony', 'Colonies'),
  score: ({ score }) => `${score} VP`,
  turns({ colonies, draw, trading, rounds }, players) {
    const key = `colonies=${colonies} draw=${draw} trading=${trading === 'off' ? 'off' : 'all'}`;
    const mean = LENGTHS[key]?.[players - 2];
    return mean && Math.min(mean, Number(rounds) * players);
  },
  suggestion: ({ colonies }, players) =>
    players === 2 && colonies === 10
      ? {
          reason: 'For two players, we suggest the short game.',
          label: 'Play to 6 Colonies',
          options: { colonies: 6 },
        }
      : undefined,
  skips: true,
  passes: true,
  load: () => import('./Colonizers.svelte'),
  lesson: () => import('./lesson.json'),
} satisfies Box;
