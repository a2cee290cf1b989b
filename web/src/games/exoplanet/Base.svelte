<!-- The grid of modules, with the pawns on it and the free pads beside the current one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { scale } from 'svelte/transition';
  import type { Cell } from '../../generated/exoplanet';
  import { moveMs } from '../../lib/motion';
  import { shape } from '../../lib/shape';
  import Icon from '../../parts/Icon.svelte';
  import Zoom from '../../parts/Zoom.svelte';
  import type { Controls } from './controls.svelte';
  import { beside, fit, sameCell, steadied } from './layout';
  import Pawn from './Pawn.svelte';
  import Picture from './Picture.svelte';
  import Pointer from './Pointer.svelte';
  import Sketched from './Sketched.svelte';
  import Tile from './Tile.svelte';

  /** The pixels that a longer prompt takes from the board. On a phone's side it stands in another column. */
  const SPARE = { tall: 34, flat: 0, wide: 12 };

  let { controls }: { controls: Controls } = $props();
  let zoom = $state<Zoom>();
  let room = $state({ width: 1, height: 1 });
  let pane = $state.raw({ width: 1, height: 1 });
  /** Counts the times that the spaces have slid into place, after which the view looks for the choice again. */
  let slides = $state(0);

  const { table, pack, first, sketch } = $derived(controls);
  const { modules, crew, current, choice: asked } = $derived(table.view);
  const cellOf = (member: number) => modules[crew[member]?.at ?? 0]?.cell ?? { x: 0, y: 0 };
  const isBuilt = (cell: Cell) => modules.some((module) => sameCell(module.cell, cell));
  const pads = $derived(table.body.over ? [] : beside(cellOf(current)).filter(({ cell }) => !isBuilt(cell)));
  const grid = $derived(
    fit(
      [...modules, ...pads, ...sketch.ghosts].map(({ cell }) => cell),
      pane,
    ),
  );
  const follow = $derived(
    table.advised || asked || first?.is === 'use'
      ? ['.chosen', '.lit, .rising', '.near']
      : ['.chosen', '.lit, .near'],
  );
  const characterOf = (member: number) => pack.character(crew[member]?.character ?? '');
  const standingOn = (site: number) => [...crew.keys()].filter((member) => crew[member]?.at === site);

  $effect(() => {
    const before = untrack(() => pane);
    // Nothing may move between two taps.
    if (!first || room.width !== before.width) pane = steadied(before, { ...room }, SPARE[shape.current]);
  });
</script>

<section
  class="base"
  aria-label="The base on {pack.content.planet.name}"
  style:grid-template-rows="minmax(0, {grid.height}px)"
  bind:clientWidth={room.width}
  bind:clientHeight={room.height}
