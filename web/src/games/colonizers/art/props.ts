// Things that turn up in many pictures. Buildings stand on the origin; all else is centred on it.

import { at, box, DARK, disc, fill, FIRE, GLASS, GOLD, HULL, line, outlined, SHADE, WHITE } from './draw';
import type { Drawing } from './draw';

export const STARS: Drawing = [
  line('M-38-9v0M-27-16v0M-12-24v0M4-17v0M17-26v0M29-14v0M39 3v0M-30 13v0M24 20v0M-9 23v0', WHITE, 1.2, 0.8),
  line('M-33 2v0M-19-8v0M-24-27v0M12-11v0M35-22v0M31 11v0M-19 20v0M9 27v0M-44 9v0', WHITE, 0.7, 0.6),
];

/** Hills, and a plain that begins 12 below the middle. */
export const land = (hills: string, plain: string): Drawing => [
  fill('M-90 9-44 3l9 4 9-7 12 9L2 5l13 3 12-8 9 6 10-3 44 6v70H-90z', hills),
  fill('M-90 15Q0 8 90 15v70H-90z', plain),
];

export const sparkle = (x: number, y: number, size: number, colour = WHITE): Drawing =>
  at(x, y, [fill('M0-1Q0 0 1 0 0 0 0 1 0 0-1 0 0 0 0-1', colour)], size);

export const DOME: Drawing = [
  fill('M-11-2a11 11 0 0 1 22 0z', GLASS, 0.75),
  fill('M-7-2v-4h3v4zM-3-2v-8h4v8zM2-2v-5.5h4V-2z', '#27407c'),
  line('M-1-8v0M-1-5v0M4-5v0', GOLD, 1.3),
  line('M-11-2a11 11 0 0 1 22 0', HULL, 1),
  box(-12.5, -2.5, 25, 3, HULL),
];

export const flag = (colour: string): Drawing => [
  line('M0 0v-16', HULL, 1.2),
  fill('M.5-16q3-2 6 0t6 0v7q-3 2-6 0t-6 0z', colour),
];

export const exhaust = (colour: string, core = WHITE): Drawing => [
  fill('M0-3.5Q-8-4-17 0-8 4 0 3.5z', colour),
  fill('M0-2Q-4-2-9 0-4 2 0 2z', core),
];

/** It flies to the right, as all Ships do. */
export const ROCKET: Drawing = [
  fill('M-4-4-12-10l1 7zM-4 4-12 10l1-7z', FIRE),
  fill('M-11-3.5Q3-8.5 15 0 3 8.5-11 3.5z', HULL),
  fill('M-11 1H13.5Q3 8.5-11 3.5z', SHADE),
  disc(4, -0.5, 2.6, DARK),
  disc(4, -0.5, 1.7, GLASS),
];

export const FLYING_ROCKET: Drawing = [at(-11, 0, exhaust(FIRE, GOLD)), ROCKET];

export const LAUNCH_PAD: Drawing = outlined(
  [
    line('M-13 14V-10M-9 14v-24h-4l4 6-4 6 4 6-4 6M-9-5h6', SHADE, 0.9),
    at(2, 1, ROCKET, 1, -90),
    box(-16, 13, 31, 3, 'currentColor'),
  ],
  0.5,
);

export const playingCard = (colour: string): Drawing => [
  box(-7, -10, 14, 20, HULL),
  box(-5.8, -8.8, 11.6, 17.6, colour),
  sparkle(0, 0, 4.5),
];

export const BLAST: Drawing = [
  fill('M0-15 4-6l9-6-4 9 8 4-9 3 3 10-9-6-4 8-3-9-10 4 6-8-8-5 10-1-2-9z', FIRE),
  fill('M0-8 2-3l5-3-2 5 4 2-5 1 2 5-5-3-2 4-2-5-5 2 3-4-4-3h5l-1-5z', GOLD),
  disc(0, 0, 2.6, WHITE),
];

export const rock = (colour: string, hollows: string): Drawing => [
  fill('M-9-3-4-9l8 1 5 5-1 8-7 4-8-3z', colour),
  fill('M9-3 8 5 1 9l-8-3 9-1z', hollows),
  disc(-3, -2, 2, hollows),
  disc(3, -4, 1.1, hollows),
];

export const COIN: Drawing = [
  disc(0, 0, 6, '#d9962b'),
  disc(0, -0.6, 5.4, GOLD),
  fill('M0-4.4 1.1-1.7 4-1.5 1.8.4 2.5 3.2 0 1.7-2.5 3.2-1.8.4-4-1.5-1.1-1.7z', '#b9741a'),
];

export const TOWERS: Drawing = [
  box(-13, -14, 8, 14, SHADE),
  box(5, -18, 8, 18, SHADE),
  fill('M-5 0v-23l10-4V0z', HULL),
  line('M-2-19h4M-2-15h4M-2-11h4M-2-7h4M-11-10h3M-11-6h3M8-14h3M8-10h3M8-6h3', '#35508f', 1.4),
];

export const CAPITOL: Drawing = [
  fill('M-8-14a8 8 0 0 1 16 0z', GOLD),
  line('M0-22v-4', GOLD, 1.4),
  box(-15, -11, 30, 9, '#46538a'),
  line('M-13-11v9M-7.8-11v9M-2.6-11v9M2.6-11v9M7.8-11v9M13-11v9', HULL, 2.2),
  box(-17, -14, 34, 3, HULL),
  box(-19, -2.5, 38, 3, HULL),
];
