// What the designer is working on. It outlives the workshop's page, so that Back and a reload return to it.

import { tick } from 'svelte';
import type { Fault, PackCheck } from '../generated/api';
import type { Answer, Pack, Questions } from './api';
import { withoutLooks } from './rows';

export interface Work {
  /** Of the uploaded file, or of the game. */
  name: string;
  /** While it is being edited: the last version that had no fault. */
  checked: PackCheck;
  use: string;
  /** Once it has been edited here. */
  edits?: Edits;
  /** Each with the number of edits that the pack had then. */
  answers?: Partial<Record<keyof Questions, Answer & { edit: number }>>;
  /** The row that the editor shows. */
  place?: Place;
}

export interface Place {
  table: string;
  /** The header is 0. */
  row: number;
  /** It has just been added, and has no id of the designer's own yet. */
  isNew?: boolean;
}

interface Edits {
  /** The pack before them, without its pictures. */
  opened: Pack;
  /** As it has been typed. */
  draft: Pack;
  count: number;
  /** How many have been checked, and how many downloaded. */
  checked: number;
  saved: number;
  faults: Fault[];
}

const KEY = 'tablenaut.workshop';

/** Each tab has its own, so that two packs can be compared. */
function stored(): Work | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Work | null;
  } catch {
    return null;
  }
}

class Bench {
  #work = $state.raw(stored());

  get work(): Work | null {
    return this.#work;
  }

  set work(work: Work | null) {
    this.#work = work;
    try {
      // First, so that an older pack does not come back if this one is too large to store.
      sessionStorage.removeItem(KEY);
      sessionStorage.setItem(KEY, JSON.stringify(work));
    } catch {
      // Kept in memory only.
    }
  }

  amend(change: Partial<Work>): void {
    if (this.#work) this.work = { ...this.#work, ...change };
  }

  edit(draft: Pack): void {
    if (this.#work?.checked.is !== 'sound') return;
    const first = {
      opened: withoutLooks(this.#work.checked.pack),
      count: 0,
      checked: 0,
      saved: 0,
      faults: [],
    };
    const before = this.#work.edits ?? first;
    this.amend({ edits: { ...before, draft, count: before.count + 1 } });
  }

  /** Takes the verdict on the draft after so many edits. */
  judge(count: number, verdict: PackCheck): void {
    const { edits, checked } = this.#work ?? {};
    if (!edits || !checked || edits.count !== count) return;
    this.amend({
      edits: { ...edits, checked: count, faults: verdict.is === 'faulty' ? verdict.faults : [] },
      checked: verdict.is === 'sound' ? { ...verdict, unread: checked.unread } : checked,
    });
  }

  get hasUnsavedEdits(): boolean {
    const edits = this.#work?.edits;
    return edits !== undefined && edits.saved < edits.count;
  }

  /** Puts another pack on the bench, unless its owner would rather keep the edits to this one. */
  async replace(load: () => Promise<Omit<Work, 'use'>>, use = this.#work?.use ?? 'report'): Promise<void> {
    if (this.hasUnsavedEdits && !confirm('Your edits are not downloaded yet. Give them up?')) return;
    const next = await load();
    this.work = null;
    await tick();
    this.work = { ...next, use };
  }
}

export const bench = new Bench();
