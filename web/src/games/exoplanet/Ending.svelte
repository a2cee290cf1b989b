<!-- The mission report: how each supply fared, turn by turn. -->
<script lang="ts">
  import type { Ending } from '../../generated/exoplanet';
  import { legible } from '../../lib/colours';
  import { counted, listed, plain } from '../../lib/story';
  import EndScreen from '../../parts/EndScreen.svelte';
  import Icon from '../../parts/Icon.svelte';
  import type { Controls } from './controls.svelte';
  import { LOOKS, signed } from './pack';
  import Picture from './Picture.svelte';
  import { ENDINGS } from './story';

  let { controls, ending, onclose }: { controls: Controls; ending: Ending; onclose: () => void } = $props();

  const { table, pack } = $derived(controls);
  const { planet, full_supply: full } = $derived(pack.content);
  const { gauges, modules, turn, events } = $derived(table.view);
  const updates = $derived(table.events.filter((event) => event.is === 'updated'));

  const outcome = $derived.by(() => {
    if (ending !== 'sustained') return 'Defeat';
    return table.body.winners.length > 0 ? 'Victory' : 'Nobody wins';
  });

  const cause = $derived.by(() => {
    if (ending === 'sustained')
      return `You settled ${planet.name} in turn ${turn}, with ${counted(events.left, 'Event')} to spare.`;
    const fires = modules.flatMap(({ tokens }) => tokens).filter((token) => token === 'emergency').length;
    const troubles = gauges.filter(({ supply }) => supply === 0).map(({ resource }) => `no ${resource}`);
    if (fires > 0) troubles.push(counted(fires, 'Emergency', 'Emergencies'));
    const why = ending === 'emergency' ? plain(listed(troubles)) : 'no Event left to draw';
    const short = counted(-(table.body.scores[0] ?? 0), 'step');
    return `The mission to ${planet.name} ended in turn ${turn} with ${why}, ${short} of production from safety.`;
  });

  function curve(resource: number, last: number): string {
    const levels = [full, ...updates.map(({ supply }) => supply[resource] ?? 0), last];
    return levels.map((level, n) => `${(100 * n) / (levels.length - 1)},${full - level}`).join(' ');
  }
</script>

<EndScreen {table} title="{outcome}: {ENDINGS[ending].toLowerCase()}" {onclose}>
  <div class="report stack">
    <div class={['skyline night', { dark: ending !== 'sustained' }]}>
      {#each modules as module, site (site)}
        {const { drawing, colour } = $derived(pack.module(module))}
        <span><Picture {drawing} {colour} /></span>
      {/each}
    </div>
    <p>{cause}</p>
    <table>
      <thead><tr><th>Resource</th><th>Supply by turn</th><th>Production</th></tr></thead>
      <tbody>
        {#each gauges as { resource, supply, production }, n (resource)}
          {const { name, colour, icon } = $derived(LOOKS[resource])}
          <tr style:color={legible(colour)}>
            <th scope="row"><Icon name={icon} /> {name}</th>
            <td class="chart">
              <svg
                viewBox="0 -1 100 {full + 2}"
                preserveAspectRatio="none"
                role="img"
                aria-label="From {full} to {supply}"
              >
                <polygon points="0,{full} {curve(n, supply)} 100,{full}" />
                <polyline points={curve(n, supply)} />
              </svg>
            </td>
            <td>
              {signed(planet.landing[n] ?? 0)} to <b>{signed(production)}</b>
              <Icon name={production < 0 ? 'close' : 'check'} />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</EndScreen>

<style>
  .skyline {
    display: flex;
    align-items: end;
    justify-content: center;
    height: clamp(64px, 12dvh, 96px);
    padding: 0 8px 8px;
    border-radius: var(--radius);
    background: linear-gradient(#16405e, #c98f68 82%, #2f5d55 82%);
  }
  .dark {
    background: linear-gradient(#0a0c18, #5c2226 82%, #201a20 82%);
  }
  .skyline span {
    flex: 0 1 52px;
    min-width: 0;
    aspect-ratio: 1;
  }
  th,
  td {
    padding: 2px 5px;
    font-weight: 500;
    text-align: left;
    white-space: nowrap;
  }
  thead {
    color: var(--quiet);
    font-size: 13px;
  }
  .chart {
    width: 100%;
  }
  .chart svg {
    display: block;
    width: 100%;
    height: clamp(26px, 5dvh, 44px);
    border-radius: 6px;
    background: var(--space);
  }
  polygon {
    fill: currentColor;
    opacity: 0.25;
  }
  polyline {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  :global([data-shape='flat']) {
    .report {
      grid-template-columns: 2fr 3fr;
    }
    table {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
