// The strokes that every picture is made of. A picture's subject lies within 30 of the middle across and 18 down.
// Its ground runs far beyond that, since cards show it through windows of many shapes.

export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
  transform?: string;
}

export type Drawing = (Shape | Drawing)[];

export interface Picture {
  /** From the top to the horizon. */
  sky: readonly [string, string];
  drawing: Drawing;
}

export const WHITE = '#ffffff';
export const HULL = '#eef2ff';
export const SHADE = '#a9b4d8';
export const STEEL = '#66729e';
export const DARK = '#191d3a';
export const GLASS = '#8fe3ff';
export const BLUE = '#3f8cff';
export const FIRE = '#ff8a3c';
export const GOLD = '#ffd866';
export const RED = '#ff5d6c';
export const GREEN = '#7be382';
export const VIOLET = '#b48cff';

export const shapesOf = (drawing: Drawing): Shape[] =>
  drawing.flatMap((part) => (Array.isArray(part) ? shapesOf(part) : part));

export const round = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

export const fill = (d: string, colour: string, opacity?: number): Shape => ({ d, fill: colour, opacity });

export const line = (d: string, colour: string, width = 1.5, opacity?: number): Shape => ({
  d,
  stroke: colour,
  width,
  opacity,
});

export const disc = (x: number, y: number, radius: number, colour: string, opacity?: number): Shape =>
  fill(round(x, y, radius), colour, opacity);

export const box = (x: number, y: number, width: number, height: number, colour: string): Shape =>
  fill(`M${x} ${y}h${width}v${height}h${-width}z`, colour);

/** Moves a drawing, and may scale it and turn it by so many degrees. */
export const at = (x: number, y: number, drawing: Drawing, scale = 1, turn = 0): Drawing =>
  shapesOf(drawing).map((shape) => ({
    ...shape,
    transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale}) ${shape.transform ?? ''}`,
  }));

/** Copies of a drawing, turned evenly round the middle. */
export const around = (count: number, drawing: Drawing): Drawing =>
  Array.from({ length: count }, (_, n) => at(0, 0, drawing, 1, (360 * n) / count));

/** With a dark edge, which holds a pale hull against a daytime sky. */
export const outlined = (drawing: Drawing, edge: number): Drawing => [
  shapesOf(drawing).map((shape) => ({ ...shape, stroke: '#27305c', width: (shape.width ?? 0) + 2 * edge })),
  drawing,
];

export const glow = (x: number, y: number, radius: number, colour: string): Drawing =>
  [1, 0.75, 0.5].map((share) => disc(x, y, radius * share, colour, 0.18));
