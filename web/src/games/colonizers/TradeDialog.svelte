<!-- Putting an offer together. The draft stays in view at the foot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Terms } from '../../generated/colonizers';
  import { moveMs } from '../../lib/motion';
  import { counted } from '../../lib/story';
  import Avatar from '../../parts/Avatar.svelte';
  import Countdown from '../../parts/Countdown.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';
  import Deal from './Deal.svelte';
  import { Draft } from './draft.svelte';
  import Face from './Face.svelte';
  import Stack from './Stack.svelte';
  import { toggled } from './task';
  import Wants from './Wants.svelte';

  let { controls, asking, to }: { controls: Controls; asking: Terms; to?: number } = $props();

  const draft = untrack(() => new Draft(controls, asking, to));
  const { table, pack, hand } = $derived(controls);
  const { view } = $derived(table);
  const { terms, obstacle, reading } = $derived(draft);
  const advice = $derived.by(() => {
    if (table.cue?.moves.length) return 'Tap the lit cards, and no others. Then send the offer.';
    const left = view.own?.offers_left ?? null;
    return left === null
      ? 'Tap what you give, and what you ask for.'
      : `${counted(left, 'offer')} left in this Trade Phase.`;
  });
  /** When play goes on without this offer. */
  const ends = $derived.by(() => {
    const { holds, deadline, seat } = table.body;
    const times = [holds.find((hold) => hold.seat === seat)?.until, deadline].flatMap((time) => time ?? []);
    return times.length > 0 ? Math.min(...times) : null;
  });

  const sides = $state<{ give?: HTMLElement; ask?: HTMLElement }>({});
  const show = (side: 'give' | 'ask') =>
    sides[side]?.scrollIntoView({ behavior: moveMs() ? 'smooth' : 'auto' });

  // A lesson leads on from the card to give to the card to ask for.
  $effect(() => {
    if (terms.give.some((id) => draft.isCued(`give ${id}`)) && terms.ask_any.length === 0) show('ask');
  });
</script>

{#snippet stacks(seat: number)}
  {#if draft.stacksOf(seat).length > 0}
    <ul class="stacks row" style:--colour="var(--seat-{seat})">
      {#each draft.stacksOf(seat) as stack (stack.planet)}
        <li class={{ flying: stack.flight }}>
          <Stack
            {stack}
            chosen={draft.stacks.includes(stack.planet)}
            onclick={() => {
              draft.stacks = toggled(draft.stacks, stack.planet);
              draft.reading = { place: stack.planet, about: `${pack.aboutStack(stack)}.` };
            }}
          />
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<Dialog title="Make an offer" onclose={() => controls.closeTrade(false)}>
  <div class="rivals" role="group" aria-label="Trade with">
    {#each draft.rivals as seat (seat)}
      <button class="button" aria-pressed={seat === draft.to} onclick={() => (draft.to = seat)}>
        <Avatar {seat} info={table.body.seats[seat]} />
        <span class="clipped" data-abridged>{table.name(seat)}</span>
      </button>
    {/each}
  </div>

  <div class="sides">
    <section class="stack" aria-label="You give" bind:this={sides.give}>
      <h3>You give</h3>
      <div class="cards tiles">
        {#each hand as { id, key } (key)}
          {const chosen = $derived(draft.giving.includes(key))}
          <Face
            {id}
            {chosen}
            lit={draft.isCued(`give ${id}`)}
            stamp={chosen ? 'Give' : undefined}
            onclick={() => {
              draft.giving = toggled(draft.giving, key);
              draft.reading = { place: key, about: pack.told(id) };
            }}
          />
        {/each}
      </div>
      {@render stacks(draft.me)}
    </section>

    <section class="stack" aria-label="You ask for" bind:this={sides.ask}>
      <h3>You ask for</h3>
      <Wants {draft} />
      {@render stacks(draft.to)}
    </section>
  </div>

  {#snippet foot()}
    <div class="foot">
      <div class="draft">
        <Deal {terms} {view} mine {reading} onread={(tapped) => (draft.reading = tapped)} onfill={show} />
      </div>
      <p class={obstacle ? 'alarm' : 'quiet'} role="status">
        {obstacle ?? reading?.about ?? advice}
        {#if ends !== null}<Icon name="clock" /> <Countdown until={table.localTime(ends)} />{/if}
      </p>
      <button class="button primary" disabled={!draft.canBeSent} onclick={draft.send}>Send offer</button>
    </div>
  {/snippet}
</Dialog>

<style>
  .rivals {
    display: flex;
    gap: 4px;
    margin: -6px 0 -8px;
    font-size: 12px;
  }
  .rivals .button {
    flex: 0 1 auto;
    gap: 4px;
    padding: 0 7px 0 4px;
  }
  .sides,
  .foot {
    --card-height: 60px;
    --least: 66px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr));
    gap: 10px 12px;
    align-items: start;
    margin-inline: -6px;
  }
  section {
    gap: 7px;
  }
  h3 {
    font-size: 14px;
    line-height: 1.1;
  }
  .cards {
    gap: 6px 3px;
  }
  .stacks {
    gap: 6px;
  }
  li {
    position: relative;
    width: 66px;
    height: 56px;
    border-radius: 9px;
    background: light-dark(#d6ebfd, #12123a);
  }
  .flying {
    width: 128px;
  }
  .foot {
    display: grid;
    flex: 1;
    grid-template: 'draft draft' auto 'note send' auto / minmax(0, 1fr) auto;
    gap: 2px 8px;
    align-items: center;
    min-width: 0;
    margin: -5px -6px;
  }
  .draft {
    --wrap: nowrap;
    grid-area: draft;
    padding: 0 3px 4px;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  /* It has room for the longest card, so that the sheet keeps its height. */
  p {
    grid-area: note;
    align-content: center;
    min-height: 4.6em;
    font-size: 12px;
    line-height: 1.15;
  }
  @media (min-width: 640px) {
    .foot {
      grid-template: 'draft note send' auto / minmax(0, 3fr) minmax(0, 2fr) auto;
      margin-block: 0 -3px;
    }
  }
  :global([data-shape='wide']) {
    .rivals {
      margin: 0;
      font-size: 15px;
    }
    .sides {
      --card-height: 72px;
    }
    .foot {
      --card-height: 88px;
    }
    p {
      font-size: 14px;
    }
  }
</style>
