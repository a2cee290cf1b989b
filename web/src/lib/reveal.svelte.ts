// Brings the things that can be chosen into view, in anything that scrolls.

import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { moveMs } from './motion';

/** Where a thing begins and ends along one axis. */
type Span = readonly [from: number, to: number];

const MARGIN = 6;

/** How far to move `view` so that it holds as many of the things as it can: not at all, if it already does. */
export function shiftToShow([from, to]: Span, things: Span[]): number {
  const heldAt = (shift: number) => things.filter(([a, b]) => a >= from + shift - 1 && b <= to + shift + 1);
  const edgeToEdge = things.flatMap(([a, b]) => [a - from, b - to]).sort((a, b) => Math.abs(a) - Math.abs(b));
  const best = edgeToEdge.reduce(
    (best, shift) => (heldAt(shift).length > heldAt(best).length ? shift : best),
    0,
  );
  if (best === 0) return 0;
  const held = heldAt(best);
  return (Math.min(...held.map(([a]) => a)) + Math.max(...held.map(([, b]) => b)) - from - to) / 2;
}

/** Scrolls to what the first of the selectors that selects anything selects. */
export function reveal(pane: Element, selectors: string[], smoothly = true): void {
  const found = selectors
    .map((selector) => [...pane.querySelectorAll(selector)])
    .find((all) => all.length > 0);
  if (!found) return;
  const view = pane.getBoundingClientRect();
  const boxes = found.map((thing) => thing.getBoundingClientRect());
  const top = shiftToShow(
    [view.top, view.bottom],
    boxes.map((box) => [box.top, box.bottom]),
  );
  const level = boxes.filter(
    (box) => box.bottom - MARGIN > view.top + top && box.top + MARGIN < view.bottom + top,
  );
  const left = shiftToShow(
    [view.left, view.right],
    level.map((box) => [box.left, box.right]),
  );
  if (top || left) pane.scrollBy({ top, left, behavior: smoothly && moveMs() ? 'smooth' : 'auto' });
}

/** Reveals again whenever `cue` gives another value or the pane changes size: `{@attach follows(['.lit'], () => step)}`. */
export const follows =
  (selectors: string[], cue: () => unknown): Attachment =>
  (pane) => {
    const current = $derived(cue());
    $effect(() => {
      void current;
      void tick().then(() => reveal(pane, selectors));
    });
    const resizing = new ResizeObserver(() => reveal(pane, selectors, false));
    resizing.observe(pane);
    return () => resizing.disconnect();
  };
