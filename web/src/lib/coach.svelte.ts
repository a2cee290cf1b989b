import type { SuggestedMove, Suggestion } from '../generated/api';

const RANKS = ['Best', 'Second', 'Third'];

/** A suggestion, and what its tab is called. */
interface Advice extends Suggestion {
  title: string;
}

/** The advice on a table. One line is pencilled in, and only one of its moves is lit. */
export class Coach {
  lines = $state.raw<Advice[]>([]);
  asking = $state(false);

  #chosen = $state(0);
  /** How many moves of the chosen line have been made. */
  #made = $state(0);
  /** How many more the player has looked ahead. */
  #ahead = $state(0);
  /** Counts the player's moves, to tell when advice has come too late. */
  #followed = 0;

  get chosen(): Advice | undefined {
    return this.lines[this.#chosen];
  }

  get hasBegun(): boolean {
    return this.#made > 0;
  }

  /** The moves of the chosen line that are still to be made. */
  get rest(): SuggestedMove[] {
    return this.chosen?.moves.slice(this.#made) ?? [];
  }

  /** The place in the chosen line of the move that the table shows, from 0. */
  get place(): number {
    return this.#made + this.#ahead;
  }

  get shown(): SuggestedMove | undefined {
    return this.rest[this.#ahead];
  }

  /** The moves that the player has stepped past without making them. */
  get skipped(): SuggestedMove[] {
    return this.rest.slice(0, this.#ahead);
  }

  canStep(by: number): boolean {
    return this.rest[this.#ahead + by] !== undefined;
  }

  /** Shows a later or an earlier move of the chosen line, and plays nothing. */
  step(by: number): void {
    if (this.canStep(by)) this.#ahead += by;
  }

  /** Resolves to how many lines it shows, or to null if the player has moved on without waiting for them. */
  async ask(suggest: () => Promise<Suggestion[]>): Promise<number | null> {
    const followed = this.#followed;
    this.asking = true;
    const suggestions = await suggest().finally(() => (this.asking = false));
    if (followed !== this.#followed) return null;
    this.show(suggestions.map((line, n) => ({ ...line, title: RANKS[n] ?? 'Another' })));
    return suggestions.length;
  }

  /** Switches to another line, at the same place in it if it is that long. */
  choose(line: number): void {
    this.#chosen = line;
    this.#ahead = Math.max(0, Math.min(this.#ahead, this.rest.length - 1));
  }

  /** Steps past the moves that all lines share. */
  stepToFork(): void {
    const isShared = () => this.lines.every(({ moves }) => moves[this.place]?.move === this.shown?.move);
    while (isShared() && this.canStep(1)) this.step(1);
  }

  show(lines: Advice[]): void {
    this.lines = lines;
    this.#chosen = 0;
    this.#made = 0;
    this.#ahead = 0;
  }

  dismiss = (): void => this.show([]);

  /** Takes note of the player's own move, or with `null` of an undo. */
  follow(move: string | null): void {
    this.#followed++;
    const [next, after] = this.rest;
    if (next?.move !== move || !after) return this.dismiss();
    this.#made++;
    this.#ahead = Math.max(0, this.#ahead - 1);
  }
}

function percent(chance: number, briefly: boolean): string {
  if (chance > 0.995) return briefly ? '>99%' : 'over 99%';
  if (chance < 0.005) return briefly ? '<1%' : 'under 1%';
  return `${Math.round(100 * chance)}%`;
}

/** The prospects after a line, such as "41% to win, 2.5 points worse", or briefly "41%, −2.5 pts". */
export function estimate({ chance, points_lost }: Suggestion, briefly = false): string {
  const lost = points_lost ?? 0;
  if (Math.abs(lost) < 0.05) return `${percent(chance, briefly)} to win`;
  const points = Math.abs(lost).toFixed(1);
  return briefly
    ? `${percent(chance, briefly)}, ${lost > 0 ? '−' : '+'}${points} pts`
    : `${percent(chance, briefly)} to win, ${points} points ${lost > 0 ? 'worse' : 'better'}`;
}
