import type { Owner } from '../../generated/moon';
import { frontsOf } from './fronts';
import type { MoonTable } from './types';

/** What the player is looking at: which sheet, how closely, and which dialog. */
export class Viewpoint {
  /** The seat whose sheet lies on the table. */
  viewing: number;
  dialog = $state<'scores' | 'missions' | 'astra' | 'deck' | null>(null);
  /** Of the sheet, once that lies on the table. */
  zoom = $state.raw<{ showsAll: () => boolean; toggle: () => void }>();

  /** The sheet of The Battle that the player has turned to, until the turn ends. */
  #turnedTo = $state.raw<{ turn: number; front: number }>();
  #remark = $state.raw<{ moment: string; text: string; spot?: string }>();

  constructor(readonly table: MoonTable) {
    this.viewing = $state(table.body.seat ?? 0);
  }

  get fronts() {
    return frontsOf(this.table.view.fronts, this.viewing);
  }

  /** The sheet of The Battle that lies on the table: the one in play, unless the player has turned to the other. */
  get front() {
    const { fronts } = this;
    const wanted = this.#turnedTo?.turn === this.table.view.turn ? this.#turnedTo.front : undefined;
    return fronts.find(({ number }) => number === wanted) ?? fronts.find(({ own }) => own.active);
  }

  /** Whether the sheet on the table is the one that the player's moves go on. */
  get facingPlay(): boolean {
    return this.viewing === this.table.body.seat && (this.front?.own.active ?? true);
  }

  /** What was last tapped for its meaning. It lasts until the table changes. */
  get remark() {
    return this.#remark?.moment === this.#moment ? this.#remark : undefined;
  }

  nameOf = (owner: Owner): string => {
    if (owner === 'astra') return 'ASTRA';
    return owner === this.table.body.seat ? 'You' : this.table.name(owner);
  };

  /** Lays a seat's sheet on the table. A second tap goes back to the player's own, and from there to the scores. */
  tapPlayer(seat: number): void {
    const own = this.table.body.seat ?? seat;
    if (seat !== this.viewing) this.viewing = seat;
    else if (seat !== own) this.viewing = own;
    else this.dialog = 'scores';
    this.hush();
  }

  turnTo(front: number): void {
    this.#turnedTo = { front, turn: this.table.view.turn };
    this.hush();
  }

  backToPlay = (): void => {
    this.viewing = this.table.body.seat ?? 0;
    this.#turnedTo = undefined;
    this.hush();
  };

  say(text: string, spot?: string): void {
    this.table.tell(null);
    this.#remark = { moment: this.#moment, text, spot };
  }

  hush(): void {
    this.table.tell(null);
    this.#remark = undefined;
  }

  get #moment(): string {
    return `${this.table.body.step} ${this.table.advised?.move}`;
  }
}
