// The log's sentences, and the trails that the latest turn leaves on the board.

import type { Event, Goal, Piece } from '../../generated/astrojam';
import { gameOver } from '../../lib/result';
import { counted, listed, say, type Line, type Undid, type Word } from '../../lib/story';
import type { Table } from '../../lib/table.svelte';
import { Voice as SeatVoice } from '../../lib/voice';
import type { Pack } from './pack';

/** Puts seats and pieces into words for one viewer. */
export class Voice extends SeatVoice {
  constructor(
    readonly pack: Pack,
    { body, name }: Table,
  ) {
    super(body.seat, name);
  }

  /** As the object of a sentence about `actor`, whose own astronauts need no owner. */
  piece(piece: Piece, actor?: number): Word[] {
    if (piece.is !== 'astronaut') return [`a ${piece.is}`];
    return piece.seat === actor ? ['an astronaut'] : say`${this.whose(piece.seat)} astronaut`;
  }

  /** "in the Lab", "to the Hub" or "onto the Lab sign". */
  way(from: string, to: string): Word[] {
    const { board, mark } = this.pack.space(to);
    const name = this.pack.boardWord(board.id);
    if (mark === 'destination') return say`onto the ${name} sign`;
    return board === this.pack.space(from).board ? say`in the ${name}` : say`to the ${name}`;
  }

  laden = (item: string | null): Word[] => (item === null ? [] : say` with the ${this.pack.itemWord(item)}`);

  wish({ destination, task, condition }: Goal): Word[] {
    const { boardWord, itemWord } = this.pack;
    const bonus = condition === null ? [] : say` Condition: the ${boardWord(condition)}.`;
    return say`The ${boardWord(destination)} wants the ${itemWord(task)}.${bonus}`;
  }
}

export function lineOf(event: Event | Undid, voice: Voice): Line {
  const isOwn = (piece: Piece | null) => piece?.is === 'astronaut' && piece.seat === voice.viewer;
  const troubled =
    (event.is === 'moved' && isOwn(event.piece)) ||
    (event.is === 'swapped' && event.pieces.some(isOwn)) ||
    (event.is === 'stole' && isOwn(event.under)) ||
    (event.is === 'sent' && event.out.owner === voice.viewer);
  return {
    words: wordsOf(event, voice),
    heading: event.is === 'turn',
    flagged: troubled && event.seat !== voice.viewer,
  };
}

function wordsOf(event: Event | Undid, voice: Voice): Word[] {
  const { Who, whose, laden } = voice;
  const { itemWord, boardWord, cardWord } = voice.pack;
  switch (event.is) {
    case 'began':
      return say`${Who(event.first)} will go first.`;
    case 'joined':
      return say`${Who(event.seat)} joined the ${boardWord(event.board)} to the station.`;
    case 'rebuilt':
      return say`No other board would fit, so the station was rebuilt to a set plan.`;
    case 'placed': {
      const board = boardWord(voice.pack.space(event.space).board.id);
      return say`${Who(event.seat)} placed ${voice.piece(event.piece, event.seat)} in the ${board}.`;
    }
    case 'wanted':
      return voice.wish(event.objective);
    case 'turn':
      return say`Round ${event.round}: ${whose(event.seat)} turn`;
    case 'moved': {
      const piece = voice.piece(event.piece, event.seat);
      return say`${Who(event.seat)} moved ${piece}${laden(event.item)} ${voice.way(event.from, event.to)}.`;
    }
    case 'slid':
      return say`${Who(event.seat)} pushed ${counted(event.crates, 'crate')} ${voice.way(event.from, event.to)}.`;
    case 'threw':
      return say`${Who(event.seat)} threw the ${itemWord(event.item)} to ${voice.piece(event.catcher, event.seat)}.`;
    case 'swapped':
      return say`${Who(event.seat)} swapped ${listed(event.pieces.map((piece) => voice.piece(piece, event.seat)))}.`;
    case 'stole': {
      const from = event.under ? say` from under ${voice.piece(event.under, event.seat)}` : [];
      return say`${Who(event.seat)} stole the ${itemWord(event.item)}${from}.`;
    }
    case 'sent': {
      const { seat, out, back } = event;
      const pawn = voice.piece({ is: 'astronaut', seat: out.owner }, seat);
      const relieved = back ? say`, and ${whose(back.owner)} astronaut came in${laden(back.item)}` : [];
      return say`${Who(seat)} sent ${pawn} outside${laden(out.item)}${relieved}.`;
    }
    case 'delivered': {
      const { task, destination, condition } = event.objective;
      const bonus = condition && `, ${event.met ? 'with' : 'without'} the Condition`;
      const points = counted(event.points, 'point');
      return say`${Who(event.seat)} scored ${points}: the ${itemWord(task)} reached the ${boardWord(destination)}${bonus || []}.`;
    }
    case 'last-round':
      return say`This is the last round.`;
    case 'ended':
      return say`${Who(event.seat)} ended the turn by discarding ${cardWord(event.card)}.`;
    case 'discarded':
      return say`${Who(event.seat)} discarded ${cardWord(event.card)} at the hand limit.`;
    case 'drew': {
      const named = event.cards.length > 0 && event.count <= 4;
      const cards = named ? listed(event.cards.map(cardWord)) : counted(event.count, 'card');
      return say`${Who(event.seat)} drew ${cards}${event.compensation ? ' in compensation' : ''}.`;
    }
    case 'reshuffled':
      return say`The discards were shuffled into a new deck.`;
    case 'over':
      return gameOver(event.winners, voice);
    case 'undid':
      return say`${Who(event.seat)} took that back.`;
  }
}

/** The spaces on which an event happened, with the one where it ended first. */
export function placesIn(event: Event | Undid): string[] {
  if ('to' in event) return [event.to, event.from];
  if ('from' in event) return [event.from];
  return 'space' in event ? [event.space] : [];
}

interface Trail {
  seat: number;
  from: string;
  to: string;
  thrown: boolean;
}

/** The cards that stand from the latest turn in which any was played. A shift leads nowhere. */
export function trailsOf(events: (Event | Undid)[]): Trail[] {
  const trails: Trail[] = [];
  let undone = 0;
  for (const event of events.toReversed()) {
    if (event.is === 'turn' && trails.length > 0) break;
    if (event.is === 'undid') undone++;
    if (!('from' in event)) continue;
    const to = 'to' in event ? event.to : event.from;
    if (undone > 0) undone--;
    else trails.unshift({ seat: event.seat, from: event.from, to, thrown: event.is === 'threw' });
  }
  return trails.filter(({ from, to }) => from !== to);
}
