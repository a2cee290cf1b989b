<!-- The sheet, and around it as much as there is room for of what a player looks up. -->
<script lang="ts">
  import { shape } from '../../lib/shape';
  import Areas from './Areas.svelte';
  import Astra from './Astra.svelte';
  import Bar from './Bar.svelte';
  import Strip from './campaign/Strip.svelte';
  import Cards from './Cards.svelte';
  import Choices from './Choices.svelte';
  import type { Controls } from './controls.svelte';
  import Fronts from './Fronts.svelte';
  import Missions from './Missions.svelte';
  import Players from './Players.svelte';
  import SheetPane from './SheetPane.svelte';
  import type { SheetDesign } from './sheets/layout';
  import Tools from './Tools.svelte';

  let { controls, design }: { controls: Controls; design: SheetDesign } = $props();

  const { table, viewing, voyage } = $derived(controls);
  const { sheets, astra, result } = $derived(table.view);
  const sheet = $derived(sheets[viewing]);
</script>

<div class="table overlay" style:--least="{design().leastWidth}px">
  {#if shape.current === 'tall'}
    <Bar {controls} />
  {:else if shape.current === 'wide'}
    <div class="sides">
      <div class="side turn">
        {#if !result}
          <div class="deal panel"><Cards {controls} /><Choices {controls} /></div>
        {/if}
        <Missions {controls} />
        {#if voyage}<Strip {voyage} />{/if}
      </div>
      <div class="side standing">
        <div class="tools panel beside"><Tools {controls} /></div>
        <Players {controls} />
        {#if controls.front}<Fronts {controls} />{/if}
        {#if astra}<div class="astra panel"><Astra {astra} {controls} /></div>{/if}
        {#if sheet}<Areas
            {sheet}
            whose={viewing === table.body.seat ? 'Your' : `${table.name(viewing)}’s`}
          />{/if}
      </div>
    </div>
  {/if}
  <SheetPane {controls} {design} />
</div>

<style>
  /* The sheet lies on the Moon's ground, under its sky. */
  .table {
    --star: light-dark(transparent, #fff9);
    --ground: light-dark(#e4e2ee, #2a2d48);
    --crater: light-dark(#d2d0e2, #20233b);
    display: grid;
    grid-template: 'top' auto 'sheet' minmax(0, 1fr) / minmax(0, 1fr);
    background:
      radial-gradient(5% 1.8% at 12% 95%, var(--crater) 96%, transparent),
      radial-gradient(3% 1.2% at 24% 89%, var(--crater) 96%, transparent),
      radial-gradient(4% 1.5% at 86% 94%, var(--crater) 96%, transparent),
      radial-gradient(90% 36% at 50% 118%, var(--ground) 99.5%, transparent),
      radial-gradient(circle, var(--star) 0.7px, transparent 1.3px) 20px 30px / 97px 83px,
      radial-gradient(circle, var(--star) 1px, transparent 1.7px) 70px 10px / 211px 157px,
      linear-gradient(light-dark(#b9dafa, #0b1028), light-dark(#f0f6ff, #1b2650));
  }
  :global([data-shape='wide']) .table {
    grid-template: 'sides sheet' minmax(0, 1fr) / 270px minmax(0, 1fr);
    column-gap: 4px;
    padding: 6px 4px;
  }
  .sides {
    grid-area: sides;
    overflow: hidden auto;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 6px;
    padding: 3px 4px;
    scrollbar-color: var(--line) transparent;
    scrollbar-width: thin;
  }
  .deal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 12px 9px 8px;
  }
  .tools {
    justify-content: space-evenly;
  }
  .astra {
    padding: 8px 10px;
  }
  @container board (min-width: 940px) {
    :global([data-shape='wide']) .table {
      /* The sides give way, so that the widest sheet is not cropped. */
      grid-template:
        'turn sheet standing' minmax(0, 1fr) / minmax(234px, clamp(270px, 25cqw, 400px)) minmax(
          min(var(--least), 100cqw - 436px),
          1fr
        )
        minmax(202px, clamp(228px, 21cqw, 320px));
    }
    .sides {
      display: contents;
    }
    .side {
      overflow: hidden auto;
    }
    .turn {
      grid-area: turn;
    }
    .standing {
      grid-area: standing;
    }
  }
</style>
