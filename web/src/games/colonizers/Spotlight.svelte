<!-- The strip under the lanes: an Event or an offer that is in the air, or else the hand's plans. -->
<script lang="ts">
  import type { OfferView } from '../../generated/colonizers';
  import Illustration from './art/Illustration.svelte';
  import { COLOURS } from './colours';
  import type { Controls } from './controls.svelte';
  import Deal from './Deal.svelte';
  import Plans from './Plans.svelte';

  let { controls, offer }: { controls: Controls; offer: OfferView | undefined } = $props();

  const { table, pack, sketch, reading, read } = $derived(controls);
  const { view } = $derived(table);
  const { stage, own } = $derived(view);
</script>

<div class="spotlight" data-anchor="spotlight">
  {#if stage.is === 'respond'}
    {const card = $derived(pack.card(stage.card))}
    <div class="event filled night beside" style:--colour={COLOURS.event}>
      <span class="art"><Illustration subject={card} /></span>
      <p>
        <b>{card.name}</b>
        {#if stage.negations.length > 0}
          ({stage.negations.length % 2 === 1 ? 'negated for now' : 'back in force'})
        {/if}
        <br />{card.text}
      </p>
    </div>
  {:else if offer?.terms}
    <section class="offer panel" aria-label="The offer" data-pencil={offer === sketch.offer ? '' : undefined}>
      <Deal terms={offer.terms} {view} mine={offer.from === table.body.seat} {reading} onread={read} />
    </section>
  {:else if own}
    <Plans {controls} plans={own.plans} />
  {/if}
</div>

<style>
  .spotlight {
    flex: 1;
    min-width: 0;
  }
  .event {
    min-height: 42px;
    overflow: hidden;
    border-radius: 9px;
    font-size: 11.5px;
    line-height: 1.12;
  }
  .art {
    position: relative;
    flex: none;
    align-self: stretch;
    width: 5em;
  }
  p {
    padding: 1px 0.5em;
  }
  .event b {
    font-size: 1.1em;
  }
  .offer {
    --card-height: 60px;
    max-height: 62cqh;
    padding: 3px 2px 5px;
    overflow: auto;
    border-color: var(--accent);
  }
  [data-pencil] {
    border: 2px dashed var(--pencil);
  }
  @container board (min-height: 290px) {
    .offer {
      --card-height: 84px;
    }
  }
  @container board (min-width: 440px) {
    .offer {
      --card-width: 74px;
      --apart: 8px;
    }
  }
  @container board (min-width: 700px) {
    .event {
      max-width: 560px;
      min-height: 52px;
      font-size: 15px;
    }
  }
  @container board (min-width: 700px) and (min-height: 520px) {
    .offer {
      --card-width: 104px;
      --card-height: 140px;
    }
  }
</style>
