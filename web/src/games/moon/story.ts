// The log's sentences.

import type { FinalResult } from '../../generated/moon';
import { verdictOf } from '../../lib/result';
import { counted, listed, say, type Line, type Word } from '../../lib/story';
import type { Voice } from '../../lib/voice';
import { combinationWord } from './actions';
import type { Voyage } from './campaign/voyage.svelte';
import { conquests, deeds, isSetback } from './deeds';
import { sabotageOf } from './sabotage';
import type { MoonEvent } from './types';

/** The events since the present chapter opened. A campaign's ending is its last event, and opens none. */
export const thisAdventure = (events: MoonEvent[]): MoonEvent[] =>
  events.slice(
    Math.max(
      0,
      events.slice(0, -1).findLastIndex(({ is }) => is === 'chapter'),
    ),
  );

const ENDINGS: Record<FinalResult['endings'][number], string> = {
  errors: 'a sheet has run out of System Error boxes',
  missions: 'all three missions are accomplished',
  full: 'a sheet is full',
  launch: 'a rocket has launched',
  'astra-launch': 'ASTRA has launched',
  deck: 'the pile has run out for the second time',
};

export const endingOf = ({ endings }: FinalResult): Word[] =>
  say`The adventure is over: ${listed(endings.map((ending) => ENDINGS[ending]))}.`;

export const winnersOf = (
  { winners, astra_wins }: Pick<FinalResult, 'winners' | 'astra_wins'>,
  voice: Voice,
): Word[] => verdictOf(winners, voice, astra_wins ? 'ASTRA' : undefined);

/** What a line needs to know beyond its own event. `events` are the adventure's. */
interface Setting {
  solo?: boolean;
  voyage?: Voyage | null;
  events?: MoonEvent[];
}

/** Who sabotaged a player, what the player did, what the rival across the sheet gained, and which viruses woke. */
function sentencesOf(
  event: Extract<MoonEvent, { is: 'marked' }>,
  { viewer, Who, whom }: Voice,
  { solo, events = [event] }: Setting,
): Word[][] {
  const { seat, took, claimed } = event;
  const { culprits, errors, own: marks } = sabotageOf(event, events);
  const sentences: Word[][] = [];
  if (errors > 0) {
    const named = listed(culprits.map((culprit, n) => (n === 0 ? Who : whom)(culprit)));
    const by = culprits.length > 0 ? named : [solo ? 'ASTRA' : 'A rival'];
    sentences.push(say`${by} sabotaged ${whom(seat)}: ${counted(errors, 'System Error')}.`);
  }

  const done = [...conquests(marks, seat), ...deeds(marks, took?.number)];
  if (claimed.length > 0)
    done.push(say`accomplished mission${claimed.length > 1 ? 's' : ''} ${listed(claimed)}`);
  const taking = took ? say`took ${combinationWord(took)}${done.length > 0 ? ': ' : ''}` : [];
  if (took || done.length > 0) sentences.push(say`${Who(seat)} ${taking}${listed(done)}.`);

  const rival = marks.find(({ by }) => by !== undefined && by !== seat)?.by;
  if (rival !== undefined) {
    // ASTRA moves before the player. A neighbour only gains what the player's move decides.
    const gains = listed(conquests(marks, rival));
    if (rival === 'astra') sentences.unshift(say`ASTRA ${gains}.`);
    else sentences.push(say`${Who(rival)} ${gains}.`);
  }

  const woken = marks.flatMap(({ at }) => /^virus\.([a-z]+)/.exec(at)?.[1] ?? []);
  // A virus wakes on every sheet at once, so one line tells of it.
  if (woken.length > 0 && seat === (viewer ?? 0))
    sentences.push(say`The ${listed(woken)} virus${woken.length > 1 ? 'es' : ''} woke.`);
  return sentences;
}

/** Null for an event that the log leaves out. */
export function lineOf(event: MoonEvent, voice: Voice, setting: Setting = {}): Line | null {
  const { solo, voyage } = setting;
  const { viewer, Who } = voice;
  switch (event.is) {
    case 'turn': {
      const offered = solo ? [] : say` · ${listed(event.offered.map(combinationWord))}`;
      return {
        heading: true,
        words: say`Turn ${event.turn}${event.reshuffled ? ', after a shuffle' : ''}${offered}`,
      };
    }
    case 'effect': {
      const flip = event.flips ? `, and mission ${event.letter} is down to its lower reward` : '';
      return { words: say`ASTRA’s Effect card ${event.letter} turned up${flip}.`, flagged: viewer !== null };
    }
    case 'marked': {
      const words = sentencesOf(event, voice, setting).flatMap((sentence, n) =>
        n === 0 ? sentence : [' ', ...sentence],
      );
      return words.length === 0
        ? null
        : { words, flagged: event.seat === viewer && event.marks.some(isSetback) };
    }
    case 'gave':
      return { words: say`${Who(0)} gave ${combinationWord(event.card)} to ASTRA.` };
    case 'refused':
      return { words: say`${Who(0)} spent a Solo bonus to keep ${combinationWord(event.card)} from ASTRA.` };
    case 'over':
      return {
        words: say`${endingOf(event.result)}${voyage ? [] : say` ${winnersOf(event.result, voice)}.`}`,
      };
    case 'chapter':
      return { words: [`“${voyage?.chapter(event.chapter).title}” begins.`] };
    case 'turned-up': {
      const card = voyage?.book.holdings[event.event];
      return { words: [`${card?.name}: ${card?.rule} ${card?.story}`], flagged: viewer !== null };
    }
    case 'closed':
      return { words: [`The chapter’s goal was ${event.entry.success ? 'met' : 'missed'}.`] };
    case 'chose':
      return {
        words: say`${Who(event.seat)} gave the order: “${voyage?.choice(event.choice)?.text ?? ''}.”`,
      };
    case 'ready':
    case 'undid':
      return null;
  }
}
