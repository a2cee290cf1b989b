// What the marks of a turn come to, in words.

import type { CardNumber, Mark, Owner } from '../../generated/moon';
import { listed, say, type Word } from '../../lib/story';
import { PLANETS } from './sheets/planets';

/** What is worth telling of a sheet, by the first pattern that fits a name. The rest is bookkeeping. */
const THINGS: [pattern: RegExp, one: string, many: string][] = [
  [/(^|\.)error\./, 'a System Error', 'System Errors'],
  [/^rocket\./, 'a rocket', 'rockets'],
  [/^tiebreak\./, 'a tie-break rocket', 'tie-break rockets'],
  [/\.sabotage\./, 'a Sabotage', 'Sabotages'],
  [/\.arrow$/, 'an arrow', 'arrows'],
  [/\.high$/, 'a high bonus', 'high bonuses'],
  [/\.low$/, 'a low bonus', 'low bonuses'],
  [/\.bonus$/, 'a filling bonus', 'filling bonuses'],
  [/\.x2$/, 'a ×2', '×2s'],
  [/^wild\./, 'a Wild Action', 'Wild Actions'],
  [/^wall\./, 'a wall', 'walls'],
  [/^walkway\./, 'a walkway', 'walkways'],
  [/^airlock\./, 'an airlock', 'airlocks'],
  [/^housing\./, 'a space', 'spaces'],
  [/^quarter\.\d+$/, 'a quarter', 'quarters'],
  [/^hazard\./, 'a Propagation symbol', 'Propagation symbols'],
  [/^reactor\./, 'a reactor', 'reactors'],
  [/^(top|bottom)\.(green|blue|grey)\./, 'a planet value', 'planet values'],
  [/^tunnel\./, 'a tunnel', 'tunnels'],
  [/^dome\./, 'a piece of the dome', 'pieces of the dome'],
  [/^upgrade\./, 'an upgrade', 'upgrades'],
  [/^tank\.|\.tank$/, 'a water tank', 'water tanks'],
  [/^antenna\./, 'an antenna', 'antennas'],
  [/^greenhouse\.\D/, 'a greenhouse', 'greenhouses'],
  [/^pearl\./, 'a pearl', 'pearls'],
  [/^ruby\./, 'a ruby', 'rubies'],
  [/^pump\./, 'a pump', 'pumps'],
  [/^((top|bottom)\.)?astronaut\./, 'an Astronaut', 'Astronauts'],
  [/^((top|bottom)\.)?planning\./, 'a Planning symbol', 'Planning symbols'],
  [/\brobot\.\d+$/, 'a robot', 'robots'],
  [/(?<!factory\.)energy\.\d+$/, 'an energy', 'energies'],
  [/^((top|bottom)\.)?plant\.\d|\d\.plant\./, 'a plant', 'plants'],
  [/^((top|bottom)\.)?water\.\d|\d\.water$/, 'a water', 'waters'],
];

const VERBS = { circle: 'circled', line: 'drew', tick: 'filled in', cut: 'cut', cross: 'crossed off' };

const OWN_VERBS: [pattern: RegExp, verb: string][] = [
  [/\.sabotage\./, 'triggered'],
  [/^walkway\./, 'closed'],
  [/^airlock\./, 'opened'],
  [/^housing\./, 'had to infect'],
  [/^quarter\.\d+$/, 'evacuated'],
];

/** A prize is crossed off only when somebody else takes it. */
const isLost = ({ at, what }: Mark): boolean => /\.(high|bonus|x2)$/.test(at) && what === 'cross';

function verbOf(mark: Mark): string | undefined {
  const { at, what } = mark;
  if (isLost(mark)) return 'lost';
  if (typeof what === 'number' || what === 'x' || what === 'insignia') return undefined;
  // A track's bonus and a planet's symbol are told by what they lead to.
  if (/^(track|planet)\./.test(at)) return undefined;
  if (/^wild\.|^(top|bottom)\.astronaut/.test(at)) return what === 'circle' ? 'earned' : 'spent';
  return OWN_VERBS.find(([pattern]) => pattern.test(at))?.[1] ?? VERBS[what];
}

/** "wrote an X", "circled 2 plants" and so on. That the number `taken` was written goes without saying. */
export function deeds(marks: Mark[], taken?: CardNumber): Word[][] {
  const written = marks
    .filter(({ at, what }) => typeof what === 'number' && what !== taken && !/^(mission|score)\./.test(at))
    .map(({ what }) => `it as ${what}`);
  const xs = marks.filter(({ what }) => what === 'x').length;
  if (xs > 0) written.push(xs === 1 ? 'an X' : `${xs} Xs`);
  const verbs = new Set(marks.flatMap((mark) => verbOf(mark) ?? []));
  const inked = [...verbs].map((verb): [string, string[]] => {
    const things = marks
      .filter((mark) => verbOf(mark) === verb)
      .map(({ at }) => THINGS.find(([pattern]) => pattern.test(at)));
    const counts = THINGS.flatMap((thing) => {
      const [, one, many] = thing;
      const count = things.filter((found) => found === thing).length;
      return count === 0 ? [] : [count === 1 ? one : `${count} ${many}`];
    });
    return [verb, counts];
  });
  return [['wrote', written] as const, ...inked]
    .filter(([, things]) => things.length > 0)
    .map(([verb, things]) => say`${verb} ${listed(things)}`);
}

/** What one owner's insignias did in The Battle. */
export function conquests(marks: Mark[], owner: Owner): Word[][] {
  const names = marks.filter(({ by }) => by === owner).map(({ at }) => at);
  const planets = (verb: string, part: RegExp) => {
    const hit = PLANETS.filter((_, index) =>
      names.some((at) => at.startsWith(`planet.${index + 1}.`) && part.test(at)),
    );
    return hit.length > 0 ? [say`${verb} ${listed(hit.map(({ numbers }) => numbers))}`] : [];
  };
  const asteroids = names.filter((at) => at.startsWith('asteroid.')).length;
  return [
    ...planets('landed on planet', /^planet\.\d\.\d$/),
    ...planets('manned the moon of', /moon/),
    ...(asteroids > 0 ? [[asteroids === 1 ? 'took an asteroid' : `took ${asteroids} asteroids`]] : []),
    ...planets('won planet', /flag/),
  ];
}

export const isSetback = (mark: Mark): boolean =>
  (mark.at.startsWith('error.') && mark.what === 'circle') ||
  (mark.at.startsWith('housing.') && mark.what === 'cross') ||
  mark.at.startsWith('virus.') ||
  isLost(mark);
