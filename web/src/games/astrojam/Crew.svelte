<!-- The players, with their points and the sizes of their hands. Taps on one go from astronaut to astronaut. -->
<script lang="ts">
  import { counted } from '../../lib/story';
  import Icon from '../../parts/Icon.svelte';
  import type { Camera } from './camera.svelte';
  import { OUTSIDE } from './chart';
  import type { Controls } from './controls.svelte';
  import PieceArt from './PieceArt.svelte';

  let { controls, camera }: { controls: Controls; camera: Camera } = $props();

  const { table, pack } = $derived(controls);
  const { players, current, first, outside } = $derived(table.view);
  const { goal } = $derived(pack.content.numbers);
  const order = $derived(players.map((_, n) => (first + n) % players.length));

  function visit(seat: number, about: string): void {
    const crew = [...controls.crewOf(seat), ...(outside?.owner === seat ? [OUTSIDE] : [])];
    const next = crew[(crew.indexOf(camera.shown ?? '') + 1) % crew.length];
    if (next) camera.show(next);
    controls.note({ about: crew.length > 1 ? `${about} Tap again for the next astronaut.` : about });
  }
</script>

<ol class="crew" aria-label="Players, in the order of play">
  {#each order as seat (seat)}
    {const own = $derived(seat === table.body.seat)}
    {const name = $derived(own ? 'You' : table.name(seat))}
    {const score = $derived(table.body.scores[seat] ?? 0)}
    {const cards = $derived(players[seat]?.hand_size ?? 0)}
    {const about = $derived(`${name}: ${score} of ${counted(goal, 'point')}, ${counted(cards, 'card')}.`)}
    <li>
      <button
        class={['panel', { current: seat === current && !table.body.over }]}
        style:--colour="var(--seat-{seat})"
        data-anchor="seat-{seat}"
        data-repeats
        title={about}
        aria-label={about}
        onclick={() => visit(seat, about)}
      >
        <svg viewBox="-46 -46 92 92" aria-hidden="true">
          <PieceArt piece={{ is: 'astronaut', seat }} {own} />
        </svg>
        <span class="name clipped" data-abridged>{name}</span>
        <span class="score"><b>{score}</b><span class="quiet">/{goal}</span></span>
        <span class="cards beside quiet"><Icon name="cards" size="1em" />{cards}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  .crew {
    display: flex;
    grid-area: crew;
    gap: 3px;
  }
  li {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    max-width: 96px;
  }
  button {
    display: grid;
    flex: 1;
    grid-template: 'pawn score' auto 'pawn cards' auto / minmax(0, 28px) auto;
    gap: 0 2px;
    place-content: center;
    place-items: center start;
    padding: 0 2px;
    border-radius: 8px;
    font-size: 11px;
    line-height: 1.1;
  }
  .current {
    border-color: var(--colour);
    background: color-mix(in srgb, var(--colour) 10%, var(--panel));
    box-shadow: inset 0 0 0 1px var(--colour);
  }
  svg {
    grid-area: pawn;
    width: 100%;
  }
  .name {
    display: none;
    grid-area: name;
    max-width: 100%;
    font-weight: 600;
  }
  .score {
    grid-area: score;
  }
  .cards {
    grid-area: cards;
    gap: 1px;
  }
  b {
    font-size: 1.45em;
  }
  :global([data-shape='flat']),
  :global([data-shape='wide']) {
    .crew {
      flex-direction: column;
      overflow: hidden auto;
      scrollbar-width: none;
    }
    li {
      min-height: 32px;
      max-width: none;
      max-height: 54px;
    }
  }
  :global([data-shape='wide']) {
    button {
      grid-template: 'pawn name cards score' auto / 30px minmax(0, 1fr) auto auto;
      gap: 8px;
      padding: 0 8px 0 6px;
      font-size: 15px;
    }
    .name {
      display: block;
    }
    .cards {
      font-size: 13px;
    }
  }
</style>
