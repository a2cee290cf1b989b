// What differs from one adventure to the next, apart from the sheets. Each list starts at adventure 1.

import type { Component } from 'svelte';
import { loadSheet } from './sheets';

const RULES = Object.values(import.meta.glob<Component>('./rules/*.svelte', { import: 'default' }));

/** Downloads an adventure's sheet and its page of rules. */
export const loadAdventure = (adventure: number) =>
  Promise.all([loadSheet(adventure), RULES[adventure - 1]?.()]);

/** What each adventure adds to the rules that all share, in no more than a small phone has room for. */
export const NOVELTIES = [
  'An action only picks the floor. Full quarters earn rockets: cross off all 31 to launch and win.',
  'The whole route must rise, so cut it into zones with Energy. Robots make a station’s plants score.',
  'A number must fit its row and its column. Plants, tanks and antennas score only with Energy.',
  'Fill a column to pump its finds up to the factories, where they score. Robots and Energy upgrade those.',
  'Skyscrapers grow up and down from the surface, without gaps. Robots build the dome, or it costs you.',
  'Viruses take your empty spaces, and Robots shut them in. Energy multiplies a quarter’s numbers.',
  'You write only where you can reach, and Robots open airlocks. Only full modules and greenhouses score.',
  'Nothing has to rise. The number picks a planet on a sheet that you share, and the majority takes it.',
];
