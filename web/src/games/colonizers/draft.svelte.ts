// An offer that is being put together. Nothing reaches the server until it is sent.

import type { StackView, Terms } from '../../generated/colonizers';
import { counted } from '../../lib/story';
import type { Controls } from './controls.svelte';
import { isEmpty, movesOf } from './offer';
import type { Reading } from './spots';

export class Draft {
  to: number;
  /** The keys of cards in the hand. */
  giving = $state.raw<string[]>([]);
  /** The Planets of Missions and Colonies, on either side. */
  stacks = $state.raw<string[]>([]);
  ask: string[];
  askAny: string[];
  /** The thing that was tapped last. */
  reading = $state.raw<Reading>();

  constructor(
    readonly controls: Controls,
    asking: Terms,
    to: number | undefined,
  ) {
    this.to = $state(to ?? this.rivals[0] ?? 0);
    this.ask = $state.raw(asking.ask);
    this.askAny = $state.raw(asking.ask_any);
  }

  get me(): number {
    return this.controls.table.body.seat ?? 0;
  }

  get rivals(): number[] {
    return [...this.controls.table.view.players.keys()].filter((seat) => seat !== this.me);
  }

  get terms(): Terms {
    const picked = (seat: number) =>
      this.stacksOf(seat).flatMap(({ planet }) => (this.stacks.includes(planet) ? [planet] : []));
    return {
      give: this.controls.hand.filter(({ key }) => this.giving.includes(key)).map(({ id }) => id),
      give_stacks: picked(this.me),
      ask: this.ask,
      ask_any: this.askAny,
      ask_stacks: picked(this.to),
    };
  }

  /** Why no such offer can be made now. */
  get obstacle(): string | null {
    const { table, selection } = this.controls;
    const { players, stage } = table.view;
    const { to } = this;
    const held = players[to]?.hand_size ?? 0;
    if (stage.is !== 'trade') return 'The Trade Phase is over.';
    if (selection.offered({ verb: 'offer' }).length === 0) return 'You cannot make an offer just now.';
    if (stage.offers.some((offer) => offer.from === to || offer.to === to))
      return `${table.name(to)} is busy with another offer.`;
    const isTooMuch = this.ask.length + this.askAny.length > held;
    return isTooMuch ? `${table.name(to)} holds only ${counted(held, 'card')}.` : null;
  }

  /** A lesson lets only its own offer be sent. */
  get canBeSent(): boolean {
    const { cue } = this.controls.table;
    const strays = !!cue?.moves.length && cue.moves.join() !== movesOf(this.to, this.terms).join();
    return this.obstacle === null && !isEmpty(this.terms) && !strays;
  }

  /** Whether a lesson's offer has this move. */
  isCued = (move: string): boolean => this.controls.table.cue?.moves.includes(move) ?? false;

  /** Those of a seat's Missions and Colonies that can be traded. */
  stacksOf(seat: number): StackView[] {
    const { pack, table } = this.controls;
    return pack.content.trade_stacks ? (table.view.players[seat]?.stacks ?? []) : [];
  }

  send = (): void => {
    void this.controls.selection.play({ moves: movesOf(this.to, this.terms) });
    this.controls.closeTrade(true);
  };
}
