/** Line drawings on a 24 by 24 grid, shared by all games. */
const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const icons = {
  // The interface.
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14',
  bot: `M5 9h14v10H5zM12 9V6${circle(12, 4.5, 1.3)}M9 13v2M15 13v2M2 13v3M22 13v3`,
  cards: 'M9 4h10v15H9zM6 7 3 8l3 13 7-2',
  check: 'm4 13 5 5L20 6',
  clock: `${circle(12, 12, 9)}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  crown: 'M4 18 3 7l5 4 4-7 4 7 5-4-1 11z',
  download: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0${circle(12, 12, 3)}`,
  flag: 'M6 21V4h12l-3 4 3 4H6',
  link: 'm9 15 6-6M11 6l1-1a4.5 4.5 0 0 1 7 7l-1 1M13 18l-1 1a4.5 4.5 0 0 1-7-7l1-1',
  log: 'M4 6h16M4 12h16M4 18h10',
  person: `${circle(12, 8, 4)}M4 21c1-8 15-8 16 0`,
  plus: 'M12 5v14M5 12h14',
  settings: `M3 7h9m6 0h3M3 17h3m6 0h9${circle(15, 7, 3)}${circle(9, 17, 3)}`,
  star: 'm12 3 2.7 6 6.3.6-4.8 4.3L17.6 20 12 16.8 6.4 20l1.4-6.1L3 9.6 9.3 9z',
  swap: 'M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4',
  undo: 'M4 9h10a6 6 0 0 1 0 12h-4M8 4 3 9l5 5',
  warning: 'M12 3 2 20h20zM12 10v4m0 3v.1',

  // Space.
  asteroids: `m4 9 4-5 6 1 1 6-5 4-5-2zM15 17l3-3 4 2-1 4-4 1z${circle(6, 20, 1.2)}${circle(19, 6, 1.2)}`,
  astronaut: `${circle(12, 11, 8)}M8 8h8c2 0 2 6-2 6h-4C6 14 6 8 8 8M7 18v3h10v-3`,
  atom: `${circle(12, 12, 1)}M4 4c3-3 19 13 16 16S1 7 4 4M20 4C17 1 1 17 4 20S23 7 20 4`,
  burst: 'm12 2 2 6 6-4-3 6 5 3-6 2 2 6-6-4-4 5v-7l-6-1 5-4-3-6 6 3z',
  comet: `${circle(8, 16, 4.5)}M7 10l6-6M12 12l9-9M14 17l6-6`,
  dome: 'M2 19h20M4 19v-3a8 8 0 0 1 16 0v3M12 8c-4 3-4 7-4 11M12 8c4 3 4 7 4 11M12 8V4',
  flame: 'M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-5 3-6 0 2 1 3 2 3 0-4 0-7 2-10',
  hole: `${circle(12, 12, 3)}M12 4c7 0 10 7 7 12M17 19c-6 4-13 0-13-6M5 9c1-3 3-5 5-6`,
  moon: 'M20 14A9 9 0 1 1 10 3a7 7 0 0 0 10 11',
  planet: `${circle(12, 12, 6)}M6 12c-4 3-5 5-4 6 3 3 22-9 20-12-1-1-3-1-6 1`,
  radar: `M4 10a10 10 0 0 0 10 10zM9 15l4-4M14 7a4 4 0 0 1 3 3M15 3a8 8 0 0 1 6 6M6 18l-2 4`,
  rocket: `M12 2c4 3 5 9 3 15H9C7 11 8 5 12 2M8 12l-3 5v2l4-2M16 12l3 5v2l-4-2M12 20v2${circle(12, 9, 1.3)}`,
  route: `${circle(5, 19, 2)}${circle(19, 5, 2.5)}M8 17l1.5-1.5M12 13l1.5-1.5M15.5 9l.5-.5`,
  sail: 'M12 2 21 11l-9 9-9-9zM12 2v20M3 11h18',
  scoop: 'M3 4h18l-7 9v5h-4v-5zM12 21v1M8 8h8',
  shield: 'M12 3 4 6v6c0 5 4 8 8 9 4-1 8-4 8-9V6z',
  sparkles: 'M10 4l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM19 3v4m-2-2h4M19 17v4m-2-2h4',
  vortex: 'M3 6c0-3 18-3 18 0S3 9 3 6M4 8c5 4 6 7 6 13h4c0-6 1-9 6-13M8 13h8',
  waves: `${circle(12, 7, 3.5)}M7 14c3 2 7 2 10 0M4 18c5 4 11 4 16 0`,

  // Life and industry.
  acid: 'M12 2c3 5 6 7 6 11a6 6 0 0 1-12 0c0-4 3-6 6-11M3 22l3-1 3 1 3-1 3 1 3-1 3 1M10 13v.1M14 15v.1',
  barrier: `M12 2l9 5v10l-9 5-9-5V7z${circle(12, 12, 3.5)}`,
  bolt: 'M14 2 5 14h6l-1 8 9-12h-6z',
  building: 'M3 21h18M5 21V9l7-5 7 5v12M9 21v-9M15 21v-9',
  calendar: 'M4 6h16v15H4zM4 11h16M8 3v5M16 3v5M9.5 13.5l5 5M14.5 13.5l-5 5',
  chart: 'M5 20v-6M12 20V9M19 20V4',
  claws: 'M8 3C5 8 4 13 5 19M14 3c-3 6-3 12-2 18M20 4c-2 5-2 10-1 15',
  drop: 'M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13',
  flask: 'M9 3h6M10 3v6L4 19c0 2 16 2 16 0L14 9V3M7 15h10',
  gem: 'M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11',
  germ: `${circle(12, 12, 5.5)}M12 2v4M12 18v4M2 12h4M18 12h4M5 5l3 3M16 16l3 3M19 5l-3 3M8 16l-3 3M11 11v.1M13.5 13.5v.1`,
  pick: 'M4 21 16 7M7 5c5-3 12 1 14 9-4-5-8-8-14-9',
  poison: 'M7 15a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10 0 4 4 0 0 1 0 8zM8 18v3M12 18v4M16 18v3',
  pump: 'M3 21h18M8 21l4-11 4 11M4 12 19 6M19 3c2 2 2 5 1 7M5 12v6',
  quake: 'M2 13h4l2-6 4 13 3-16 3 9h4',
  radiation: `${circle(12, 12, 1)}M10 9 7.5 4.5A9 9 0 0 0 3 12h5.5M14 9l2.5-4.5A9 9 0 0 1 21 12h-5.5M10.3 15l-2.8 5c3 1.5 6 1.5 9 0l-2.8-5`,
  ruins: 'M3 21h18M5 21V8h4v13M15 21V12l4-2v11M3 8V5h11l-2 3z',
  sprout: 'M12 21v-9M12 14c-6 0-8-3-8-7 6 0 8 3 8 7M12 11c0-5 3-7 8-7 0 5-3 7-8 7M7 21h10',
} as const;

export type IconName = keyof typeof icons;
