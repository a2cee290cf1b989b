<!-- The cells of one row, and the picture and flavour text of its card. -->
<script lang="ts">
  import type { ColumnGuide, Fault, PackGuide, TableGuide } from '../generated/api';
  import type { Pack } from './api';
  import { bench } from './bench.svelte';
  import CellField from './CellField.svelte';
  import { cellOf, lookRow, withCell, withIdOfName, withLook, withLookMoved } from './rows';

  interface Props {
    guide: PackGuide;
    table: TableGuide;
    row: number;
    pack: Pack;
    faults: Fault[];
  }

  let { guide, table, row, pack, faults }: Props = $props();

  const cell = (column: string) => cellOf(pack, table.name, row, column);
  const card = $derived(cell('id'));
  const look = $derived(lookRow(pack, card));
  const lookColumns = $derived(
    table.has_looks ? guide.tables.find(({ name }) => name === 'looks')?.columns.slice(1) : [],
  );
  const faultAt = (name: string, row: number, column: string) =>
    faults.find((it) => it.table === name && it.row === row + 1 && it.column === column)?.message;

  /** One with a cost, if there is any, since that is the hardest part to guess. */
  const example = $derived.by(() => {
    const own = guide.effects.filter(
      ([part, , , tables]) => part === 'example' && tables?.split(', ').includes(table.name),
    );
    return (own.find(([, words]) => words?.includes(':')) ?? own[0])?.[1];
  });
  /** The id of a card that was added here follows its name, until the designer types one. */
  const idFollows = $derived(bench.work?.place?.isNew === true && card !== '');

  /** The value of a row of `numbers` has a meaning and a range of its own. */
  function described(column: ColumnGuide): ColumnGuide {
    if (column.name === 'effect' && example) return { ...column, holds: `such as “${example}”` };
    const number = column.name === 'value' && table.numbers.find(({ name }) => name === cell('name'));
    return number ? { ...number, name: column.name } : column;
  }

  function edit(column: string, text: string): void {
    const changed = withCell(pack, table.name, row, column, text);
    if (column === 'id') bench.amend({ place: { table: table.name, row } });
    if (column === 'name' && idFollows) return bench.edit(withIdOfName(changed, table.name, row));
    bench.edit(column === 'id' && table.has_looks ? withLookMoved(changed, card, text) : changed);
  }

  const dress = (id: string, column: string) => (text: string) =>
    bench.edit(withLook(pack, id, column === 'picture' ? 'picture' : 'flavour', text));
</script>

<div class="cells tiles">
  {#each table.columns as column (column.name)}
    <CellField
      column={described(column)}
      value={cell(column.name)}
      fault={faultAt(table.name, row, column.name)}
      onedit={(text) => edit(column.name, text)}
    />
  {/each}
  {#each lookColumns ?? [] as column (column.name)}
    <CellField
      {column}
      value={cellOf(pack, 'looks', look, column.name)}
      fault={faultAt('looks', look, column.name)}
      onedit={dress(card, column.name)}
    />
  {/each}
</div>

<style>
  .cells {
    --least: min(100%, 210px);
    gap: 12px;
  }
</style>
