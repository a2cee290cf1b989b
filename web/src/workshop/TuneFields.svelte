<!-- The numbers that a search may turn, and its goals. -->
<script lang="ts" module>
  export interface Freed {
    table: string;
    path: string;
    low: string;
    high: string;
  }

  export interface Goal {
    measure: string;
    /** Empty for all cards. */
    card: string;
    relation: string;
    value: string;
  }

  const MEASURES: Record<string, { label: string; unit: string }> = {
    turns: { label: 'Length of a game', unit: 'turns' },
    wins: { label: 'Wins of seat 0, or of the crew', unit: '%' },
    seats: { label: 'Wins of each seat and place', unit: '%' },
    score: { label: 'Mean score', unit: 'points' },
    effect: { label: 'A card’s effect on winning', unit: '%' },
    used: { label: 'How often a card is used', unit: '%' },
    comebacks: { label: 'Games that the halfway leader loses', unit: '%' },
    unfinished: { label: 'Games stopped by the round cap', unit: '%' },
  };
  const RELATIONS = { '=': 'about', '<=': 'at most', '>=': 'at least' };

  const isOfCards = (measure: string) => measure === 'effect' || measure === 'used';

  /** As `--goal` takes it. */
  export function goalText({ measure, card, relation, value }: Goal): string {
    const subject = card && isOfCards(measure) ? `${measure}/${card}` : measure;
    return `${subject}${relation}${value.replace('%', '').replace(',', '.')}${MEASURES[measure]?.unit === '%' ? '%' : ''}`;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { PackGuide } from '../generated/api';
  import { capitalised } from '../lib/story';
  import Menu from '../parts/Menu.svelte';
  import type { Pack } from './api';
  import { bench } from './bench.svelte';
  import { dialsOf } from './dials';
  import { titleOf } from './rows';

  let {
    guide,
    pack,
    freed = $bindable(),
    goals = $bindable(),
  }: { guide: PackGuide; pack: Pack; freed: Freed[]; goals: Goal[] } = $props();

  const dials = $derived(new Map(guide.tables.map((table) => [table.name, dialsOf(pack, table)])));
  const tables = $derived([...dials].filter(([, own]) => own.length > 0).map(([name]) => name));
  const cards = $derived(
    guide.tables
      .filter(({ has_looks }) => has_looks)
      .flatMap(({ name }) =>
        (pack[name] ?? []).map(([id = ''], row): [string, string] => [id, titleOf(pack, name, row)]).slice(1),
      )
      .sort(([, one], [, other]) => one.localeCompare(other)),
  );

  function free(wanted: string, path?: string): Freed {
    const table = tables.includes(wanted) ? wanted : (tables.at(-1) ?? '');
    const dial = dials.get(table)?.find((dial) => dial.path === path) ?? dials.get(table)?.[0];
    return { table, path: dial?.path ?? '', low: `${dial?.range[0]}`, high: `${dial?.range[1]}` };
  }

  /** The row that was edited last is most likely the one to tune. */
  const edited = $derived.by(() => {
    const { table = 'numbers', row = 0 } = bench.work?.place ?? {};
    const id = pack[table]?.[row]?.[0] ?? '';
    return {
      table,
      id,
      path: dials.get(table)?.find(({ path }) => path.startsWith(`${table}/${id}/`))?.path,
    };
  });
  const editedCard = $derived(cards.some(([id]) => id === edited.id) ? edited.id : '');

  const addNumber = () => freed.push(free(edited.table, edited.path));
  const addGoal = () => goals.push({ measure: 'turns', card: editedCard, relation: '<=', value: '' });

  untrack(() => {
    if (freed.length === 0) addNumber();
    if (goals.length === 0) addGoal();
  });
</script>

{#each freed as one, n (one)}
  <fieldset class="tiles">
    <legend>A number that may change</legend>
    <Menu
      label="Table"
      choices={tables.map((name) => [name, capitalised(name)])}
      bind:value={() => one.table, (table) => Object.assign(one, free(table))}
    />
    <Menu
      label="Number"
      choices={dials.get(one.table)?.map(({ path, label }) => [path, label]) ?? []}
      bind:value={() => one.path, (path) => Object.assign(one, free(one.table, path))}
    />
    <label class="field">Lowest <input type="text" required bind:value={one.low} /></label>
    <label class="field">Highest <input type="text" required bind:value={one.high} /></label>
    {#if freed.length > 1}<button type="button" class="button" onclick={() => freed.splice(n, 1)}>
        Remove
      </button>{/if}
  </fieldset>
{/each}
{#each goals as goal, n (goal)}
  <fieldset class="tiles">
    <legend>A goal</legend>
    <Menu
      label="Measure"
      choices={Object.entries(MEASURES).map(([key, { label }]) => [key, label])}
      bind:value={goal.measure}
    />
    {#if isOfCards(goal.measure)}<Menu
        label="Card"
        choices={[['', 'Each card'], ...new Map(cards)]}
        bind:value={goal.card}
      />{/if}
    <Menu label="Should be" choices={Object.entries(RELATIONS)} bind:value={goal.relation} />
    <label class="field">
      Value, in {MEASURES[goal.measure]?.unit} <input type="text" required bind:value={goal.value} />
    </label>
    {#if goals.length > 1}<button type="button" class="button" onclick={() => goals.splice(n, 1)}>
        Remove
      </button>{/if}
  </fieldset>
{/each}
<div class="row">
  <button type="button" class="button" onclick={addNumber}>Another number</button>
  <button type="button" class="button" onclick={addGoal}>Another goal</button>
</div>

<style>
  fieldset {
    --least: min(100%, 230px);
    gap: 10px;
    align-items: end;
    min-width: 0;
    margin: 0;
    padding: 8px 10px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
  }
  fieldset :global(.field) {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
