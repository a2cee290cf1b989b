// How far up a game's ladder a person has come, and what to try next.

import type { GameInfo, NewTable } from '../generated/api';
import { capitalised } from '../lib/story';
import { choicesOf, shortName, variantOf } from '../parts/variants';
import type { Box, Ladder } from '../parts/box';
import { winsOf, type Counted } from './counted';

/** The ladder of a game that has none of its own, weakest first. */
const BOTS = ['novice', 'apprentice', 'skilled', 'expert'];

export interface Climb {
  rungs: { label: string; isBeaten: boolean }[];
  /** The highest that was beaten, in words. */
  highest: string | null;
  next: { words: string; table: NewTable } | null;
}

export function climbOf(box: Box, info: GameInfo, counted: Counted[]): Climb {
  const wins = winsOf(counted.filter(({ game }) => game === box.id));
  return box.ladder ? upLadder(box, box.ladder, info, wins) : upBots(box, wins);
}

function upLadder(box: Box, ladder: Ladder, info: GameInfo, games: Counted[]): Climb {
  const { option, title } = ladder;
  const wins = games.flatMap(({ options, seats }) => (ladder.counts(options, seats.length) ? [options] : []));
  const beaten = wins.map((options) => Number(options[option]));
  const highest = Math.max(0, ...beaten);
  const choices = choicesOf(info, option);
  const top = choices.find(({ value }) => value === highest);
  const options = ladder.next(highest, wins);
  return {
    rungs: choices.map(({ value }) => ({ label: String(value), isBeaten: beaten.includes(Number(value)) })),
    highest: top ? `${title} ${highest}, ${shortName(top)}` : null,
    next: options && {
      words: `${title} ${options[option]}: ${variantOf(box, [info], options)}`,
      table: { game: box.id, seats: ['human'], options },
    },
  };
}

function upBots(box: Box, wins: Counted[]): Climb {
  // A bot that shares the win is not beaten.
  const beaten = wins.flatMap(({ seats, winners }) => seats.filter((_, seat) => !winners.includes(seat)));
  const rungs = BOTS.map((name) => ({
    label: capitalised(name),
    isBeaten: beaten.some(({ bot }) => bot === name),
  }));
  const highest = rungs.findLastIndex(({ isBeaten }) => isBeaten);
  const rival = BOTS[highest + 1];
  const rivals = Math.max(box.players[0] - 1, 1);
  return {
    rungs,
    highest: highest < 0 ? null : `the ${BOTS[highest]} bot`,
    next: rival
      ? {
          words: `Beat the ${rival} bot`,
          table: { game: box.id, seats: ['human', ...Array<string>(rivals).fill(rival)] },
        }
      : null,
  };
}
