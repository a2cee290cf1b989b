// Which spot a tap means. Fingers are wider than symbols, so lit spots attract them.

import type { Spot } from './layout';

interface Point {
  x: number;
  y: number;
}

/** How far `point` lies outside `spot`, once that has grown to at least `least` each way. */
function gap(spot: Spot, point: Point, least = 0): number {
  const turn = (-(spot.angle ?? 0) * Math.PI) / 180;
  const dx = point.x - spot.x;
  const dy = point.y - spot.y;
  const along = Math.abs(dx * Math.cos(turn) - dy * Math.sin(turn)) - Math.max(spot.width, least) / 2;
  const across = Math.abs(dx * Math.sin(turn) + dy * Math.cos(turn)) - Math.max(spot.height, least) / 2;
  return Math.hypot(Math.max(along, 0), Math.max(across, 0));
}

/** `finger` is the width of a fingertip, in the sheet's units. */
export function aim(spots: Spot[], isLit: (spot: Spot) => boolean, point: Point, finger: number) {
  const distance = (spot: Spot) => Math.hypot(point.x - spot.x, point.y - spot.y);
  const nearest = spots.toSorted((a, b) => gap(a, point) - gap(b, point) || distance(a) - distance(b));
  const hit =
    nearest.find((spot) => isLit(spot) && gap(spot, point, finger) === 0) ??
    nearest.find((spot) => gap(spot, point) === 0) ??
    nearest.find((spot) => isLit(spot) && gap(spot, point) < finger / 2) ??
    nearest.find((spot) => gap(spot, point) < finger / 4);
  const grouped = hit?.group && nearest.find((spot) => spot.group === hit.group && isLit(spot));
  return grouped || hit;
}
