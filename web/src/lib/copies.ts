// The server names kinds of card. On the screen each copy is a thing of its own, with a place that it keeps.

export interface Copy {
  id: string;
  key: string;
}

export function copiesOf(ids: string[]): Copy[] {
  return ids.map((id, n) => ({ id, key: `${id}#${ids.slice(0, n).filter((other) => other === id).length}` }));
}
