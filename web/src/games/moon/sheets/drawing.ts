// A drawing as plain data, and the one function that writes it as SVG, for the screen and for paper.

import { spell, type Text, type ValueWriter } from './text';

/** In a template string it reads `x,y`, as a path wants it. */
export type Point = [x: number, y: number];
export type Size = [width: number, height: number];
export type Box = [left: number, top: number, width: number, height: number];

/** SVG attributes. A shape among them is a gradient, a pattern or a clip path. */
export type Attributes = Partial<Record<string, string | number | Shape>>;

/** The colour to fill a shape with, or all of its attributes. */
type Paint = string | Attributes;

export interface Shape {
  tag: string;
  attributes: Attributes;
  children?: Drawing;
  /** Text is set smaller than `size` if it would be wider than `room`. */
  lettering?: { text: Text; size: number; room?: number };
}

/** Later shapes lie over earlier ones. `false` draws nothing. */
export type Drawing = Shape | Drawing[] | false;

export const plus = ([x, y]: Point, dx: number, dy: number): Point => [x + dx, y + dy];

/** The point at a distance from another. The angle is in radians, clockwise from the right. */
export const towards = (from: Point, angle: number, distance: number): Point =>
  plus(from, distance * Math.cos(angle), distance * Math.sin(angle));

/** The direction from one point to another, in degrees. */
export const heading = (from: Point, to: Point): number =>
  (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;

export const centred = ([x, y]: Point, w: number, h = w): Box => [x - w / 2, y - h / 2, w, h];

const shape = (tag: string, geometry: Attributes, paint: Paint): Shape => ({
  tag,
  attributes: { ...geometry, ...(typeof paint === 'string' ? { fill: paint } : paint) },
});

export const rect = ([x, y, width, height]: Box, paint: Paint, rounding = 0): Shape =>
  shape('rect', { x, y, width, height, rx: rounding }, paint);

export const circle = ([cx, cy]: Point, r: number, paint: Paint): Shape =>
  shape('circle', { cx, cy, r }, paint);

export const ellipse = ([cx, cy]: Point, [rx, ry]: Size, paint: Paint): Shape =>
  shape('ellipse', { cx, cy, rx, ry }, paint);

export const path = (d: string, paint: Paint): Shape => shape('path', { d }, paint);

export const outlined = (fill: string, stroke: string, width: number): Attributes => ({
  fill,
  stroke,
  'stroke-width': width,
});

/** A path that is not filled. */
export const line = (d: string, colour: string, width: number, more?: Attributes): Shape =>
  path(d, { ...outlined('none', colour, width), ...more });

export const ROUND_CORNERS = { 'stroke-linejoin': 'round' };
export const ROUND_ENDS = { ...ROUND_CORNERS, 'stroke-linecap': 'round' };

const parent =
  (tag: string) =>
  (attributes: Attributes, ...children: Drawing[]): Shape => ({ tag, attributes, children });

export const group = parent('g');

/** Shapes that are drawn about the origin, moved to a point and turned by so many degrees. */
export const turned = ([x, y]: Point, angle: number, ...children: Drawing[]): Shape =>
  group({ transform: `translate(${x} ${y}) rotate(${angle})` }, children);

/** What the light theme paints over the night. The dark theme and paper leave it out. */
export const byDay = (...children: Drawing[]): Shape => group({ class: 'by-day', display: 'none' }, children);

export const moved = (to: Point, ...children: Drawing[]): Shape => turned(to, 0, children);

export const clipped = (outline: Shape, ...children: Drawing[]): Shape =>
  group({ 'clip-path': parent('clipPath')({}, outline) }, children);

/** `stops` gives colours by their place, in whole percent. */
const gradient = (tag: string, defaults?: Attributes) => {
  const stop = ([at, colour]: [string, string]) =>
    shape('stop', { offset: `${at}%` }, { 'stop-color': colour });
  return (stops: Record<number, string>, geometry?: Attributes): Attributes => ({
    fill: parent(tag)({ ...defaults, ...geometry }, Object.entries(stops).map(stop)),
  });
};

export const fadingRight = gradient('linearGradient');
export const fadingDown = gradient('linearGradient', { x2: 0, y2: 1 });
export const fadingOut = gradient('radialGradient');

export const tiled = ([width, height]: Size, tile: Drawing, angle = 0): Attributes => ({
  fill: parent('pattern')(
    { width, height, patternUnits: 'userSpaceOnUse', patternTransform: `rotate(${angle})` },
    tile,
  ),
});

/** All that differs between the screen and paper. */
export interface Medium {
  write: ValueWriter;
  /** What a value is taken to read as when text is fitted, if that is not what `write` gives. */
  measure?: ValueWriter;
  typeScale?: number;
}

/** SVG elements without a root. The ids of its gradients, patterns and clip paths begin with `id`. */
export function toSvg(
  drawing: Drawing,
  id: string,
  { write, measure = write, typeScale = 1 }: Medium,
): string {
  const ids = new Map<Shape, string>();
  let definitions = '';

  function refer(shape: Shape): string {
    if (!ids.has(shape)) {
      ids.set(shape, `${id}-${ids.size}`);
      const defined = markup({ ...shape, attributes: { ...shape.attributes, id: ids.get(shape) } });
      definitions += defined;
    }
    return `url(#${ids.get(shape)})`;
  }

  function markup(drawing: Drawing = false): string {
    if (drawing === false) return '';
    if (Array.isArray(drawing)) return drawing.map(markup).join('');
    const { tag, attributes, children, lettering } = drawing;
    const written = Object.entries(attributes)
      .map(([name, it = '']) => ` ${name}="${typeof it === 'object' ? refer(it) : it}"`)
      .join('');
    if (!lettering) return `<${tag}${written}>${markup(children)}</${tag}>`;
    const { text, size, room = Infinity } = lettering;
    const fitted = Math.min(size, (room * 1.5) / spell(text, measure).length) * typeScale;
    // Players' names are among the texts.
    const escaped = spell(text, write).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<${tag}${written} font-size="${fitted}">${escaped}</${tag}>`;
  }

  const shapes = markup(drawing);
  return `<defs>${definitions}</defs>${shapes}`;
}
