<!-- Each player's chance to win, over a game or over each chapter of a campaign. -->
<script lang="ts">
  import type { Review, SeatInfo } from '../generated/api';
  import ChapterTabs from './ChapterTabs.svelte';
  import { across, chanceAt, spread, stretchesOf, type Stretch } from './review';

  interface Props {
    review: Review;
    seats: SeatInfo[];
    /** Whose mistakes are marked. */
    viewer: number | null;
    /** The step on the table. */
    step: number;
  }

  let { review, seats, viewer, step }: Props = $props();

  /** From the viewer's line on, so that no line rests on its colour. */
  const DASHES = ['', '7 4', '0.1 4', '10 4 0.1 4', '3 4', '14 4'];
  /** From the middle of one mistake's number to the next, in pixels. */
  const PIN = 23;

  let opened = $state<number | null>(null);
  let width = $state(300);

  const all = $derived(stretchesOf(review));
  const stretches = $derived(all.filter((_, n) => opened === null || n === opened));
  /** A crew shares one fate, and so one line. */
  const together = $derived(
    seats.length > 1 && review.chances.every((it) => it.seats.every((chance) => chance === it.seats[0])),
  );
  const own = $derived(together ? 0 : (viewer ?? 0));
  const lines = $derived(
    (together ? [{ name: 'The crew' }] : seats).map(({ name }, seat) => ({
      name,
      seat,
      dashes: DASHES[(seat - own + seats.length) % seats.length],
    })),
  );
  const heading = $derived(
    opened === null
      ? `Chance to win${review.chapters.length > 0 ? ' each chapter' : ''}`
      : `Chance to win “${all[opened]?.title}”`,
  );
  const now = $derived(step > 0 ? across(stretches, step) : null);

  const pins = $derived.by(() => {
    const marks = review.mistakes.flatMap(({ step }, n) => {
      const x = across(stretches, step);
      return x === null ? [] : { number: n + 1, x, y: 100 - 100 * chanceAt(review.chances, step, own) };
    });
    const sorted = marks.sort((a, b) => a.x - b.x);
    const heads = spread(
      sorted.map(({ x }) => x),
      (100 * PIN) / width,
    );
    return sorted.map((mark, n) => ({ ...mark, head: heads[n] }));
  });

  const pointsOf = ({ chances }: Stretch, seat: number) =>
    chances.map((it) => `${across(stretches, it.step)},${100 - 100 * (it.seats[seat] ?? 0)}`).join(' ');

  function areaOf(stretch: Stretch): string {
    const ends = [stretch.chances.at(-1), stretch.chances[0]];
    const floor = ends.map((it) => `${across(stretches, it?.step ?? stretch.from)},100`);
    return [pointsOf(stretch, own), ...floor].join(' ');
  }
</script>

<figure>
  <figcaption class="row">
    <b>{heading}</b>
    {#each lines as { name, seat, dashes } (seat)}
      <span class="key beside">
        <svg width="26" height="8" aria-hidden="true">
          <path
            class={{ own: seat === own }}
            d="M1 4H25"
            stroke="var(--seat-{seat})"
            stroke-dasharray={dashes}
          />
        </svg>
        <bdi class="clipped" data-abridged>{name}</bdi>
      </span>
    {/each}
  </figcaption>
  <span class="scale quiet" aria-hidden="true"><span>100%</span><span>50%</span><span>0%</span></span>
  <div class="plot" bind:clientWidth={width}>
    <svg
      class="picture"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label="Chances to win, from the deal to the end"
    >
      {#each stretches as stretch, n (stretch.from)}
        <polygon points={areaOf(stretch)} fill="var(--seat-{own})" />
        {#if n > 0}<path class="grid" d="M{(100 * n) / stretches.length} 0V100" />{/if}
      {/each}
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      {#if now !== null}<path class="now" d="M{now} 0V100" />{/if}
      {#each stretches as stretch (stretch.from)}
        {#each lines as { seat, dashes } (seat)}
          <polyline
            class={{ own: seat === own }}
            points={pointsOf(stretch, seat)}
            stroke="var(--seat-{seat})"
            stroke-dasharray={dashes}
          />
        {/each}
      {/each}
      {#each pins as { number, head, x, y } (number)}
        <path class="stalk" d="M{head} -6L{x} {Math.min(y, 8)}V{y}" />
        <path class="spot" d="M{x} {y}h0" />
      {/each}
    </svg>
    {#each pins as { number, head } (number)}
      <b class="pin centred" style:left="{head}%" aria-hidden="true">{number}</b>
    {/each}
  </div>
  {#if review.chapters.length > 0}<ChapterTabs chapters={all} seat={own} bind:opened />{/if}
</figure>

<style>
  figure {
    --height: clamp(64px, 100dvh - 470px, 150px);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 5px;
    margin: 0 0 6px;
  }
  figcaption {
    grid-column: span 2;
    gap: 0 10px;
    margin-bottom: 27px;
    font-size: 13px;
  }
  figcaption b {
    margin-right: auto;
  }
  .key {
    gap: 4px;
    max-width: 110px;
  }
  .key svg {
    flex: none;
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -7px 0;
    font-size: 11px;
    text-align: right;
  }
  .plot {
    position: relative;
    height: var(--height);
  }
  .picture {
    overflow: visible;
  }
  polygon {
    opacity: 0.14;
  }
  polyline,
  path {
    fill: none;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .own {
    stroke-width: 2.6;
  }
  .grid {
    stroke: var(--line);
    stroke-width: 1;
  }
  .now {
    stroke: var(--ink);
    stroke-width: 1;
  }
  .stalk {
    stroke: var(--accent);
    stroke-width: 1.2;
  }
  .spot {
    stroke: var(--accent);
    stroke-width: 8;
  }
  .pin {
    position: absolute;
    top: -24px;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    color: var(--on-bright);
    font-size: 13px;
    background: var(--accent);
    translate: -50%;
  }
  :global([data-shape='flat']) figure {
    --height: 160px;
  }
  :global([data-shape='wide']) figure {
    --height: clamp(90px, 100dvh - 540px, 190px);
  }
</style>
