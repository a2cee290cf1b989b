// Which events get a flourish.

import type { Event } from '../../generated/astronauts';
import type { Undid } from '../../lib/story';
import { flourish } from '../../parts/Flourish.svelte';
import { TYPE_COLOURS } from './colours';
import type { Pack } from './pack';

export function showMoment(event: Event | Undid, pack: Pack): void {
  if (event.is === 'built' && pack.isBase(event.card)) {
    const anchor = `buildings-${event.seat}`;
    flourish({ icon: 'dome', words: 'Base built', colour: TYPE_COLOURS.blueprint, anchor });
  } else if (event.is === 'activated') {
    const anchor = `buildings-${event.seat}`;
    const words = `${event.population} astronauts`;
    flourish({ icon: 'astronaut', words, colour: TYPE_COLOURS.populate, anchor });
  } else if (event.is === 'wrecked') {
    const anchor = `buildings-${event.victim}`;
    const words = pack.isBase(event.card) ? 'Base shot down' : 'Direct hit';
    flourish({ icon: 'burst', words, colour: TYPE_COLOURS.action, anchor });
  }
}
