// What the view of the sheet goes to, and when it may stay where it is.

/**
 * Most urgent first, and only under an element with the class `seeking`. The view holds as many elements
 * as it can, so a mark whose parts all count is shown before others.
 */
export const FOLLOW = [
  '[data-spot], [data-sought] *, [data-subject]',
  '[data-pencil], [data-next], [data-next] *',
  '[data-rest]',
  '.fresh',
].map((selector) => `.seeking :is(${selector})`);

const WANTED = ['[data-spot]', '[data-next]', '[data-rest], [data-subject], .fresh'];

/** Whether the pane shows a lit spot or, while nothing is lit, something else to go on from. */
export function hasSight(pane: Element): boolean {
  const view = pane.getBoundingClientRect();
  const things = WANTED.map((selector) => [...pane.querySelectorAll(selector)]).find((all) => all.length > 0);
  return (things ?? []).some((thing) => {
    const { top, bottom, left, right } = thing.getBoundingClientRect();
    return (
      top >= view.top - 1 && bottom <= view.bottom + 1 && left >= view.left - 1 && right <= view.right + 1
    );
  });
}
