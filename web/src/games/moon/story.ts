// The log's sentences.

import type { FinalResult, Mark } from '../../generated/moon';
import { listed, say, type Line, type Word } from '../../lib/story';
import { combinationWord } from './actions';
import type { MoonEvent } from './types';

export interface Voice {
  viewer: number | null;
  solo: boolean;
  name: (seat: number) => string;
}

/** What is worth telling of a sheet, by the first pattern that fits a name. The rest is bookkeeping. */
const THINGS: [pattern: RegExp, one: string, many: string][] = [
  [/^error\./, 'a System Error', 'System Errors'],
  [/^rocket\./, 'a rocket', 'rockets'],
  [/^tiebreak\./, 'a tie-break rocket', 'tie-break rockets'],
  [/\.sabotage\./, 'a Sabotage', 'Sabotages'],
  [/\.arrow$/, 'an arrow', 'arrows'],
  [/\.high$/, 'a high bonus', 'high bonuses'],
  [/\.low$/, 'a low bonus', 'low bonuses'],
  [/\.bonus$/, 'a filling bonus', 'filling bonuses'],
  [/^wild\./, 'a Wild Action', 'Wild Actions'],
  [/^wall\./, 'a wall', 'walls'],
  [/^tunnel\./, 'a tunnel', 'tunnels'],
  [/^dome\./, 'a piece of the dome', 'pieces of the dome'],
  [/^upgrade\./, 'an upgrade', 'upgrades'],
  [/^tank\./, 'a water tank', 'water tanks'],
  [/^antenna\./, 'an antenna', 'antennas'],
  [/^greenhouse\./, 'a greenhouse', 'greenhouses'],
  [/^pearl\./, 'a pearl', 'pearls'],
  [/^ruby\./, 'a ruby', 'rubies'],
  [/^pump\./, 'a pump', 'pumps'],
  [/^astronaut\./, 'an Astronaut', 'Astronauts'],
  [/^planning\./, 'a Planning symbol', 'Planning symbols'],
  [/\brobot\.\d+$/, 'a robot', 'robots'],
  [/(?<!factory\.)energy\.\d+$/, 'an energy', 'energies'],
  [/^plant\.\d|\d\.plant\./, 'a plant', 'plants'],
  [/^water\.\d|\d\.water$/, 'a water', 'waters'],
];

const VERBS = {
  circle: 'circled',
  line: 'drew',
  tick: 'filled in',
  cut: 'cut',
  cross: 'crossed off',
  insignia: 'took',
};

/** A prize is crossed off only when somebody else takes it. */
const isLost = ({ at, what }: Mark): boolean => /\.(high|bonus|x2)$/.test(at) && what === 'cross';

function verbOf(mark: Mark): string | undefined {
  const { at, what } = mark;
  if (isLost(mark)) return 'lost';
  if (at.startsWith('wild.')) return what === 'circle' ? 'earned' : 'spent';
  return typeof what === 'number' || what === 'x' ? undefined : VERBS[what];
}

const ENDINGS: Record<FinalResult['endings'][number], string> = {
  errors: 'a sheet has run out of System Error boxes',
  missions: 'all three missions are accomplished',
  full: 'a sheet is full',
  launch: 'a rocket has launched',
  'astra-launch': 'ASTRA has launched',
  deck: 'the pile has run out for the second time',
};

export const endingOf = ({ endings }: FinalResult): Word[] =>
  say`The game is over: ${listed(endings.map((ending) => ENDINGS[ending]))}.`;

/** "wrote an X", "circled 2 plants" and so on. That the number `taken` was written goes without saying. */
function deeds(marks: Mark[], taken?: number): Word[][] {
  const written = marks.flatMap(({ at, what }) => {
    return typeof what === 'number' && what !== taken && !at.startsWith('mission.') ? [`it as ${what}`] : [];
  });
  const xs = marks.filter(({ what }) => what === 'x').length;
  if (xs > 0) written.push(xs === 1 ? 'an X' : `${xs} Xs`);
  const verbs = new Set(marks.flatMap((mark) => verbOf(mark) ?? []));
  const inked = [...verbs].map((verb): [string, string[]] => {
    const things = marks
      .filter((mark) => verbOf(mark) === verb)
      .map(({ at }) => THINGS.find(([pattern]) => pattern.test(at)));
    const counts = THINGS.flatMap((thing) => {
      const [[, one, many], count] = [thing, things.filter((found) => found === thing).length];
      return count === 0 ? [] : [count === 1 ? one : `${count} ${many}`];
    });
    return [verb, counts];
  });
  return [['wrote', written] as const, ...inked]
    .filter(([, things]) => things.length > 0)
    .map(([verb, things]) => say`${verb} ${listed(things)}`);
}

const isSetback = (mark: Mark): boolean =>
  (mark.at.startsWith('error.') && mark.what === 'circle') || isLost(mark);

/** Null for an event that the log leaves out. */
export function lineOf(event: MoonEvent, { viewer, solo, name }: Voice): Line | null {
  const Who = (seat: number): Word => ({ seat, text: seat === viewer ? 'You' : name(seat) });
  switch (event.is) {
    case 'turn': {
      const offered = solo ? [] : say` · ${listed(event.offered.map(combinationWord))}`;
      return {
        heading: true,
        words: say`Turn ${event.turn}${event.reshuffled ? ', after a shuffle' : ''}${offered}`,
      };
    }
    case 'effect': {
      const flip = event.flips ? `, and mission ${event.letter} is down to its lower reward` : '';
      return { words: say`ASTRA’s Effect card ${event.letter} turned up${flip}.`, flagged: viewer !== null };
    }
    case 'marked': {
      const { seat, took, marks, claimed } = event;
      const missions = say`accomplished mission${claimed.length > 1 ? 's' : ''} ${listed(claimed)}`;
      const done = [...deeds(marks, took?.number), ...(claimed.length > 0 ? [missions] : [])];
      const opening = took
        ? say`${Who(seat)} took ${combinationWord(took)}${done.length > 0 ? ': ' : ''}`
        : say`${Who(seat)} `;
      return { words: say`${opening}${listed(done)}.`, flagged: seat === viewer && marks.some(isSetback) };
    }
    case 'gave':
      return { words: say`${Who(0)} gave ${combinationWord(event.card)} to ASTRA.` };
    case 'refused':
      return { words: say`${Who(0)} spent a Solo bonus to keep ${combinationWord(event.card)} from ASTRA.` };
    case 'over':
      return { words: endingOf(event.result) };
    case 'ready':
    case 'undid':
      return null;
  }
}
