import type { Marks } from '../../parts/Card.svelte';
import type { IconName } from '../../parts/icons';

export interface CardMarks extends Marks {
  /** It is in the Mission that is being put together. A stamp would hide the signs that the next card must suit. */
  added?: boolean;
}

export interface TargetMarks extends Marks {
  /** The sign of the Event that is about to hit it. */
  struck?: IconName;
}
