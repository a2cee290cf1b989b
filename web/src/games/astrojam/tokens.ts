// A view says where the pieces stand, but not which is which. To be seen moving, each needs a lasting key.

import type { Piece, Standing } from '../../generated/astrojam';
import type { Point } from './chart';

export interface Token extends Standing {
  key: number;
}

const kindOf = (piece: Piece): string => (piece.is === 'astronaut' ? `team ${piece.seat}` : piece.is);

/** Gives each piece the key of the token that most likely became it. The result is in the order of the keys. */
export function follow(before: Token[], after: Standing[], at: (space: string) => Point): Token[] {
  let fresh = Math.max(0, ...before.map(({ key }) => key));
  const inOrder = (a: Standing, b: Standing) =>
    at(a.space).x - at(b.space).x || at(a.space).y - at(b.space).y;
  const tokens = [...new Set(after.map(({ piece }) => kindOf(piece)))].flatMap((kind) => {
    const was = before.filter(({ piece }) => kindOf(piece) === kind);
    const is = after.filter(({ piece }) => kindOf(piece) === kind);
    const stands = (among: Standing[], space: string) => among.some((other) => other.space === space);
    const changed = [...was, ...is].filter(({ space }) => !stands(was, space) || !stands(is, space));
    // When a line of crates slides a short way, some of its spaces hold a crate both before and after.
    const slid = (space: string) =>
      kind === 'crate' &&
      isBetween(
        at(space),
        changed.map(({ space }) => at(space)),
      );
    const moved = ({ space }: Standing) => stands(changed, space) || slid(space);
    const movers = was.filter(moved).sort(inOrder);
    const arrived = is.filter(moved).sort(inOrder);
    return [
      ...was.filter((token) => !moved(token)),
      ...arrived.map((standing, n) => ({ ...standing, key: movers[n]?.key ?? ++fresh })),
    ];
  });
  return tokens.sort((a, b) => a.key - b.key);
}

/** Whether some points lie in one row or column, with this one among or between them. */
function isBetween(point: Point, ends: Point[]): boolean {
  const within = (along: 'x' | 'y', across: 'x' | 'y') =>
    ends.every((end) => end[across] === point[across]) &&
    ends.some((end) => end[along] <= point[along]) &&
    ends.some((end) => end[along] >= point[along]);
  return within('x', 'y') || within('y', 'x');
}
