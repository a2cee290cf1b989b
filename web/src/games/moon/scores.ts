// The itemised scores, with ASTRA as one more contender.

import type { AstraView, Face, View } from '../../generated/moon';
import { capitalised, counted } from '../../lib/story';
import type { ScoreItem } from '../../parts/ScoreBars.svelte';
import { ACTIONS, actionsOf } from './actions';

const AREAS: Partial<Record<string, { name?: string; colour: string }>> = {
  missions: { colour: '#ffc857' },
  rockets: { name: 'Lines of rockets', colour: '#f3e36b' },
  plants: { colour: ACTIONS.plant.glow },
  research: { colour: ACTIONS.plant.glow },
  water: { colour: ACTIONS.water.glow },
  astronauts: { colour: ACTIONS.astronaut.glow },
  planning: { colour: ACTIONS.planning.glow },
  longest: { name: 'Longest zone', colour: '#7df9c4' },
  zones: { name: 'Most zones', colour: ACTIONS.energy.glow },
  quarters: { colour: ACTIONS.energy.glow },
  skyscrapers: { colour: ACTIONS.energy.glow },
  modules: { colour: ACTIONS.energy.glow },
  infected: { colour: '#d3e86b' },
  green: { name: 'Green planets', colour: '#c4e86b' },
  blue: { name: 'Blue planets', colour: '#a9b4ff' },
  grey: { name: 'Grey planets', colour: ACTIONS.robot.glow },
  rubies: { colour: '#ff7ac2' },
  errors: { name: 'System Errors', colour: '#ff6b6b' },
};

export function areaOf(id: string): { name: string; colour: string } {
  return { name: capitalised(id), colour: ACTIONS.robot.glow, ...AREAS[id] };
}

export const cardPoints = ({ tally }: AstraView): number =>
  tally.reduce((sum, { cards, each }) => sum + cards * each, 0);

/** What ASTRA scores for a card: of several actions, the dearest. */
const worthTo = ({ tally }: AstraView, card: Face): number =>
  Math.max(...tally.filter(({ action }) => actionsOf(card).includes(action)).map(({ each }) => each));

/** The same in words. In The Launch, ASTRA crosses off boxes on its way to lift-off. */
export function gainOf({ adventure, astra }: View, card: Face): string {
  const worth = astra ? worthTo(astra, card) : 0;
  return adventure === 1 ? counted(worth, 'box', 'boxes') : counted(worth, 'point');
}

/** Of ASTRA's track in The Launch. */
export const TRACK_BOXES = 81;

/** How many boxes of a row on ASTRA's card bear this mark. */
export const astraMarks = ({ marks }: AstraView, row: 'bonus' | 'track', ink: 'circle' | 'cross'): number =>
  marks.filter(({ at, what }) => at.startsWith(`astra.${row}.`) && what === ink).length;

export const soloBonuses = (astra: AstraView): number =>
  astraMarks(astra, 'bonus', 'circle') - astraMarks(astra, 'bonus', 'cross');

export function itemsOf({ sheets, astra }: View, racing: boolean): ScoreItem[] {
  const items = (sheets[0]?.areas ?? []).map(({ name }, n) => ({
    ...areaOf(name),
    points: [...sheets.map(({ areas }) => areas[n]?.points ?? 0), ...(astra ? [0] : [])],
  }));
  if (!astra) return items;
  const astras = (name: string, points: number, colour = 'var(--seat-1)') => ({
    name,
    colour,
    points: [0, points],
  });
  if (racing) return [...items, astras('ASTRA’s track', astra.score)];
  const given = cardPoints(astra);
  return [...items, astras('Cards given', given), astras('Head start', astra.score - given, '#c9764a')];
}
