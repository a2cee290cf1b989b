<!-- A member of the crew: their pawn, and as much of their name and ability as there is room for. -->
<script lang="ts">
  import type { MemberView } from '../../generated/exoplanet';
  import { counted } from '../../lib/story';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';
  import Pawn from './Pawn.svelte';

  let { controls, member, colonist }: { controls: Controls; member: number; colonist: MemberView } = $props();

  const { table, pack, voice } = $derived(controls);
  const { name, text, icon } = $derived(pack.character(colonist.character));
  const player = $derived(voice.isMine(member) ? 'You' : table.name(colonist.seat));
  const current = $derived(table.view.current === member && !table.body.over);
  const left = $derived(current && table.view.step.is === 'actions' ? table.view.actions : 0);
  const { lit, chosen, pencil, onclick } = $derived(controls.propsOf({ is: 'member', member }));
</script>

{#snippet pips()}
  {#if left > 0}
    <span class="pips beside">
      {#each { length: left }, n (n)}<i></i>{/each}
    </span>
  {/if}
{/snippet}

<button
  class={['badge spot', { lit, chosen, current }]}
  style:--colour="var(--seat-{member})"
  title={text}
  aria-label="{name}, played by {player}. {text}{left > 0 ? ` ${counted(left, 'action')} left.` : ''}"
  {onclick}
>
  <span class="inside">
    <span class="pawn"><Pawn {member} {icon} /></span>
    <span class="names" data-abridged>
      <b class="clipped">{name}</b>
      <span class="player beside">
        <bdi class="clipped">{player}</bdi>
        {@render pips()}
      </span>
    </span>
    {@render pips()}
    <span class="ability quiet" data-abridged>{text}</span>
  </span>
  <Pencil numbers={pencil} />
</button>

<style>
  .badge {
    container: badge / size;
    position: relative;
    display: block;
    min-width: 32px;
    min-height: 32px;
    border-radius: 8px;
    background: var(--panel);
    box-shadow: 0 0 0 1px var(--line);
  }
  .current {
    background: var(--warm);
    box-shadow: 0 0 0 2px var(--colour);
  }
  .inside {
    display: flex;
    gap: 1px 3px;
    place-content: center;
    align-items: center;
    height: 100cqh;
    padding: 0 3px;
    overflow: hidden;
    line-height: 1.1;
    text-align: left;
  }
  .pawn {
    flex: none;
    width: clamp(21px, 36cqh, 34px);
    max-width: 80cqw;
  }
  .names {
    display: none;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: 11px;
  }
  b {
    color: var(--colour);
    letter-spacing: -0.02em;
  }
  .player,
  .pips {
    gap: 2px;
  }
  i {
    width: 6px;
    height: 6px;
    border-radius: 3px;
    background: var(--accent);
  }
  .ability {
    display: none;
    font-size: 11.5px;
  }
  /* With no room for the names, the actions go under the pawn. */
  @container badge (max-width: 61.9px) {
    .inside {
      flex-direction: column;
      padding: 0 1px;
    }
    .pips {
      flex-wrap: wrap;
      gap: 1px;
      justify-content: center;
    }
  }
  @container badge (max-width: 61.9px) and (min-height: 64px) {
    .pips {
      gap: 3px;
      width: 22px;
      margin-top: 3px;
    }
    i {
      width: 8px;
      height: 8px;
      border-radius: 4px;
    }
  }
  @container badge (min-width: 62px) {
    .inside > .pips {
      display: none;
    }
    .names {
      display: grid;
    }
  }
  /* The names go under the pawn. */
  @container badge (min-height: 64px) and (max-width: 169px) {
    .inside {
      flex-direction: column;
    }
    .names {
      flex: none;
      max-width: 100%;
      font-size: clamp(11px, 12.8cqw, 14px);
      text-align: center;
    }
    .player {
      flex-direction: column;
    }
    bdi {
      max-width: 100%;
    }
  }
  @container badge (min-height: 64px) and (min-width: 170px) {
    .inside {
      flex-wrap: wrap;
      gap: 3px 8px;
      padding: 0 10px;
    }
    .names {
      font-size: 16px;
    }
    .ability {
      display: block;
      flex: 100%;
      font-size: 13px;
    }
  }
</style>
