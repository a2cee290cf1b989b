import type { SheetDesign } from './layout';

export const FOLDERS = ['launch', 'journey', 'colony', 'mine', 'dome', 'virus', 'escape', 'battle'];
const loaders = import.meta.glob<SheetDesign>('./*/index.ts', { import: 'default' });

/** Adventures count from 1. A table downloads only its own sheet. */
export function loadSheet(adventure: number): Promise<SheetDesign> {
  const load = loaders[`./${FOLDERS[adventure - 1]}/index.ts`];
  return load?.() ?? Promise.reject(new Error(`Adventure ${adventure} has no sheet.`));
}
