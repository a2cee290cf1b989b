// A picture for each adventure. It is 150 high, and its subject stays within 160 of the middle, since the sides are cropped.

/** `Banner` colours each paint by the adventure and the theme. */
type Paint = 'hills' | 'ground' | 'hull' | 'trim' | 'sea' | 'leaf' | 'glow' | 'glass' | 'girder' | 'trail';

export interface Shape {
  paint: Paint;
  d: string;
  transform?: string;
}

const shape = (paint: Paint, ...outlines: string[]): Shape => ({ paint, d: outlines.join('') });

const placed = (transform: string, ...shapes: Shape[]): Shape[] => shapes.map((it) => ({ ...it, transform }));

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;

const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

const LAND = [
  shape('hills', 'M-360 150V108q50-24 110-6t120-4 130 4 130-8 120 10 110-10V150z'),
  shape('ground', 'M-360 150V134q180-14 360-12t360 12v16z'),
];

const rocket = (x: number, y: number, scale: number, tilt = 0) =>
  placed(
    `translate(${x} ${y}) rotate(${tilt}) scale(${scale})`,
    shape('glow', 'M-9 26Q0 78 9 26z'),
    shape('trim', 'M-13 2-26 24v10l14-8zM13 2l13 22v10l-14-8z'),
    shape('hull', 'M0-44C17-26 17 4 12 26h-24C-17 4-17-26 0-44z'),
    shape('trim', 'M0-44q8 9 11 18h-22q3-9 11-18z'),
    shape('sea', disc(0, -8, 6)),
  );

const earth = (x: number, y: number, scale: number) =>
  placed(
    `translate(${x} ${y}) scale(${scale})`,
    shape('sea', disc(0, 0, 20)),
    shape('leaf', 'M-14-9q6-7 11-2t-1 8-10 2zM4 2q8-5 11 1T7 13 4 2zM-9 8q4-1 4 3t-5 1zM6-13q5 0 4 4t-4-4z'),
  );

const habitat = (x: number, scale: number) =>
  placed(
    `translate(${x} 130) scale(${scale})`,
    shape('hull', 'M-36 0v-10a36 34 0 0 1 72 0V0z'),
    shape('trim', 'M-8 0v-13a8 8 0 0 1 16 0V0z'),
    shape('glow', disc(-21, -17, 4.5), disc(21, -17, 4.5), disc(0, -32, 4.5)),
  );

const tower = (x: number, floors: number) => [
  shape('hull', box(x - 15, 122 - 16 * floors, 30, 16 * floors + 6)),
  shape('trim', box(x - 18, 117 - 16 * floors, 36, 6)),
  shape('glow', ...Array.from({ length: floors }, (_, floor) => box(x - 8, 113 - 16 * floor, 16, 6))),
];

const gem = (x: number, y: number, scale: number) =>
  placed(
    `translate(${x} ${y}) scale(${scale})`,
    shape('trim', 'M-9-12H9l8 9L0 16-17-3z'),
    shape('glass', 'M-4-12h8l3 9L0 16-7-3z'),
  );

const germ = (x: number, y: number, scale: number) =>
  placed(
    `translate(${x} ${y}) rotate(${x}) scale(${scale})`,
    shape('girder', 'M-22 0h44M-11-19l22 38M11-19l-22 38'),
    shape(
      'trim',
      ...[-1, 1].flatMap((side) => [disc(22 * side, 0, 4), disc(11 * side, 19, 4), disc(11 * side, -19, 4)]),
    ),
    shape('trim', disc(0, 0, 15)),
    shape('glass', disc(-5, -4, 4), disc(6, 4, 3)),
  );

const flag = (paint: Paint, x: number, y: number, tilt = 0) =>
  placed(
    `translate(${x} ${y}) rotate(${tilt})`,
    shape('girder', 'M0 0v-38'),
    shape(paint, 'M0-38h26l-7 9 7 9H0z'),
  );

