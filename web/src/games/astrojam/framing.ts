// The geometry of looking at a station that is larger than the screen.

import { bounds, distance, type Point, type Rect } from './chart';

/** The side of a pointer, in pixels. */
export const POINTER = 34;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** Whether a point lies in a rectangle, and at least `margin` from its edges. */
export const holds = (rect: Rect, { x, y }: Point, margin = 0): boolean =>
  x >= rect.x + margin &&
  x <= rect.x + rect.width - margin &&
  y >= rect.y + margin &&
  y <= rect.y + rect.height - margin;

/** The first point, and each later one that fits into the window too, with as much of `margin` as is left. */
export function frameOf(points: Point[], window: Rect, least: number, margin: number): Rect | undefined {
  const held = points.slice(0, 1);
  if (held.length === 0) return undefined;
  for (const point of points) {
    const { width, height } = bounds([...held, point], least);
    if (width <= window.width && height <= window.height) held.push(point);
  }
  const { x, y, width, height } = bounds(held);
  const across = clamp((window.width - width) / 2, least, margin);
  const down = clamp((window.height - height) / 2, least, margin);
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The part of a rectangle that lies on a drawing. */
export function cropped(rect: Rect, drawing: { width: number; height: number }): Rect {
  const x = Math.max(0, rect.x);
  const y = Math.max(0, rect.y);
  const right = Math.min(drawing.width, rect.x + rect.width);
  const bottom = Math.min(drawing.height, rect.y + rect.height);
  return { x, y, width: right - x, height: bottom - y };
}

/** Where on the window's edge a pointer to something beyond it goes: level with it, or else beside what is in the way. */
export function pointerAt(target: Point, window: Rect, obstacles: Point[], size: number): Point | undefined {
  const inset = size * 0.62;
  const onEdge = ({ x, y }: Point) => ({
    x: clamp(x, window.x + inset, window.x + window.width - inset),
    y: clamp(y, window.y + inset, window.y + window.height - inset),
  });
  const level = onEdge(target);
  const isAtSide = Math.abs(target.x - level.x) > Math.abs(target.y - level.y);
  return [0, 1, -1, 2, -2, 3, -3]
    .map((places) => places * size * 1.1)
    .map((by) => onEdge(isAtSide ? { ...level, y: level.y + by } : { ...level, x: level.x + by }))
    .find((place) => obstacles.every((obstacle) => distance(place, obstacle) >= size));
}
