// The moments that get a flourish.

import type { FinalResult, Mark, Owner } from '../../generated/moon';
import type { IconName } from '../../parts/icons';
import { GLOWS } from './colours';
import type { MoonEvent } from './types';

interface Moment {
  icon: IconName;
  words: string;
  colour?: string;
}

/** The first that a turn's marks fit is shown. */
const MARKED: [at: RegExp, what: Mark['what'], moment: Moment][] = [
  [/^virus\.(?!grey)/, 'circle', { icon: 'germ', words: 'A virus wakes', colour: '#c4e86b' }],
  [/\.(high|bonus|x2)$/, 'circle', { icon: 'crown', words: 'First there!' }],
  [/\.flag$/, 'insignia', { icon: 'flag', words: 'Planet won' }],
  [/^quarter\.\d+$/, 'tick', { icon: 'shield', words: 'Quarter evacuated', colour: GLOWS.plant }],
  [/^antenna\.f6\./, 'circle', { icon: 'radar', words: 'Observatory reached', colour: GLOWS.water }],
  [/^pump\./, 'circle', { icon: 'pump', words: 'Column pumped', colour: GLOWS.water }],
];

export const hasLaunched = ({ endings }: FinalResult): boolean =>
  endings.some((ending) => ending.endsWith('launch'));

/** Who has lifted off, in words, and the seat of the winning ship. ASTRA has none to show. */
export function liftoffOf({ winners, endings }: FinalResult, nameOf: (owner: Owner) => string) {
  const seat = endings.includes('launch') ? winners[0] : undefined;
  const names = seat === undefined ? [nameOf('astra')] : winners.map(nameOf);
  return { seat, words: `${names.join(' and ')} lifted off!` };
}

/** Only the viewer's own turns have any. */
export function momentOf(event: MoonEvent, viewer: number | null): Moment | undefined {
  if (event.is !== 'marked' || event.seat !== viewer) return undefined;
  if (event.claimed.length > 0) return { icon: 'star', words: `Mission ${event.claimed.join(' and ')} met` };
  const own = event.marks.filter(({ by = viewer }) => by === viewer);
  return MARKED.find(([pattern, ink]) => own.some(({ at, what }) => pattern.test(at) && what === ink))?.[2];
}
