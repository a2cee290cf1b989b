import type { Cue } from '../generated/api';
import { leftLessons } from './memory.svelte';

/** One paragraph of a lesson's note. */
export interface Page extends Pick<Cue, 'number' | 'of'> {
  text: string;
  /** "a", "b" and so on, where the note has several. */
  letter: string;
}

/** The notes of a table's lesson. Each stays until the player has turned it over, or played what it asks for. */
export class Guide {
  /** The first is on screen. */
  #unread = $state.raw<Page[]>([]);
  #heard = 0;
  #isAnswered = false;

  constructor(readonly table: string) {}

  get page(): Page | undefined {
    return this.hasLeft ? undefined : this.#unread[0];
  }

  /** More is to be read before the next move. */
  get isReading(): boolean {
    return !this.hasLeft && this.#unread.length > 1;
  }

  get isAtFarewell(): boolean {
    return !this.isReading && this.page !== undefined && this.page.number === this.page.of;
  }

  get hasLeft(): boolean {
    return leftLessons.value.includes(this.table);
  }

  hear(cue: Cue | null): void {
    if (cue === null) {
      // Play goes on after the farewell, whether or not it has been read.
      this.#unread = this.#unread.filter(({ number, of }) => number === of);
      this.#heard = 0;
    } else if (cue.number !== this.#heard) {
      const { number, of } = cue;
      const earlier = this.#unread.filter((page) => !this.#isAnswered && page.number < number);
      const texts = cue.note.split('\n\n');
      const letterOf = (n: number) => (texts.length > 1 ? (10 + n).toString(36) : '');
      this.#unread = [...earlier, ...texts.map((text, n) => ({ text, number, of, letter: letterOf(n) }))];
      this.#heard = number;
      this.#isAnswered = false;
    }
  }

  /** The player has made a move under the note on screen. */
  answer(): void {
    this.#isAnswered = true;
  }

  turnOver = (): void => {
    this.#unread = this.#unread.slice(1);
  };

  leave = (): void => {
    leftLessons.value = [...leftLessons.fresh(), this.table];
  };
}