const LAUNCH = [
  ...LAND,
  shape('girder', 'M-74 126V30h22v96M-74 30l22 24-22 24 22 24-22 24M-52 54h20M-52 78h16M-63 30V16'),
  shape(
    'hull',
    'M-46 130a15 15 0 0 1 12-22 18 18 0 0 1 30 2 19 19 0 0 1 35-4 16 16 0 0 1 24 10 9 9 0 0 1 9 14z',
  ),
  ...rocket(0, 58, 1.08),
  shape('trail', 'M170 8 118 34'),
  shape('glow', disc(108, 39, 7)),
];

const JOURNEY = [
  shape('trail', 'M-84 84C-50 30-30 110 20 76S70 30 104 44'),
  ...earth(-122, 112, 2.5),
  shape('hull', disc(134, 50, 29)),
  shape('hills', disc(124, 41, 6), disc(144, 58, 8), disc(125, 64, 3.5)),
  ...rocket(16, 76, 0.85, 62),
];

const COLONY = [
  ...earth(128, 32, 0.85),
  ...LAND,
  shape('trim', box(-100, 115, 200, 12)),
  shape('girder', 'M0 70V30M-11 22a15 15 0 0 0 22 0M-100 96V72'),
  ...habitat(-100, 0.85),
  ...habitat(0, 1.4),
  ...habitat(104, 1),
];

const MINE = [
  ...LAND,
  shape('girder', 'M-78 126-52 42l26 84M-70 100h36M-62 74h20M-70 100l28-26M-40 34 24 100'),
  shape('hull', disc(-52, 40, 17)),
  shape('trim', disc(-52, 40, 6)),
  ...gem(46, 82, 1),
  ...gem(74, 78, 1.25),
  shape('hull', 'M20 90h82l-10 30H30z'),
  shape('trim', disc(42, 123, 8), disc(80, 123, 8)),
  ...gem(-122, 120, 0.7),
  ...gem(138, 122, 0.55),
];

const DOME = [
  ...LAND,
  ...tower(-72, 3),
  ...tower(-24, 5),
  ...tower(24, 5),
  ...tower(72, 3),
  shape('glass', 'M-140 128a140 116 0 0 1 280 0z'),
  shape('girder', 'M-140 128a140 116 0 0 1 280 0z'),
];

const VIRUS = [
  ...LAND,
  shape('trim', box(-60, 115, 120, 12)),
  ...habitat(-58, 1.1),
  ...habitat(56, 1.1),
  ...germ(0, 48, 1.25),
  ...germ(-112, 44, 0.8),
  ...germ(118, 56, 0.95),
];

const ESCAPE = [
  ...LAND,
  ...habitat(-128, 0.55),
  ...rocket(-84, 48, 0.5, 28),
  ...rocket(-52, 92, 0.42, 28),
  ...rocket(-6, 56, 0.95, 28),
  ...rocket(52, 88, 0.55, 28),
  ...rocket(92, 42, 0.68, 28),
  ...rocket(134, 78, 0.42, 28),
];

const BATTLE = [
  ...flag('glow', -112, 76, -12),
  shape('leaf', disc(-106, 102, 28)),
  ...flag('trim', -16, 60, -18),
  ...flag('glow', 18, 60, 20),
  shape('hull', disc(0, 100, 45)),
  shape('hills', disc(-16, 88, 8), disc(16, 112, 11), disc(18, 80, 4)),
  ...flag('trim', 114, 54, 10),
  shape('sea', disc(110, 76, 24)),
];

const HOME = [
  shape('glow', disc(-70, 100, 46)),
  ...LAND,
  ...habitat(10, 1),
  shape('girder', 'M92 126V86M92 108l12-12'),
  shape('leaf', 'M72 92a16 16 0 0 1 0-30 21 21 0 0 1 40 0 16 16 0 0 1 0 30z'),
  ...flag('trim', 10, 86),
];

const SCENES = [LAUNCH, JOURNEY, COLONY, MINE, DOME, VIRUS, ESCAPE, BATTLE];

/** The picture of an adventure, or without one, of an ending. */
export const sceneOf = (adventure = 0): Shape[] => SCENES[adventure - 1] ?? HOME;
