import type { Action, BookView, CampaignView, Chapter, Choice, View } from '../../../generated/moon';
import { listed, plain } from '../../../lib/story';
import type { Table } from '../../../lib/table.svelte';
import { contendersOf, type Contender, type ScoreItem } from '../../../parts/ScoreBars.svelte';
import { lookOf } from './looks';

export type Tab = 'Goal' | 'Map' | 'Story' | 'Standings';

/** A campaign as one viewer follows it, and the page of it that is open. */
export class Voyage {
  open = $state<'opening' | 'debrief' | 'ending' | Tab | null>(null);

  constructor(
    readonly table: Table<{ view: View; event: unknown; action: Action }>,
    readonly book: BookView,
  ) {}

  get view(): CampaignView {
    const { campaign } = this.table.view;
    if (!campaign) throw new Error('A table with a book has a campaign.');
    return campaign;
  }

  chapter(id = this.view.chapter): Chapter {
    const chapter = this.book.chapters.find((chapter) => chapter.id === id);
    if (!chapter) throw new Error(`The book has no chapter ${id}.`);
    return chapter;
  }

  choice(id: string | null): Choice | undefined {
    return this.book.chapters.flatMap(({ episode }) => episode?.choices ?? []).find((it) => it.id === id);
  }

  holdings(ids: string[]) {
    return ids.flatMap((id) => this.book.holdings[id] ?? []);
  }

  /** The Event card that changes this turn's cards. */
  get event() {
    const { event } = this.view;
    const card = event && this.book.holdings[event.id];
    return event && card ? { ...card, turnsLeft: event.turns_left } : null;
  }

  /** A goal such as "no System Error" holds from the start, when that is no news. */
  get isOnCourse(): boolean {
    return this.view.on_course && this.table.view.turn > 1;
  }

  /** The present chapter's entry, once its adventure is over. */
  get debriefing() {
    return this.view.logbook.find(({ chapter }) => chapter === this.view.chapter);
  }

  /** What the campaign waits for between two adventures, in words. */
  get awaited(): string {
    const { table, view } = this;
    const captain = view.captain === table.body.seat ? null : table.name(view.captain);
    if (this.debriefing?.choice === null)
      return captain
        ? `${captain} is captain, and chooses the way on.`
        : 'You are captain: choose the way on.';
    if (!table.mustAct) return `Waiting for ${plain(listed(table.view.waiting.map(table.name)))}.`;
    return captain && view.choices.length > 1 ? `Captain ${captain} has chosen.` : 'The adventure is over.';
  }

  /** The ids of the chapters so far, with the present one and the ending. */
  get path(): string[] {
    const { logbook, chapter, ending } = this.view;
    const before = logbook.map((entry) => entry.chapter).filter((id) => id !== chapter);
    return [...before, chapter, ...(ending && ending !== chapter ? [ending] : [])];
  }

  /** The seats, and in a solo game ASTRA, by their stars. */
  get contenders(): Contender[] {
    const astra = this.table.view.astra ? [{ name: 'ASTRA', bot: 'astra', wins: this.view.astra_wins }] : [];
    return [...contendersOf(this.table), ...astra].map((contender, n) => ({
      ...contender,
      score: this.view.logbook.reduce((sum, { stars }) => sum + (stars[n] ?? 0), 0),
    }));
  }

  get starItems(): ScoreItem[] {
    return this.view.logbook.map(({ chapter, stars }) => {
      const { name, colour } = lookOf(this.chapter(chapter).episode?.adventure);
      return { name, colour, points: stars };
    });
  }
}
