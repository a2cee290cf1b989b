<!-- Who won a chapter's stars. -->
<script lang="ts">
  import type { LogbookEntry } from '../../../generated/moon';
  import { counted } from '../../../lib/story';
  import Avatar from '../../../parts/Avatar.svelte';
  import Icon from '../../../parts/Icon.svelte';
  import Stars from './Stars.svelte';
  import type { Voyage } from './voyage.svelte';

  let { voyage, entry }: { voyage: Voyage; entry: LogbookEntry } = $props();

  const { table, contenders } = $derived(voyage);
  const rows = $derived(
    contenders
      .map((info, seat) => ({ info, seat, stars: entry.stars[seat] ?? 0, points: entry.points[seat] ?? 0 }))
      .sort((a, b) => b.stars - a.stars || b.points - a.points),
  );
</script>

<ol class="small-print">
  {#each rows as { info, seat, stars, points } (seat)}
    <li class="beside">
      <Avatar {seat} {info} />
      <span class="name breakable">
        {info.name}
        {#if seat === entry.captain && !table.view.astra}
          <span class="captain"><Icon name="crown" /> captain</span>
        {/if}
      </span>
      {#if stars > 0}<span class="stars"><Stars count={stars} /></span>{/if}
      <span class="points quiet">{counted(points, 'point')}</span>
    </li>
  {/each}
</ol>

<style>
  li {
    gap: 8px;
    padding: 2px 0;
  }
  li + li {
    border-top: 1px solid var(--raised);
  }
  .name {
    flex: 1;
    font-weight: 600;
  }
  .captain {
    color: var(--accent);
    font-weight: 400;
    white-space: nowrap;
  }
  .stars {
    display: flex;
    font-size: 18px;
  }
  .points {
    min-width: 4.8em;
    text-align: right;
  }
</style>
