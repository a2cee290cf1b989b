import type { Pace } from '../generated/api';
import type { Summary } from './my-games';

/** A value that this browser keeps. Where storage is blocked, it lasts for as long as the page. */
class Stored<T> {
  #key: string;
  #value: T;

  constructor(key: string, initial: T) {
    this.#key = `tablenaut.${key}`;
    this.#value = $state.raw(this.#stored() ?? initial);
  }

  #stored(): T | null {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? 'null') as T | null;
    } catch {
      return null;
    }
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    try {
      localStorage.setItem(this.#key, JSON.stringify(value));
    } catch {
      // Kept in memory only.
    }
  }

  /** Reads storage again, since another tab may have written to it. */
  fresh(): T {
    return this.#stored() ?? this.#value;
  }
}

interface HeldSeat {
  table: string;
  token: string;
}

export const playerName = new Stored('name', '');
export const botPace = new Stored<Pace>('pace', 'normal');
export const theme = new Stored<'light dark' | 'light' | 'dark'>('theme', 'light dark');
/** What has been introduced to this player, by name. */
export const introduced = new Stored<string[]>('introduced', []);
/** The tables whose lesson this player has finished or left. */
export const leftLessons = new Stored<string[]>('left-lessons', []);
export const skipQuietTurns = new Stored('skip-quiet-turns', true);
export const turnSound = new Stored('turn-sound', true);
export const moveSounds = new Stored('move-sounds', false);
export const turnNotice = new Stored('turn-notice', false);
/** A finished game cannot change, so the home page need not fetch it again. */
export const finishedGames = new Stored<Summary[]>('finished', []);

const seats = new Stored<HeldSeat[]>('seats', []);

/** Newest first. */
export const heldSeats = (): HeldSeat[] => seats.fresh();

/** Oldest first. There are several where people share this device. */
export const tokensFor = (table: string): string[] =>
  heldSeats()
    .flatMap((seat) => (seat.table === table ? [seat.token] : []))
    .reverse();

export function holdSeat(table: string, token: string): void {
  seats.value = [{ table, token }, ...heldSeats()];
}

export function dropSeat(token: string): void {
  seats.value = heldSeats().filter((seat) => seat.token !== token);
}
