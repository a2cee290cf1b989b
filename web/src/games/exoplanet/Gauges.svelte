<!-- The four supplies: what is in store, what each turn brings, and what the next updates will take. -->
<script lang="ts">
  import type { Gauge } from '../../generated/exoplanet';
  import Icon from '../../parts/Icon.svelte';
  import Pencil from '../../parts/Pencil.svelte';
  import type { Controls } from './controls.svelte';
  import { LOOKS, signed } from './pack';

  /** A supply that runs out within this many updates is flagged. */
  const SOON = 2;

  let { controls }: { controls: Controls } = $props();

  const { full_supply: full } = $derived(controls.pack.content);
  const share = (amount: number) => `${(100 * amount) / full}%`;

  /** What the chosen move would change. The gauge's own numbers stay those of the present. */
  function change(now: Gauge, then: Gauge): string | undefined {
    if (then.production !== now.production) return `${signed(now.production)} → ${signed(then.production)}`;
    return then.supply === now.supply ? undefined : `${now.supply} → ${then.supply}`;
  }

  function outlook({ supply, production, empty_in, rationed }: Gauge): string {
    if (supply === 0) return production > 0 ? 'empty, refilling' : 'empty';
    if (empty_in === 1) return 'runs out next';
    if (empty_in !== null) return `out in ${empty_in} turns`;
    return rationed ? 'rationed' : production > 0 ? 'rising' : production < 0 ? 'will last' : 'steady';
  }
</script>

<ul class="gauges" aria-label="Supplies">
  {#each controls.table.view.gauges as now, n (now.resource)}
    {const { resource } = $derived(now)}
    {const { name, colour, icon } = $derived(LOOKS[resource])}
    {const gauge = $derived(controls.preview?.gauges[n] ?? now)}
    {const { lit, chosen, pencil } = $derived(controls.marksOf({ is: 'gauge', resource }))}
    {const failing = $derived(gauge.supply === 0 || (gauge.empty_in ?? Infinity) <= SOON)}
    {const preview = $derived(change(now, gauge))}
    <li>
      <button
        class={['gauge panel spot', { lit, chosen, failing }]}
        style:--colour={colour}
        aria-label="{name}: {gauge.supply} in store, {signed(gauge.production)} a turn, {outlook(gauge)}"
        data-anchor="gauge-{resource}"
        onclick={() => controls.tap({ is: 'gauge', resource })}
      >
        <span class="sign centred filled night"><Icon name={icon} size="80%" /></span>
        {#if preview}
          <b class={['preview', { rate: gauge.production !== now.production }]}>{preview}</b>
        {:else}
          <span class="name">{name}</span>
        {/if}
        <b class="supply">{now.supply}</b>
        <b class={['production beside', { met: now.production >= 0 }]}>
          {#if now.production >= 0}<Icon name="check" size="0.9em" />{/if}
          {signed(now.production)}<span class="unit">a turn</span>
        </b>
        <span class="bar">
          {#each [gauge.supply, ...gauge.coming] as level, update (update)}
            <span
              class={{ rising: level > gauge.supply }}
              style:width={share(level)}
              style:opacity={level > gauge.supply || gauge.production > 0
                ? update === 0
                  ? 1
                  : 0.25
                : 0.25 + update * 0.25}
            ></span>
          {/each}
        </span>
        <span class={['outlook', { displaced: preview }]}>
          {outlook(gauge)}
        </span>
        <Pencil numbers={pencil} />
      </button>
    </li>
  {/each}
</ul>

<style>
  .gauges {
    display: grid;
    grid-area: gauges;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 3px;
  }
  li {
    container: gauge / inline-size;
  }
  .gauge {
    position: relative;
    display: grid;
    grid-template: 'sign supply production' 'name name name' 'bar bar bar' / auto 1fr auto;
    gap: 0 2px;
    align-items: center;
    width: 100%;
    padding: 2px 3px 3px;
    border-radius: 8px;
    font-size: 11px;
    line-height: 1.15;
    text-align: left;
    white-space: nowrap;
  }
  .sign {
    grid-area: sign;
    width: 16px;
    height: 16px;
    border-radius: 5px;
  }
  .sign :global(svg) {
    stroke-width: 2.4;
  }
  .name,
  .outlook {
    grid-area: name;
  }
  .name {
    font-weight: 550;
  }
  /* A narrow gauge has one line: for its name, or for a warning. */
  .outlook,
  .failing .name,
  .unit {
    display: none;
  }
  .supply {
    grid-area: supply;
    justify-self: start;
    font-size: 18px;
    line-height: 1;
  }
  .production {
    grid-area: production;
    gap: 1px;
    padding: 1px 3px;
    border-radius: 5px;
    color: var(--alarm);
    font-size: 14px;
    background: var(--space);
  }
  .met {
    color: var(--on-bright);
    background: var(--lit);
  }
  .preview {
    grid-area: name;
    justify-self: start;
    padding: 0 5px;
    border-radius: 4px;
    color: var(--panel);
    font-size: 12.5px;
    line-height: 1;
    word-spacing: 0.1em;
    background: var(--ink);
  }
  .rate {
    justify-self: end;
  }
  .bar {
    position: relative;
    grid-area: bar;
    height: 6px;
    margin-top: 1px;
    overflow: hidden;
    border-radius: 3px;
    background: #10202a;
  }
  .bar span {
    position: absolute;
    inset: 0 auto 0 0;
    background: var(--colour);
    box-shadow: 1px 0 #10202a;
    transition: width 0.45s;
  }
  .bar .rising {
    background: repeating-linear-gradient(120deg, var(--colour) 0 2px, transparent 2px 4px);
  }
  .failing {
    border-color: var(--alarm);
    background: var(--flag);
  }
  .failing .outlook {
    display: block;
    color: var(--alarm);
    font-weight: 600;
  }
  @container gauge (max-width: 219.9px) {
    .failing .displaced {
      display: none;
    }
  }
  @container gauge (min-width: 220px) {
    .preview {
      font-size: 16px;
    }
    .gauge {
      grid-template: 'sign supply name production' 'sign supply outlook production' 'bar bar bar bar' / auto auto 1fr auto;
      gap: 0 8px;
      padding: 4px 8px 6px;
      font-size: 12px;
    }
    .sign {
      width: 28px;
      height: 28px;
      border-radius: 8px;
    }
    .supply {
      font-size: 28px;
    }
    .gauge .name {
      display: block;
      font-size: 14px;
    }
    .outlook {
      display: block;
      grid-area: outlook;
      color: var(--quiet);
    }
    .production {
      gap: 3px;
      padding: 3px 6px;
      font-size: 18px;
    }
    .bar {
      height: 9px;
      margin-top: 3px;
    }
  }
  @container gauge (min-width: 260px) {
    .production:not(.met) .unit {
      display: inline;
      font-size: 12px;
      font-weight: 400;
    }
  }
</style>
