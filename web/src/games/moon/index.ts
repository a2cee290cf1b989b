import type { Box } from '../../parts/box';

export default {
  id: 'moon',
  name: 'Welcome to the Moon',
  makers: 'Blue Cocker Games',
  players: [1, 6],
  blurb:
    'Flip cards and fill in your sheet in eight adventures or one long campaign, with friends or against ASTRA.',
  hue: 255,
  icon: 'moon',
  order: 2,
  headline: ['campaign', 'adventure'],
  moot: (key, { campaign }) => campaign !== 'off' && /^(adventure|mission_)/.test(key),
  solo: { rival: 'ASTRA', option: 'astra' },
  load: () => import('./Moon.svelte'),
  lesson: () => import('./lessons/1-launch.json'),
} satisfies Box;
