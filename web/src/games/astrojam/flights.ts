// Which events send cards across the table.

import type { Event } from '../../generated/astrojam';
import { flyCards, handAnchor } from '../../lib/motion';
import type { Undid } from '../../lib/story';

export function showFlights(event: Event | Undid, viewer: number | null): void {
  if (event.is === 'drew') flyCards('deck', handAnchor(event.seat, viewer), event.count);
  if ('card' in event) flyCards(handAnchor(event.seat, viewer), 'discards');
}
