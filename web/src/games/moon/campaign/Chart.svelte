<!-- The map of the campaign. Chapters that were not reached keep their titles to themselves. -->
<script lang="ts">
  import { shape } from '../../../lib/shape';
  import Icon from '../../../parts/Icon.svelte';
  import { chartOf, type Stop } from './chart';
  import { lookOf } from './looks';
  import type { Voyage } from './voyage.svelte';

  let { voyage }: { voyage: Voyage } = $props();

  const { path, view } = $derived(voyage);
  const { stages, stops, legs } = $derived(chartOf(voyage.book.chapters, path));
  const titles = $derived(path.map((id) => voyage.chapter(id).title));
  const runsDown = $derived(shape.current === 'tall');

  const successOf = (id?: string) => view.logbook.find(({ chapter }) => chapter === id)?.success;
  const pointOf = (along: number, across: number) => (runsDown ? [across, along] : [along, across]);

  function curveOf(from: Stop, to: Stop): string {
    const between = (from.along + to.along) / 2;
    const bend = [pointOf(between, from.across), pointOf(between, to.across), pointOf(to.along, to.across)];
    return `M${pointOf(from.along, from.across).join()}C${bend.join(' ')}`;
  }
</script>

<div class={['chart', runsDown ? 'down' : 'across']}>
  <ol class="stages">
    {#each stages as { adventure, reached } (adventure)}
      {const success = $derived(successOf(reached?.id))}
      <li aria-current={reached?.id === path.at(-1) ? 'step' : undefined}>
        <span class="quiet">{lookOf(adventure).name}</span>
        {#if reached}<b>{reached.title}</b>{/if}
        {#if success !== undefined}<span class="unseen">Goal {success ? 'met' : 'missed'}.</span>{/if}
      </li>
    {/each}
  </ol>
  <div class="ways" role="img" aria-label="Your way so far: {titles.join(', then ')}">
    <svg class="overlay picture" viewBox="0 0 100 100" preserveAspectRatio="none">
      {#each legs as { from, to, travelled } (`${from.chapter.id} ${to.chapter.id}`)}
        <path class={['stroked', { travelled }]} d={curveOf(from, to)} />
      {/each}
    </svg>
    {#each stops as { chapter, along, across } (chapter.id)}
      {const { colour, icon } = $derived(lookOf(chapter.episode?.adventure))}
      {const [x, y] = $derived(pointOf(along, across))}
      {const success = $derived(successOf(chapter.id))}
      {const reached = $derived(path.includes(chapter.id))}
      <span
        class={['stop centred', { reached, here: chapter.id === path.at(-1) }]}
        style:left="{x}%"
        style:top="{y}%"
        style:--colour={colour}
      >
        {#if reached}<Icon name={icon} size="19px" />{/if}
        {#if success !== undefined}
          <span class="outcome centred filled" style:--colour="var(--{success ? 'lit' : 'alarm'})">
            <Icon name={success ? 'check' : 'close'} size="12px" />
          </span>
        {/if}
      </span>
    {/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    min-height: 100%;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--space);
  }
  .stages {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: 1fr;
    line-height: 1.15;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    font-size: 12px;
  }
  [aria-current] {
    border-radius: 10px;
    background: var(--panel);
    box-shadow: inset 0 0 0 1.5px var(--lit);
  }
  .down {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }
  .down li {
    justify-content: center;
    padding: 2px 2px 2px 8px;
  }
  .down b {
    font-size: 14px;
  }
  .across {
    grid-template-rows: auto minmax(130px, 1fr);
  }
  .across .stages {
    grid-auto-flow: column;
  }
  .across li {
    gap: 2px;
    padding: 5px 2px;
    text-align: center;
  }
  .ways {
    position: relative;
  }
  .down .ways {
    margin-inline: 6px;
  }
  .across .ways {
    margin-block: 6px;
  }
  path {
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  .travelled {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .stop {
    position: absolute;
    width: 13px;
    height: 13px;
    border: 2px solid var(--colour);
    border-radius: 50%;
    background: var(--panel);
    translate: -50% -50%;
  }
  .reached {
    z-index: 1;
    width: 28px;
    height: 28px;
    color: #10142a;
    background: var(--colour);
  }
  .outcome {
    position: absolute;
    top: -4px;
    right: -11px;
    width: 15px;
    height: 15px;
    border-radius: 50%;
    box-shadow: 0 0 0 1.5px var(--space);
  }
  .here {
    box-shadow:
      0 0 0 2px var(--space),
      0 0 0 4px var(--lit);
  }
</style>
