<!-- One player's stretch of sky: their home world, then their Colonies, then their Missions in flight. -->
<script lang="ts">
  import { flip } from 'svelte/animate';
  import { Tween } from 'svelte/motion';
  import type { PlayerView } from '../../generated/colonizers';
  import { enter, leave, moveMs } from '../../lib/motion';
  import Avatar from '../../parts/Avatar.svelte';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import { LAUNCH_PAD } from './art/props';
  import Sketch from './art/Sketch.svelte';
  import type { Controls } from './controls.svelte';
  import Ghost from './Ghost.svelte';
  import Stack from './Stack.svelte';

  let { controls, seat, player }: { controls: Controls; seat: number; player: PlayerView } = $props();

  const { table } = $derived(controls);
  const { view, body } = $derived(table);
  const own = $derived(seat === body.seat);
  const { lit, chosen, pencil, struck } = $derived(controls.marksOfTarget({ seat }));
  const assembling = $derived(
    view.stage.is === 'assemble' && view.own ? { cards: view.own.picked } : undefined,
  );
  const ghost = $derived(own && seat === view.current ? (controls.sketch.mission ?? assembling) : undefined);
  const stacks = $derived(player.stacks.toSorted((a, b) => Number(!!a.flight) - Number(!!b.flight)));
  const score = Tween.of(() => body.scores[seat] ?? 0, { duration: moveMs });
</script>

<section
  class={['lane', { current: seat === view.current && !body.over }]}
  style:--colour="var(--seat-{seat})"
  style:--drift="{seat * 67}px"
  aria-label={table.name(seat)}
>
  <button
    class={['home spot', { lit, chosen, struck }]}
    data-anchor="seat-{seat}"
    onclick={() => controls.tapTarget({ seat })}
  >
    <span class="face">
      <Avatar {seat} info={body.seats[seat]} />
      {#if body.due.includes(seat)}
        <span class="due centred" title="Play waits for this player">
          <Icon name="clock" /><span class="unseen">to act</span>
        </span>
      {/if}
    </span>
    <b class="name clipped" data-abridged>{own ? 'You' : table.name(seat)}</b>
    <span class="facts beside quiet">
      <b class="score">{Math.round(score.current)}<span class="unseen"> points,</span></b>
      <span title="Scores {player.income} VP each turn">
        +{player.income}<span class="unseen"> a turn,</span>
      </span>
      <span class="held" title="Cards in hand">
        <Icon name={!own && player.known.length > 0 ? 'eye' : 'cards'} size="1.1em" />{player.hand_size}<span
          class="unseen"
        >
          cards{own ? '' : `, ${player.known.length} known`}
        </span>
      </span>
    </span>
    <Pencil numbers={pencil} />
  </button>
  <ul class="stacks" data-anchor="stacks-{seat}">
    {#each stacks as stack (stack.planet)}
      <li
        class={{ flying: stack.flight }}
        in:enter={{ key: stack.planet }}
        out:leave={{ key: stack.planet }}
        animate:flip={{ duration: moveMs() }}
      >
        <Stack
          {stack}
          {...controls.marksOfTarget({ planet: stack.planet })}
          onclick={() => controls.tapTarget({ planet: stack.planet })}
        />
      </li>
    {/each}
    {#if ghost}
      <li class="flying"><Ghost {...ghost} /></li>
    {:else if stacks.length === 0}
      <li class="empty beside quiet">
        <span class="pad"><Sketch drawing={LAUNCH_PAD} across={18} /></span> Nothing launched yet
      </li>
    {/if}
  </ul>
</section>

<style>
  /* By night there are stars in it, and by day clouds. */
  .lane {
    --star: light-dark(transparent, #ffffff59);
    --cloud: light-dark(#ffffffb3, transparent);
    --haze: color-mix(in srgb, var(--colour) 14%, transparent);
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: var(--home) minmax(0, 1fr);
    gap: 2px;
    border-radius: 10px;
    background:
      radial-gradient(circle, var(--star) 0.6px, transparent 1.1px) var(--drift) 0 / 83px 37px,
      radial-gradient(circle, var(--star) 0.8px, transparent 1.4px) var(--drift) 17px / 139px 71px,
      radial-gradient(46px 13px at 30% 100%, var(--cloud) 96%, transparent) var(--drift) 0 / 310px 100%,
      radial-gradient(28px 20px at 38% 100%, var(--cloud) 96%, transparent) var(--drift) 0 / 310px 100%,
      radial-gradient(55% 130% at 100% 100%, var(--haze), transparent),
      linear-gradient(light-dark(#bfe0fb, #0b0d24), light-dark(#e8f4ff, #191745));
  }
  .current {
    box-shadow: 0 0 0 2px var(--colour);
  }
  .home {
    position: relative;
    display: grid;
    grid-template: 'face name' auto 'facts facts' auto / auto minmax(0, 1fr);
    gap: 0 0.35em;
    align-content: center;
    align-items: center;
    padding: 0 0.55em 0 0.4em;
    border-right: 3px solid var(--colour);
    border-radius: 10px 16px 16px 10px / 10px 50% 50% 10px;
    font-size: var(--print);
    line-height: 1.1;
    text-align: left;
    white-space: nowrap;
    background: color-mix(in srgb, var(--colour) 12%, var(--panel));
  }
  .home.lit {
    background: light-dark(#d3f8e6, #123c3a);
  }
  .home.chosen {
    background: light-dark(#ffe39a, #57431a);
  }
  .struck {
    background: var(--flag);
    box-shadow: 0 0 0 2.5px var(--alarm);
  }
  .face {
    grid-area: face;
    font-size: max(11px, 0.85em);
  }
  .face > :global(:first-child) {
    width: 1.45em;
    height: 1.45em;
  }
  .due {
    position: absolute;
    top: calc(50% - 0.6em);
    right: -0.7em;
    z-index: 1;
    border-radius: 50%;
    color: var(--on-bright);
    background: var(--accent);
  }
  .name {
    grid-area: name;
    font-size: 1.1em;
    font-weight: 600;
  }
  .facts {
    grid-area: facts;
    gap: 0.3em;
  }
  .score {
    color: var(--ink);
    font-size: 1.4em;
    line-height: 1;
  }
  .held {
    margin-left: auto;
  }
  .stacks {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    font-size: var(--print);
  }
  li {
    position: relative;
    flex: 2 0 var(--colony);
    max-width: var(--widest-colony);
    min-height: var(--lowest);
  }
  .flying {
    flex: 4 0 var(--mission);
    max-width: var(--widest-mission);
  }
  .pad {
    width: min(80cqh, 110px);
    height: min(80cqh, 110px);
    opacity: 0.8;
  }
  .empty {
    container-type: size;
    gap: 6px;
    max-width: none;
    padding-left: 12px;
    font-size: 1.1em;
  }
</style>
