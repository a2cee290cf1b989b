// Which events send cards across the table.

import type { Event } from '../../generated/exoplanet';
import { flyCards } from '../../lib/motion';
import type { Undid } from '../../lib/story';

export function showFlights(event: Event | Undid): void {
  switch (event.is) {
    case 'drew':
      return flyCards('deck', `hand-${event.member}`);
    case 'transferred':
      return flyCards(`hand-${event.from}`, `hand-${event.to}`);
    case 'discarded':
    case 'generated':
    case 'used':
      return flyCards(`hand-${event.member}`, 'discards');
    case 'salvaged':
      return flyCards('discards', `hand-${event.member}`);
    case 'reshuffled':
      return flyCards('discards', 'deck', 5);
  }
}
