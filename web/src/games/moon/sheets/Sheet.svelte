<!-- A sheet with all that is written, lit and pencilled on it. It reports which spot a tap means. -->
<script lang="ts">
  import type { Mark } from '../../../generated/moon';
  import Advice, { type Advised } from './Advice.svelte';
  import { aim } from './aim';
  import type { Box } from './drawing';
  import Drawn from './Drawn.svelte';
  import Handwriting from './Handwriting.svelte';
  import Inked from './Inked.svelte';
  import { frameOf, SHEET_WIDTH, type Layout, type Spot } from './layout';
  import Lights, { type Lit } from './Lights.svelte';
  import Outlines from './Outlines.svelte';
  import { keyOf } from './pen';
  import { numbersFrom, spell, type Values } from './text';

  interface Props {
    layout: Layout;
    values: Values;
    label: string;
    marks: (Mark & { fresh?: boolean })[];
    /** What stands in the `total.` spots, by the rest of their names. */
    totals: Record<string, number>;
    lit: Lit;
    advised: Advised[];
    /** The spots on which the view rests while nothing is lit. */
    resting: string[];
    /** The spot that is being talked about. */
    pointed?: string;
    /** What a lesson's page is about. */
    outlined: Box[];
    ontap: (name: string, about: string) => void;
  }

  let { layout, values, label, marks, totals, lit, advised, resting, pointed, outlined, ontap }: Props =
    $props();

  const FINGER_PIXELS = 40;

  let shownWidth = $state(0);
  let hovered = $state.raw<Spot>();

  const { spots, drawing, height } = $derived(layout);
  /** One pixel of the screen, in the sheet's units. */
  const pixel = $derived(SHEET_WIDTH / (shownWidth || layout.leastWidth));
  const write = $derived(numbersFrom(values));
  const named = $derived(new Map(spots.map((spot) => [spot.name, spot])));
  const isLit = (spot: Spot) => lit.has(spot.name);

  type Pointing = MouseEvent & { currentTarget: SVGSVGElement };

  function under({ clientX, clientY, currentTarget }: Pointing): Spot | undefined {
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    return aim(spots, isLit, point, FINGER_PIXELS * pixel);
  }

  const report = ({ name, about }: Spot) => ontap(name, spell(about, write));

  function tap(event: Pointing) {
    // A screen reader's click has a target but no position.
    const name = event.detail === 0 && event.target instanceof SVGElement && event.target.dataset.spot;
    const spot = name ? named.get(name) : under(event);
    if (spot) report(spot);
  }

  function beside(mark: Mark): number {
    const sharing: Mark[] = mark.what === 'insignia' ? marks.filter(({ at }) => at === mark.at) : [];
    return sharing.length > 1 ? sharing.indexOf(mark) * 2 - 1 : 0;
  }
</script>

<div class="picture" bind:clientWidth={shownWidth}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (The lit spots inside take the keys.) -->
  <svg
    viewBox="0 0 {SHEET_WIDTH} {height}"
    role="group"
    aria-label={label}
    class={['picture', { aiming: hovered && isLit(hovered) }]}
    style:--pixel="{pixel}px"
    onclick={tap}
    onpointermove={(event) => (hovered = event.pointerType === 'mouse' ? under(event) : undefined)}
    onpointerleave={() => (hovered = undefined)}
  >
    <g aria-hidden="true">
      <title>{spell(hovered?.about ?? '', write)}</title>
      <Drawn {drawing} {write} />
      {#each Object.entries(totals) as [area, total] (area)}
        {const spot = $derived(named.get(`total.${area}`))}
        {#if spot}<Handwriting what={total} {spot} pen="pencil" />{/if}
      {/each}
      {#each marks as mark (keyOf(mark))}
        {const spot = $derived(named.get(mark.at))}
        {#if spot}<Inked {...mark} {spot} pen={mark.fresh ? 'fresh' : 'ink'} beside={beside(mark)} />{/if}
      {/each}
      {#each resting.flatMap((name) => named.get(name) ?? []) as spot (spot.name)}
        <rect {...frameOf(spot, 110)} fill="none" data-rest />
      {/each}
      <Outlines boxes={outlined} {pixel} />
    </g>

    <Lights {layout} {lit} {pixel} {write} onpress={report} />
    <Advice {advised} {named} {pixel} />

    {#if hovered && advised.length === 0}
      {const { what, by } = $derived({ ...lit.get(hovered.name) })}
      {#if what !== undefined}<Inked {what} {by} spot={hovered} pen="pencil" />{/if}
    {/if}
    {const marked = $derived(named.get(pointed ?? ''))}
    {#if marked}<rect class="pointed" {...frameOf(marked, 24 * pixel)} />{/if}
  </svg>
</div>

<style>
  svg {
    /* The paper is pale in both themes, so this is the light theme's --pencil. */
    --coach: #3b2fc9;
    border-radius: 10px;
    user-select: none;
  }

  :global([data-theme='light']) svg :global(.by-day) {
    display: inline;
  }

  @media (prefers-color-scheme: light) {
    :global(:root:not([data-theme='dark'])) svg :global(.by-day) {
      display: inline;
    }
  }

  .aiming {
    cursor: pointer;
  }

  .pointed {
    fill: none;
    stroke: #ff8a00;
    stroke-width: calc(3 * var(--pixel));
    pointer-events: none;
  }
</style>
