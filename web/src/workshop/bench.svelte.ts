// What the designer is working on. It outlives the workshop's page, so that Back and a reload return to it.

import type { PackCheck } from '../generated/api';
import type { Report } from './api';

interface Work {
  /** Of the uploaded file. */
  name: string;
  checked: PackCheck;
  use: string;
  report?: Report;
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
}

export const bench = new Bench();
