// Which events send cards across the table, and which earn a flourish.

import type { Event } from '../../generated/colonizers';
import { flyCards, handAnchor } from '../../lib/motion';
import type { Undid } from '../../lib/story';
import { flourish } from '../../parts/Flourish.svelte';
import { COLOURS } from './colours';

export function showFlights(event: Event | Undid, viewer: number | null): void {
  const hand = (seat: number) => handAnchor(seat, viewer);
  switch (event.is) {
    case 'drew':
      return flyCards('deck', hand(event.seat), event.count);
    case 'discarded':
      return flyCards(hand(event.seat), 'discards', event.cards.length);
    case 'sabotaged':
      return flyCards(hand(event.victim), 'discards', event.cards.length);
    case 'played':
    case 'negated':
      return flyCards(hand(event.seat), 'spotlight');
    case 'stole':
      return flyCards(hand(event.victim), hand(event.seat), event.count);
    case 'traded':
      flyCards(hand(event.from), hand(event.to), event.gave.count);
      return flyCards(hand(event.to), hand(event.from), event.got.count);
    case 'settled':
      return flourish({
        icon: 'dome',
        words: `Colony! +${event.points} VP`,
        anchor: `world-${event.planet}`,
      });
    case 'launched':
      flourish({
        icon: 'rocket',
        words: 'Lift-off!',
        colour: COLOURS.protection,
        anchor: `stacks-${event.seat}`,
      });
      return flyCards(hand(event.seat), `stacks-${event.seat}`, event.cards.length);
    case 'recalled':
      return flyCards(`stacks-${event.victim}`, hand(event.victim), 5);
    case 'destroyed':
      return flyCards(`stacks-${event.victim}`, 'discards', 3);
    case 'reshuffled':
      return flyCards('discards', 'deck', 5);
  }
}
