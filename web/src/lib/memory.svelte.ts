import type { Pace } from '../generated/api';
import type { Summary } from './my-games';

/** A value that this browser keeps. Where storage is blocked, it lasts for as long as the page. */
class Kept<T> {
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

export const playerName = new Kept('name', '');
export const botPace = new Kept<Pace>('pace', 'normal');
export const theme = new Kept<'light dark' | 'light' | 'dark'>('theme', 'light dark');
/** What has been introduced to this player, by name. */
export const introduced = new Kept<string[]>('introduced', []);
export const skipQuietTurns = new Kept('skip-quiet-turns', true);
export const turnSound = new Kept('turn-sound', true);
export const moveSounds = new Kept('move-sounds', false);
export const turnNotice = new Kept('turn-notice', false);
/** They cannot change any more, so the server need not be asked again. */
export const finishedGames = new Kept<Summary[]>('finished', []);

const seats = new Kept<HeldSeat[]>('seats', []);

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
