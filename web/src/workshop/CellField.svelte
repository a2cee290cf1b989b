<!-- One cell of a pack, with what it may hold and what is wrong with it. -->
<script lang="ts">
  import type { ColumnGuide } from '../generated/api';
  import { Attempt } from '../lib/attempt.svelte';
  import { capitalised } from '../lib/story';
  import Alert from '../parts/Alert.svelte';
  import FileDrop from '../parts/FileDrop.svelte';
  import { toPictureCell } from './api';

  interface Props {
    column: ColumnGuide;
    value: string;
    fault?: string;
    onedit: (text: string) => void;
  }

  let { column, value, fault, onedit }: Props = $props();

  const id = $props.id();
  const attempt = new Attempt();
  const { name, help, holds, choices, bounds } = $derived(column);
  const isLong = $derived(['effect', 'flavour'].includes(name) || holds.includes('1000'));
  const hint = $derived(
    `${capitalised(help)}${choices || name === 'id' ? '' : `: ${holds}`}`.replaceAll('`', ''),
  );
  const shared = $derived({ id, 'aria-invalid': fault !== undefined, 'aria-describedby': `${id}-help` });

  type Field = { currentTarget: HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement };
  const take = ({ currentTarget }: Field) => onedit(currentTarget.value.replaceAll('\n', ' '));

  function choose([file]: File[]): void {
    // The designer may have gone on to another card by the time that it is ready.
    const intoThisCard = onedit;
    if (file) void attempt.run(async () => intoThisCard(await toPictureCell(file)));
  }
</script>

<div class={['field', { long: isLong || name === 'picture' }]}>
  {#if name === 'picture'}
    <FileDrop accept="image/png,image/jpeg,image/webp" onfiles={choose}>
      <b>
        {attempt.busy ? 'Fitting it to the card…' : value ? 'Choose another picture' : 'Choose a picture'}
      </b>
      <span class="quiet small-print">Its middle is shown, 3 wide by 2 high</span>
    </FileDrop>
    {#if value}<button class="button" onclick={() => onedit('')}>Remove the picture</button>{/if}
    <Alert message={attempt.failure ?? fault ?? null} />
  {:else}
    <label for={id}>{capitalised(name)}</label>
    {#if choices}
      <select {...shared} {value} onchange={take}>
        {#each new Set([...choices, value]) as choice (choice)}<option>{choice}</option>{/each}
      </select>
    {:else if isLong}
      <textarea {...shared} rows="4" {value} oninput={take}></textarea>
    {:else}
      <!-- Half an id could be another card's, so it counts once it is whole. -->
      <input
        {...shared}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        inputmode={bounds && bounds[0] >= 0 ? 'numeric' : undefined}
        {value}
        oninput={name === 'id' ? undefined : take}
        onchange={name === 'id' ? take : undefined}
      />
    {/if}
    <span id="{id}-help" class={['small-print breakable', fault ? 'alarm' : 'quiet']} aria-live="polite">
      {fault ?? hint}
    </span>
    {#if fault && name === 'effect'}<span class="small-print breakable quiet">{hint}</span>{/if}
  {/if}
</div>

<style>
  .field {
    --least-height: 64px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .long {
    grid-column: 1 / -1;
  }
  textarea {
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: 10px;
    color: inherit;
    font: inherit;
    background: var(--space);
    resize: vertical;
  }
  .field [aria-invalid='true'] {
    border-color: var(--alarm);
  }
</style>
