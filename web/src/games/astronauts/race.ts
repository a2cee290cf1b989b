// How each colony got where it is, from the log.

import type { Event } from '../../generated/astronauts';
import type { Undid } from '../../lib/story';

/** The filling of a Base. */
interface Landing {
  population: number;
  round: number;
  /** The round in which the Base was destroyed. */
  lost?: number;
}

interface Run {
  landings: Landing[];
  drafted: number;
  /** After the deal. */
  drawn: number;
}

export function runOf(events: (Event | Undid)[], seat: number, population: number): Run {
  const standing = new Map<number, Landing>();
  const fallen: Landing[] = [];
  let round = 0;
  let drafted = 0;
  let drawn = 0;
  for (const event of events) {
    if (event.is === 'turn') round = event.round;
    else if (event.is === 'took' && event.seat === seat) drafted++;
    else if (event.is === 'drew' && event.seat === seat && round > 0) drawn += event.count;
    else if (event.is === 'activated' && event.seat === seat)
      standing.set(event.population, { population: event.population, round });
    else if (event.is === 'wrecked' && event.victim === seat && event.astronauts > 0) {
      const last = standing.get(Math.max(...standing.keys()));
      if (!last) continue;
      standing.delete(last.population);
      fallen.push({ ...last, lost: round });
    }
  }
  const kept = [...standing.values()].filter((landing) => landing.population <= population);
  return { landings: [...fallen, ...kept].sort((a, b) => a.round - b.round), drafted, drawn };
}
