import type { Word } from './story';

/** Puts seats into words for one viewer. */
export class Voice {
  constructor(
    readonly viewer: number | null,
    private readonly name: (seat: number) => string,
  ) {}

  isViewer = (seat: number | null): boolean => seat !== null && seat === this.viewer;

  #call =
    (own: string, ending = '') =>
    (seat: number): Word => ({
      seat,
      text: seat === this.viewer ? own : this.name(seat) + ending,
    });

  /** With a capital, for the start of a sentence. */
  Who = this.#call('You');
  Whose = this.#call('Your', '’s');
  whom = this.#call('you');
  whose = this.#call('your', '’s');
}
