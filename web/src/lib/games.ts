import { boxOf, type Box, type GameTable } from '../games/shelf';

/** Fetches the code of a game's table. */
export async function unpack(game: string): Promise<{ box: Box; Game: GameTable }> {
  const box = boxOf(game);
  if (!box) throw new Error('This game cannot be played in the browser.');
  return { box, Game: (await box.load()).default as GameTable };
}