>
  <Zoom
    bind:this={zoom}
    aspect={grid.width / grid.height}
    least={grid.width}
    {follow}
    cue="{table.body.step} {table.advised?.move} {first?.is} {slides}"
  >
    <div class="grid" ontransitionend={({ propertyName }) => /left|top/.test(propertyName) && slides++}>
      {#each modules as { cell }, site (site)}
        <div class="space" style={grid.place(cell)}>
          {#each beside(cell)
            .slice(1, 3)
            .filter((next) => isBuilt(next.cell)) as { side } (side)}
            <span class="tube {side}"></span>
          {/each}
        </div>
      {/each}
      {#each pads as { cell, side } (`${cell.x} ${cell.y}`)}
        {const thing = $derived({ is: 'space', cell, side } as const)}
        {const { lit } = $derived(controls.marksOf(thing))}
        {const rising = $derived(asked?.is === 'deploy' && sameCell(asked.cell, cell) ? asked.card : null)}
        {const ghost = $derived(rising ?? (lit && first?.is === 'card' ? first.card : null))}
        <div class="space near" style={grid.place(cell)}>
          <button
            class={['pad centred', { lit, rising }]}
            aria-label="{lit ? 'Deploy' : 'Free pad'} to the {side}"
            onclick={() => controls.tap(thing)}
          >
            {#if ghost}
              <Picture drawing={pack.card(ghost).drawing} colour={pack.card(ghost).look.colour} />
            {:else if !sketch.ghosts.some((sketched) => sameCell(sketched.cell, cell))}
              <Icon name="plus" size="44%" />
            {/if}
          </button>
        </div>
      {/each}
      {#each modules as module, site (site)}
        {const thing = { is: 'module', site } as const}
        {const note = $derived(
          standingOn(site)
            .map((member) => `The ${characterOf(member).name} is here.`)
            .join(' '),
        )}
        <div
          class={['space', { near: site === crew[current]?.at }]}
          style={grid.place(module.cell)}
          data-anchor="module-{site}"
          transition:scale={{ duration: moveMs() }}
        >
          <Tile {module} {note} {...controls.propsOf(thing)} />
          <Pointer {controls} {thing} />
        </div>
      {/each}
      {#each crew as { at }, member (member)}
        <div class="space" style={grid.place(cellOf(member))}>
          <span class={['pawn', { current: member === current }]} data-stand={standingOn(at).indexOf(member)}>
            <Pawn {member} icon={characterOf(member).icon} />
          </span>
        </div>
      {/each}
      <Sketched {sketch} {grid} />
    </div>
  </Zoom>
  {#if grid.width > room.width + 1 || grid.height > room.height + 1}
    {const isWhole = $derived(zoom?.showsAll())}
    <button
      class="whole button"
      aria-label={isWhole ? 'Look closer' : 'Show the whole base'}
      onclick={() => zoom?.toggle()}
    >
      <Icon name={isWhole ? 'magnify' : 'shrink'} />
    </button>
  {/if}
</section>

<style>
  .base {
    position: relative;
    display: grid;
    grid-area: base;
    contain: size;
  }
  .grid {
    position: relative;
    height: 100%;
    overflow: hidden;
  }
  .space {
    container: space / inline-size;
    position: absolute;
    pointer-events: none;
    transition: 0.45s ease-in-out;
    transition-property: left, top, width, height;
  }
  .space :global(button) {
    pointer-events: auto;
  }
  .tube {
    position: absolute;
    border: 1.5px solid #22343f;
    background: #dbe5eb;
  }
  .east {
    inset: 40% -10% 38% 90%;
  }
  .south {
    inset: 90% 39% -10%;
  }
  .pad {
    position: absolute;
    inset: 9%;
    padding: 8cqw;
    border: 2px dashed currentColor;
    border-radius: 16cqw;
    color: light-dark(#1b2c3c59, #fff6);
  }
  .lit,
  .rising {
    color: var(--lit);
    background: light-dark(#ffffffb3, #0d1a2299);
  }
  .lit {
    border-color: transparent;
    box-shadow: var(--glow);
  }
  .lit :global(svg) {
    opacity: 0.6;
  }
  .pawn {
    position: absolute;
    top: 1%;
    left: 0;
    width: clamp(16px, 28%, 34px);
    filter: drop-shadow(0 1px 1px #000a);
    transition: 0.45s;
  }
  [data-stand='1'] {
    top: 46%;
  }
  [data-stand='2'] {
    left: 30%;
  }
  [data-stand='3'] {
    top: 56%;
    left: 30%;
  }
  /* A large module has print at its foot, which the pawns keep off. */
  @container space (min-width: 88px) {
    .pawn {
      width: 22%;
    }
    [data-stand='1'] {
      top: 29%;
    }
    [data-stand='2'] {
      left: 23%;
    }
    [data-stand='3'] {
      top: 1%;
      left: 46%;
    }
  }
  /* It stands in the margin, under the Events. */
  .whole {
    position: absolute;
    right: calc(100% + 2px);
    bottom: 1px;
    min-height: 32px;
    padding: 0;
  }
  .current {
    scale: 1.18;
    filter: drop-shadow(0 0 3px light-dark(#000, #fff));
  }
</style>
