// What pictures are made of. They lie on a 48 by 48 grid whose ground is at 42.

/** `Picture.svelte` gives each its colour. `tint` is the card's own; `line`, `glint`, `beam` and `crack` are strokes. */
type Paint =
  | 'hull'
  | 'shade'
  | 'dark'
  | 'tint'
  | 'glass'
  | 'leaf'
  | 'fire'
  | 'spark'
  | 'water'
  | 'sand'
  | 'blight'
  | 'line'
  | 'glint'
  | 'beam'
  | 'crack';

export type Drawing = [Paint, string][];

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** A round-topped tank that stands on the ground. */
export const tank = (x: number, top: number, width: number): string =>
  `M${x} 42V${top + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V42z`;

export const plant = (x: number, y: number): string => `M${x} ${y}q-5-1-4-6 4 1 4 6 0-7 5-8 1 6-5 8z`;

export const flame = (x: number, y: number): string =>
  `M${x} ${y}q-7-2-4-10 1 3 3 2-1-6 3-9 0 5 3 9 2 7-5 8z`;

export const drop = (x: number, y: number): string => `M${x} ${y}q3 4 3 6a3 3 0 0 1-6 0q0-2 3-6z`;

export const bolt = (x: number, y: number): string => `M${x} ${y}l-8 12h5l-2 10 10-14h-6z`;
