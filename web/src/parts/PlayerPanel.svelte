<!-- A player's name and score, beside whatever they have on the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Tween } from 'svelte/motion';
  import { moveMs } from '../lib/motion';
  import type { Table } from '../lib/table.svelte';
  import Avatar from './Avatar.svelte';
  import Icon from './Icon.svelte';
  import Pencil from './Pencil.svelte';

  interface Props {
    table: Table;
    seat: number;
    /** It is this player's turn. */
    current: boolean;
    /** The player is a legal target. */
    lit?: boolean;
    chosen?: boolean;
    pencil?: string;
    /** Nothing lies beside the player, whose button then fills the panel. */
    bare?: boolean;
    facts: Snippet;
    children: Snippet;
    onclick: () => void;
  }

  let { table, seat, current, lit, chosen, pencil, bare, facts, children, onclick }: Props = $props();

  const own = $derived(seat === table.body.seat);
  const score = Tween.of(() => table.body.scores[seat] ?? 0, { duration: moveMs });
</script>

<section
  class={['panel', { current, bare }]}
  style:--colour="var(--seat-{seat})"
  aria-label={table.name(seat)}
>
  <button class={['player spot', { lit, chosen }]} data-anchor="seat-{seat}" {onclick}>
    <span class="who beside">
      <Avatar {seat} info={table.body.seats[seat]} />
      <span class={['name clipped', { own }]} data-abridged>{table.name(seat)}</span>
      {#if own}<span class="you filled">you</span>{/if}
      {#if table.body.due.includes(seat)}
        <span class="due" title="Play waits for this player">
          <Icon name="clock" /><span class="unseen">to act</span>
        </span>
      {/if}
    </span>
    <span class="facts beside quiet">
      <span class="score"><b>{Math.round(score.current)}</b><span class="unseen"> points</span></span>
      {@render facts()}
    </span>
    <Pencil numbers={pencil} />
  </button>
  {#if !bare}{@render children()}{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 126px minmax(0, 1fr);
    gap: 4px;
    align-items: center;
    padding: 3px;
    background-color: var(--panel);
    transition: border-color 0.3s;
  }
  .current {
    border-color: var(--colour);
    background-color: color-mix(in srgb, var(--colour) 9%, var(--panel));
    box-shadow: inset 4px 0 var(--colour);
  }
  .bare .player {
    grid-column: 1 / -1;
  }
  .player {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    align-self: stretch;
    padding: 2px 4px 2px 7px;
    border-radius: 9px;
    font-size: 13px;
    text-align: left;
  }
  .who,
  .facts {
    position: relative;
    gap: 0.4em;
    white-space: nowrap;
  }
  .facts {
    gap: 0.45em;
  }
  .name {
    font-size: 1.1em;
    font-weight: 600;
  }
  .you {
    padding: 0 0.35em;
    border-radius: 0.4em;
    font-weight: 600;
  }
  .own {
    display: none;
  }
  .due {
    position: absolute;
    top: -0.4em;
    left: 1.3em;
    display: flex;
    border-radius: 50%;
    color: var(--on-bright);
    font-size: 0.85em;
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--panel);
  }
  .score {
    color: var(--ink);
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
  }
  :global([data-shape='wide']) {
    section {
      grid-template-columns: 196px minmax(0, 1fr);
      padding: 4px 6px;
    }
    .player {
      padding-left: 12px;
      font-size: 16px;
    }
    .own {
      display: inline;
    }
    .you {
      font-size: 0.8em;
    }
  }
</style>
