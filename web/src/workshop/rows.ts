// Changing the rows of a pack. Each function gives a new pack. Row 0 of a table is its header.

import type { Pack } from './api';

const LOOKS = 'looks';

export const columnsOf = (pack: Pack, table: string): string[] => pack[table]?.[0] ?? [];

export const cellOf = (pack: Pack, table: string, row: number, column: string): string =>
  pack[table]?.[row]?.[columnsOf(pack, table).indexOf(column)] ?? '';

/** The lab has no use for pictures, which are most of a pack's size. */
export const withoutLooks = (pack: Pack): Pack =>
  pack[LOOKS] ? { ...pack, [LOOKS]: pack[LOOKS].slice(0, 1) } : pack;

export const withLooksOf = (pack: Pack, other: Pack): Pack =>
  other[LOOKS] ? { ...pack, [LOOKS]: other[LOOKS] } : pack;

export function titleOf(pack: Pack, table: string, row: number): string {
  const cells = pack[table]?.[row] ?? [];
  const [key, second] = columnsOf(pack, table);
  const name = key === 'name' ? '' : cellOf(pack, table, row, 'name');
  if (key === 'id' || key === 'name' || second === 'picture') return (name || cells[0]) ?? '';
  return cells
    .slice(0, second === 'source' ? 1 : 2)
    .join(' ')
    .slice(0, 40);
}

export function withCell(pack: Pack, table: string, row: number, column: string, text: string): Pack {
  const [rows = [], place] = [pack[table], columnsOf(pack, table).indexOf(column)];
  return { ...pack, [table]: rows.with(row, rows[row]?.with(place, text) ?? []) };
}

/** `wanted`, or that with a number if some row has it already. */
function freeId(pack: Pack, wanted: string): string {
  const taken = new Set(Object.values(pack).flatMap((rows) => rows.map(([first]) => first)));
  let id = wanted;
  for (let number = 2; taken.has(id); number++) id = `${wanted}-${number}`;
  return id;
}

/** With a last row that copies another, under an id of its own. Row 0 gives an empty one. */
export function withCopy(pack: Pack, table: string, row: number): Pack {
  const copied = (column: string): string => {
    const cell = row === 0 ? '' : cellOf(pack, table, row, column);
    if (column === 'source') return 'ours';
    return column === 'id' ? freeId(pack, cell || 'new') : cell;
  };
  return { ...pack, [table]: [...(pack[table] ?? []), columnsOf(pack, table).map(copied)] };
}

/** Gives a row the id that its name suggests, unless another row refers to the present one. */
export function withIdOfName(pack: Pack, table: string, row: number): Pack {
  const id = cellOf(pack, table, row, 'id');
  const words = cellOf(pack, table, row, 'name')
    .normalize('NFD')
    .toLowerCase()
    .match(/[a-z0-9\p{M}]+/gu);
  const wanted = words?.join('-').replace(/\p{M}/gu, '').slice(0, 24);
  const others = withoutLooks(withoutRow(pack, table, row));
  const isNamed = Object.values(others).some((rows) => rows.slice(1).some((cells) => cells.includes(id)));
  if (!wanted || !/^[a-z].*[^-]$/.test(wanted) || isNamed) return pack;
  const next = freeId(others, wanted);
  return withLookMoved(withCell(pack, table, row, 'id', next), id, next);
}

export const withoutRow = (pack: Pack, table: string, row: number): Pack => ({
  ...pack,
  [table]: pack[table]?.toSpliced(row, 1) ?? [],
});

/** The row of a card in the table `looks`, or −1. */
export const lookRow = (pack: Pack, card: string): number =>
  pack[LOOKS]?.findIndex(([id], row) => row > 0 && id === card) ?? -1;

/** Its row comes and goes with its cells. */
export function withLook(pack: Pack, card: string, column: 'picture' | 'flavour', text: string): Pack {
  const isNew = lookRow(pack, card) < 0;
  const row = isNew ? (pack[LOOKS]?.length ?? 0) : lookRow(pack, card);
  const roomy = isNew ? withCell(withCopy(pack, LOOKS, 0), LOOKS, row, 'card', card) : pack;
  const changed = withCell(roomy, LOOKS, row, column, text);
  const isEmpty = !cellOf(changed, LOOKS, row, 'picture') && !cellOf(changed, LOOKS, row, 'flavour');
  return isEmpty ? withoutRow(changed, LOOKS, row) : changed;
}

/** A card's look follows it to a new id, or goes with it. */
export function withLookMoved(pack: Pack, from: string, to: string | null): Pack {
  const row = lookRow(pack, from);
  if (row < 0) return pack;
  return to === null ? withoutRow(pack, LOOKS, row) : withCell(pack, LOOKS, row, 'card', to);
}
