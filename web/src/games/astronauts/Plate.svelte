<!-- Whose colony it is, and how it stands. A tap aims the chosen card at it, or tells more. -->
<script lang="ts">
  import { Tween } from 'svelte/motion';
  import type { PlayerView } from '../../generated/astronauts';
  import { moveMs } from '../../lib/motion';
  import Avatar from '../../parts/Avatar.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';

  interface Props {
    controls: Controls;
    seat: number;
    player: PlayerView;
    isHome: boolean;
  }

  let { controls, seat, player, isHome }: Props = $props();

  const { table, pack } = $derived(controls);
  const { goal, supply_limit } = $derived(pack.content.numbers);
  const { lit, chosen, pencil } = $derived(controls.playerMarks(seat));
  const population = Tween.of(() => controls.population(seat), { duration: () => 2 * moveMs() });
  const current = $derived(table.view.current === seat && !table.body.over);
  const isOwn = $derived(seat === table.body.seat);
</script>

<button
  class={['plate spot beside', { lit, chosen, current, home: isHome }]}
  data-anchor="seat-{seat}"
  onclick={() => controls.tapPlayer(seat)}
>
  <span class="avatar"><Avatar {seat} info={table.body.seats[seat]} /></span>
  <span class="words">
    <span class="line beside">
      <bdi class="name clipped" data-abridged>{isOwn ? 'You' : table.name(seat)}</bdi>
      {#if current}<span class="unseen">to act</span>{/if}
      {#if isOwn}
        <span class={['beside', player.supplies.length > supply_limit ? 'alarm' : 'quiet']} title="Supplies">
          <Icon name="gem" size="1em" />{player.supplies.length}/{supply_limit}
          <span class="unseen">supplies</span>
        </span>
      {/if}
    </span>
    <span class="line beside">
      <span class="beside" title="Astronauts">
        <Icon name="astronaut" /><b>{Math.round(population.current)}</b><span class="goal quiet">
          /{goal}
        </span>
        <span class="unseen">astronauts</span>
      </span>
      {#if !isOwn}
        <span class="beside quiet" title="Cards in hand">
          <Icon name="cards" />{player.hand_size}<span class="unseen">in hand</span>
        </span>
      {/if}
    </span>
  </span>
  <Pencil numbers={pencil} />
</button>

<style>
  .plate {
    position: relative;
    gap: 7px;
    min-height: 32px;
    padding: 0 5px;
    border-left: 3px solid var(--colour);
    border-radius: 3px 8px 8px 3px;
    font-size: 12px;
    line-height: 1.2;
    white-space: nowrap;
    background: var(--panel);
    box-shadow: 0 1px 3px var(--shadow);
  }
  .current {
    box-shadow: 0 0 0 2px var(--colour);
  }
  .avatar {
    display: none;
  }
  .line {
    gap: 6px;
    justify-content: space-between;
  }
  .name {
    max-width: 7em;
    color: var(--colour);
    font-weight: 650;
  }
  b {
    margin-left: 2px;
    font-size: 1.3em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  @container colony (max-width: 300px) {
    .goal {
      display: none;
    }
  }
  @container colony (min-height: 92px) {
    .plate {
      padding-block: 3px;
      font-size: 14px;
    }
  }
  @container colony (min-width: 760px) {
    .home {
      padding: 8px 12px 8px 8px;
      font-size: 17px;
    }
    .avatar {
      display: block;
    }
  }
</style>
