import type { Component } from 'svelte';
import type { NewTable } from '../generated/api';
import type { Table } from '../lib/table.svelte';
import type { IconName } from '../parts/icons';

/** A game's table. It narrows these props to its own generated types, which the server upholds. */
export type GameTable = Component<{ table: Table; content: unknown }>;

export interface Box {
  id: string;
  name: string;
  makers: string;
  players: string;
  blurb: string;
  hue: number;
  icon: IconName;
  /** The options that a new table's form asks for first. */
  headline?: string[];
  /** Whether the other options leave one without effect, so that the form leaves it out. */
  moot?: (key: string, options: Record<string, unknown>) => boolean;
  /** Whom a lone player faces, and the option that sets its strength. */
  solo?: { rival: string; option: string };
  /** Whether it has turns with nothing to decide, which can go on by themselves. */
  skips?: boolean;
  /** Whether it waits for answers to a card, which the table can pass. */
  passes?: boolean;
  /** Loads the game's table. */
  load: () => Promise<{ default: unknown }>;
  /** Loads the table of its guided first game. */
  lesson: () => Promise<{ default: NewTable }>;
}

export const shelf: Box[] = [
  {
    id: 'colonizers',
    name: 'Colonizers',
    makers: 'Warpspawn Games',
    players: '2 to 5 players',
    blurb:
      'Fit out Missions, race them to far planets, and guard your Colonies from rivals with sharp elbows.',
    hue: 268,
    icon: 'rocket',
    skips: true,
    passes: true,
    load: () => import('./colonizers/Colonizers.svelte'),
    lesson: () => import('./colonizers/lesson.json'),
  },
  {
    id: 'moon',
    name: 'Welcome to the Moon',
    makers: 'Blue Cocker Games',
    players: '1 to 6 players',
    blurb:
      'Flip cards and fill in your sheet in eight adventures or one long campaign, with friends or against ASTRA.',
    hue: 215,
    icon: 'moon',
    headline: ['campaign', 'adventure'],
    moot: (key, { campaign }) => campaign !== 'off' && /^(adventure|mission_)/.test(key),
    solo: { rival: 'ASTRA', option: 'astra' },
    load: () => import('./moon/Moon.svelte'),
    lesson: () => import('./moon/lesson.json'),
  },
  {
    id: 'astronauts',
    name: '100 Astronauts',
    makers: 'RRW Studios',
    players: '2 to 4 players',
    blurb: 'Draft supplies, raise two Space Bases and house a hundred before a rival shoots one down.',
    hue: 18,
    icon: 'astronaut',
    skips: true,
    load: () => import('./astronauts/Astronauts.svelte'),
    lesson: () => import('./astronauts/lesson.json'),
  },
  {
    id: 'exoplanet',
    name: 'Exoplanet Colony',
    makers: 'Juan Pablo Vargas Seguel',
    players: '1 to 4 players',
    blurb: 'Build a base together on one of six planets, before the air, water, food and power run out.',
    hue: 150,
    icon: 'dome',
    headline: ['planet', 'difficulty', 'crew'],
    passes: true,
    load: () => import('./exoplanet/Exoplanet.svelte'),
    lesson: () => import('./exoplanet/lesson.json'),
  },
  {
    id: 'astrojam',
    name: 'AstroJam',
    makers: 'Michał Kołos and Wojciech Rządek (Trefl)',
    players: '2 to 4 players',
    blurb: 'Throw, swap and shove through a crowded station, and deliver the goods before a rival does.',
    hue: 330,
    icon: 'bot',
    load: () => import('./astrojam/AstroJam.svelte'),
    lesson: () => import('./astrojam/lesson.json'),
  },
];

export const boxOf = (id: string): Box | undefined => shelf.find((box) => box.id === id);
