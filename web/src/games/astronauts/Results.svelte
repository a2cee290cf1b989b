<!-- The end screen: who housed how many, and when. -->
<script lang="ts">
  import EndScreen from '../../parts/EndScreen.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { POPULATED_BASE } from './art';
  import Art from './Art.svelte';
  import type { Controls } from './controls.svelte';
  import { runOf } from './race';

  let { controls, onclose }: { controls: Controls; onclose: () => void } = $props();

  const { table, pack } = $derived(controls);
  const { scores } = $derived(table.body);
  const { round: last } = $derived(table.view);
  const ranking = $derived([...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0)));
  const crew = $derived(pack.populate.power.amount);
  const items = $derived(
    Array.from({ length: pack.basesToWin }, (_, n) => ({
      name: `Base ${n + 1}`,
      colour: n % 2 === 0 ? '#ffc46b' : '#ff8f4d',
      points: scores.map((score) => (score > n * crew ? crew : 0)),
    })),
  );
</script>

<EndScreen {table} {items} unit="Astronauts" byPoints={false} {onclose}>
  <h3>The round in which each Base was filled</h3>
  {#each ranking as seat (seat)}
    {const { landings, drafted, drawn } = $derived(runOf(table.events, seat, scores[seat] ?? 0))}
    <div class="run" style:--colour="var(--seat-{seat})">
      <p>
        <b><bdi>{table.name(seat)}</bdi></b>
        <span class="quiet">{drafted} drafted, {drawn} drawn</span>
      </p>
      <ol class="track">
        {#each landings as { population, round, lost }, n (n)}
          <li class={{ lost }} style:left="{(100 * round) / last}%">
            <span class="dome"><Art standing shapes={POPULATED_BASE} /></span>
            {#if lost}<span class="cross alarm"><Icon name="close" size="24px" /></span>{/if}
            <span class="unseen">{population} astronauts in round</span>
            {round}
          </li>
        {/each}
      </ol>
      {#each landings.filter(({ lost }) => lost) as { round, lost }, n (n)}
        <span class="loss quiet">The Base of round {round} was shot down in round {lost}.</span>
      {/each}
    </div>
  {/each}
</EndScreen>

<style>
  .run {
    display: grid;
    grid-template-columns: 130px minmax(0, 1fr);
    gap: 0 30px;
    align-items: center;
    margin-top: -8px;
    font-size: 13px;
  }
  p {
    display: grid;
    overflow: hidden;
    white-space: nowrap;
  }
  b {
    color: var(--colour);
    font-size: 15px;
  }
  .track {
    position: relative;
    height: 46px;
    background: linear-gradient(var(--colour) 0 0) 0 28px / 100% 2px no-repeat;
  }
  li {
    position: absolute;
    text-align: center;
    translate: -100%;
  }
  .lost .dome {
    opacity: 0.5;
    filter: grayscale(1);
  }
  .cross {
    position: absolute;
    top: 7px;
    left: 4px;
  }
  .loss {
    grid-column: 1 / -1;
  }
  .dome {
    display: block;
    width: 32px;
    height: 30px;
  }
</style>
