// The big moments, each with its flourish: a new Module, and a gauge that stops falling.

import { tick } from 'svelte';
import type { Event, Resource } from '../../generated/exoplanet';
import type { Undid } from '../../lib/story';
import { flourish } from '../../parts/Flourish.svelte';
import type { Controls } from './controls.svelte';
import { LOOKS } from './pack';

/** A gauge's flourish follows that of the Module that steadied it. */
const SECOND_MS = 700;

/** Returns the listener for a table's events. */
export function celebrator({ table, pack }: Controls): (event: Event | Undid) => void {
  const fallingNow = (): Resource[] =>
    table.view.gauges.filter(({ production }) => production < 0).map(({ resource }) => resource);
  let falling = fallingNow();

  function cheerGauge(resource: Resource): void {
    const { name, icon, colour } = LOOKS[resource];
    flourish({ icon, colour, words: `${name} secured`, anchor: `gauge-${resource}` });
  }

  function mark(event: Event | Undid): void {
    if (event.is !== 'deployed') return;
    const { name, look } = pack.card(event.card);
    flourish({ icon: 'dome', colour: look.colour, words: name, anchor: `module-${event.site}` });
  }

  return (event) => {
    const before = falling;
    falling = fallingNow();
    // The end screen has a flourish of its own.
    if (table.body.over || event.is === 'undid') return;
    void tick().then(() => mark(event));
    for (const resource of before.filter((each) => !falling.includes(each)))
      setTimeout(() => cheerGauge(resource), SECOND_MS);
  };
}
