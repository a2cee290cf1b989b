<!-- What each room wants. Taps on one go to its item, its sign and its Condition in turn. -->
<script lang="ts">
  import type { Goal } from '../../generated/astrojam';
  import { legible } from '../../lib/colours';
  import Icon from '../../parts/Icon.svelte';
  import type { Camera } from './camera.svelte';
  import type { Controls } from './controls.svelte';
  import Glyph from './Glyph.svelte';
  import type { Look } from './pack';

  let { controls, camera }: { controls: Controls; camera: Camera } = $props();

  const { table, pack, focus } = $derived(controls);
  let stop = 0;

  function tour(goal: Goal, about: string): void {
    const places = [...new Set(controls.placesOf(goal))];
    stop = controls.notes.pinned === goal.destination ? stop + 1 : 0;
    const place = places[stop];
    controls.note({ pinned: place && goal.destination, about: place && about });
    if (place) camera.show(place, places);
    else camera.shown = undefined;
  }
</script>

{#snippet destination(room: Look)}
  <svg class="pad" viewBox="-47 -47 94 94" aria-hidden="true">
    <rect x="-47" y="-47" width="94" height="94" rx="16" fill={room.colour} />
    <g transform="scale(1.3)"><Glyph look={{ ...room, colour: '#140d22' }} /></g>
  </svg>
  <span style:color={legible(room.colour)}>{room.name}</span>
{/snippet}

<ul class="objectives" aria-label="Objectives">
  {#each table.view.objectives as { goal, visited } (goal.destination)}
    {const item = $derived(pack.item(goal.task))}
    {const room = $derived(pack.board(goal.destination))}
    {const isStale = $derived(controls.isStale(goal))}
    {const about = $derived(pack.aboutGoal(goal, visited, isStale))}
    <li>
      <button
        class={{ focus: goal.destination === focus?.destination }}
        style:--colour={room.colour}
        title={about}
        aria-label={about}
        data-repeats
        onclick={() => tour(goal, about)}
      >
        <svg class="item" viewBox="-40 -42 80 84" aria-hidden="true"><Glyph look={item} token /></svg>
        <b class="clipped">{item.name}</b>
        <span class="place beside"><span class="to quiet">to</span> {@render destination(room)}</span>
        {#if goal.condition}
          <span class={['condition beside', { visited }]}>
            <span class="bonus beside">
              {#if visited}<Icon name="check" size="1em" />{/if}+{pack.content.numbers.condition_points}
            </span>
            {#if !visited}<span class="quiet">via</span>{/if}
            {@render destination(pack.board(goal.condition))}
          </span>
        {/if}
      </button>
    </li>
  {:else}
    <li class="quiet centred">No objective is left.</li>
  {/each}
</ul>

<style>
  .objectives {
    display: grid;
    grid-area: objectives;
    grid-auto-columns: minmax(104px, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  button {
    display: grid;
    grid-template: 'item name' 1fr 'item place' 1fr 'condition condition' auto / 28px minmax(0, 1fr);
    gap: 0 3px;
    align-items: center;
    width: 100%;
    height: 44px;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--colour) 60%, var(--line));
    border-radius: 8px;
    font-size: 11.5px;
    font-weight: 500;
    line-height: 1.13;
    text-align: left;
    white-space: nowrap;
    background: color-mix(in srgb, var(--colour) 12%, var(--panel));
    outline-offset: -3px;
  }
  .focus {
    border-color: var(--ink);
    outline: 1px solid var(--ink);
    outline-offset: -2px;
  }
  .focus:focus-visible {
    outline: 3px solid var(--focus);
  }
  .item {
    grid-area: item;
    justify-self: end;
    height: 26px;
  }
  b {
    grid-area: name;
    align-self: end;
    font-size: 1.08em;
  }
  .place,
  .condition {
    gap: 0.25em;
  }
  .place {
    grid-area: place;
  }
  .pad {
    flex: none;
    width: 1em;
  }
  .condition {
    grid-area: condition;
    padding: 0.5px 0 1px 5px;
    background: var(--panel);
  }
  .bonus {
    color: var(--accent);
    font-weight: 750;
  }
  .visited .bonus {
    padding: 0 5px 0 3px;
    border-radius: 6px;
    color: var(--on-bright);
    background: var(--accent);
  }
  :global([data-shape='wide']) {
    .objectives {
      grid-auto-flow: row;
      gap: 4px;
    }
    button {
      grid-template-columns: 46px minmax(0, 1fr);
      gap: 0 8px;
      height: clamp(52px, 14cqh, 84px);
      font-size: clamp(13px, 3.2cqh, 16px);
    }
    .item {
      height: 2.6em;
    }
    .place {
      align-self: start;
    }
    .condition {
      padding: 0.12em 10px;
    }
  }
</style>
