import type { IconName } from '../../../parts/icons';
import { LESSONS } from '../lessons';

const LOOKS: { hue: number; icon: IconName }[] = [
  { hue: 22, icon: 'rocket' },
  { hue: 215, icon: 'route' },
  { hue: 48, icon: 'building' },
  { hue: 345, icon: 'pick' },
  { hue: 185, icon: 'dome' },
  { hue: 115, icon: 'germ' },
  { hue: 265, icon: 'comet' },
  { hue: 310, icon: 'flag' },
];

/** The name, the colour and the icon of an adventure, or without one, of an ending. */
export function lookOf(adventure = 0) {
  const { hue, icon } = LOOKS[adventure - 1] ?? { hue: 42, icon: 'star' as const };
  return { name: LESSONS[adventure - 1]?.name ?? 'The end', hue, colour: `hsl(${hue} 75% 66%)`, icon };
}
