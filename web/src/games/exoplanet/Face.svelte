<!-- A card of the Player Deck. -->
<script lang="ts">
  import Card, { type Marks } from '../../parts/Card.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { amounts, LOOKS, usePack } from './pack';
  import Picture from './Picture.svelte';
  import Yield from './Yield.svelte';

  let { id, ...rest }: { id: string; onclick?: () => void } & Marks = $props();

  const pack = usePack();
  const { hyphenated, text, face, look, kind, drawing, about } = $derived(pack.card(id));
</script>

<div class="player-card">
  <Card
    colour={look.colour}
    kind=""
    emblem={look.icon}
    corner={face.is === 'module' ? undefined : kind}
    name={hyphenated}
    {about}
    {...rest}
  >
    {#snippet art()}<Picture {drawing} colour={look.colour} />{/snippet}
    {#snippet foot()}
      {#if face.is === 'module'}
        <span class="cost beside night">
          {#each amounts(face.cost) as { resource, amount } (resource)}
            {#each { length: amount }, n (n)}
              <span class="centred filled" style:--colour={LOOKS[resource].colour}>
                <Icon name={LOOKS[resource].icon} size="0.9em" />
              </span>
            {/each}
          {/each}
        </span>
        <span class="production"><Yield production={face.production} /></span>
      {:else}
        <span class="text">{text}</span>
      {/if}
    {/snippet}
  </Card>
</div>

<style>
  /* A card pays by its colour, so the colour's sign shows at every size. */
  .player-card :global(.head .emblem) {
    display: flex;
  }
  .player-card :global(.head .kind) {
    display: none;
  }
  .player-card :global(.face .head) {
    padding-left: 1px;
  }
  .player-card :global(.head b) {
    font-size: 1em;
    font-weight: 600;
  }
  .player-card :global(.face .name) {
    padding: 0.15em 0;
    font-weight: 550;
    letter-spacing: -0.03em;
  }
  @container card (min-width: 66px) {
    .player-card :global(.face .name) {
      padding-inline: 2px;
    }
  }
  /* The cards that it costs, as little cards on a dark tab. */
  .cost {
    position: absolute;
    top: 0;
    right: 0;
    gap: 1px;
    height: 1.4em;
    padding: 0 1px 0 2px;
    border-radius: 4px 0 0;
    font-size: clamp(11px, 12.5cqw, 16px);
    background: #10162b;
  }
  .cost span {
    width: 0.95em;
    height: 1.15em;
    border-radius: 2px;
  }
  .cost :global(svg) {
    stroke-width: 2.6;
  }
  .production {
    font-size: clamp(11px, 16cqw, 16px);
  }
  .text {
    display: none;
    padding: 0 2px;
    font-size: clamp(11px, 10cqw, 13px);
  }
  @container card (min-width: 96px) and (min-height: 108px) {
    .text {
      display: block;
    }
  }
</style>
