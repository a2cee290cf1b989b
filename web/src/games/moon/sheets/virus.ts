// The Virus: five floors of quarters joined by walkways, above the tracks and the scoring areas.

import { capitalised } from '../../../lib/story';
import * as draw from './drawing';
import { circle, line, outlined, path, plus, rect, type Point } from './drawing';
import { area, band, bare, box, circled, errors, iconOf, LETTERS, missions, run, sum, total } from './kit';
import { daylight, upTo, wildRows } from './kit';
import { caption, glyph, layOut, PAPER, type Parts } from './layout';
import { points, text, value } from './text';

const STEEL = '#33452c';
const SYMBOL = 40;
const PITCH = 56;

const VIRUSES = {
  grey: '#566072',
  red: '#c42b45',
  green: '#2b7d22',
  purple: '#7d3fb5',
  blue: '#1273b5',
  yellow: '#966a00',
};
type Virus = keyof typeof VIRUSES;

const germ = (name: string, virus: Virus, at: Point, about: string) =>
  bare(name, at, 48, about, { icon: 'germ', colour: '#fff', disc: VIRUSES[virus] });

const SPORES = [glyph('germ', [40, 44], 58, '#d6ef8a30'), glyph('germ', [136, 122], 32, '#d6ef8a30')];

const WALL = [
  band(draw.fadingDown({ 0: '#6d8340', 65: '#42602f', 100: '#162c1d' })),
  daylight({ 0: '#c5d898', 65: '#aac78c', 100: '#cfe0bd' }),
  band(draw.tiled([190, 170], SPORES, 24), 0, 980),
];

/** The walkways of the upper half: each one's course, and the gate at which it is closed, with the angle of its bar. */
const WALKWAYS: { ends: number[]; course: string; gate: Point; angle: number }[] = [
  { ends: [1, 2], course: 'M310 91h52', gate: [336, 91], angle: 90 },
  { ends: [1, 5], course: 'M136 160v260', gate: [136, 290], angle: 0 },
  { ends: [1, 8], course: 'M40 150 13 190v20l40 40v80l-40 40v220l27 40', gate: [53, 290], angle: 0 },
  { ends: [2, 3], course: 'M500 160v60', gate: [500, 190], angle: 0 },
  { ends: [2, 5], course: 'M372 144 212 276v144', gate: [212, 330], angle: 0 },
  { ends: [2, 6], course: 'M400 156 290 247v93l90 80', gate: [290, 294], angle: 0 },
  { ends: [3, 4], course: 'M638 289h52', gate: [664, 289], angle: 90 },
  { ends: [3, 6], course: 'M500 358v60', gate: [500, 388], angle: 0 },
  { ends: [3, 7], course: 'M634 352l60 72', gate: [664, 388], angle: -40 },
  { ends: [4, 7], course: 'M828 358v60', gate: [828, 388], angle: 0 },
  { ends: [5, 6], course: 'M310 487h52', gate: [336, 487], angle: 90 },
];

/** The quarters look the same upside down, so each walkway has a twin in the lower half. */
function walkwayAndTwin({ ends, course, gate, angle }: (typeof WALKWAYS)[number]): Parts {
  const steps = line(course, '#b3aa7d', 14, { 'stroke-dasharray': '3 10' });
  const walkway = draw.group(draw.ROUND_CORNERS, line(course, STEEL, 20), line(course, '#efe7c2', 14), steps);
  const gateAt = (at: Point, ends: number[]) => {
    const about = `The walkway between quarters ${ends.join(' and ')}. Close it with a Robot, and no virus can cross.`;
    const spot = bare(`walkway.${ends.join('.')}`, at, 38, about, { angle });
    return [circle(at, 17, outlined(PAPER.paper, STEEL, 3)), spot];
  };
  const opposite: Point = [1000, 974];
  return [
    walkway,
    gateAt(gate, ends),
    draw.turned(opposite, 180, walkway),
    gateAt(plus(opposite, -gate[0], -gate[1]), ends.map((end) => 12 - end).reverse()),
  ];
}

/** `tank` is the space above which the quarter's tank stands. */
const QUARTERS: { floor: number; column: number; virus?: Virus; tank?: number; plants: number }[] = [
  { floor: 1, column: 1, virus: 'grey', tank: 1, plants: 1 },
  { floor: 1, column: 2, virus: 'red', tank: 2, plants: 1 },
  { floor: 2, column: 2, virus: 'green', tank: 3, plants: 2 },
  { floor: 2, column: 3, virus: 'grey', tank: 5, plants: 1 },
  { floor: 3, column: 1, tank: 3, plants: 2 },
  { floor: 3, column: 2, virus: 'purple', plants: 2 },
  { floor: 3, column: 3, tank: 4, plants: 2 },
  { floor: 4, column: 1, virus: 'grey', tank: 2, plants: 1 },
  { floor: 4, column: 2, virus: 'blue', tank: 3, plants: 2 },
  { floor: 5, column: 2, virus: 'yellow', tank: 2, plants: 1 },
  { floor: 5, column: 3, virus: 'grey', tank: 3, plants: 1 },
];

function quarter({ floor, column, virus, tank, plants }: (typeof QUARTERS)[number], index: number): Parts {
  const number = index + 1;
  const left = 328 * column - 302;
  const top = 198 * floor - 184;
  const roof = (place: number): Point => [left - 22 + PITCH * place, top + 23];
  const cellar = (place: number): Point => [left - 16 + 43 * place, top + 131];
  // The roof's label and virus stand clear of its tank.
  const label = roof(tank === 1 ? 2 : 1);
  const site = roof(tank === 5 ? 4 : 5);
  const home = `Quarter ${number}, on floor ${floor}. Numbers rise along the whole floor.`;
  const evacuated = `Quarter ${number} is ticked when it is full, and so evacuated.`;
  const score = 'On evacuation: its numbers and Xs, times its circled energies.';
  const energy = `Energy in quarter ${number} circles this. Each number there scores a point for each circled energy.`;
  const plant = `A Plant action in quarter ${number} circles this, and advances the plant track.`;
  const water = 'Number the space below with Water to circle this tank, and advance the water track.';
  const spreads = `Once circled, the ${virus} virus infects quarter ${number} at each propagation, and later its neighbours.`;
  return [
    rect([left, top + 5, 292, 154], '#0b1a0e59', 16),
    rect([left, top, 292, 154], outlined('#e3e8c4', STEEL, 3), 16),
    rect([left + 1.5, top + 53, 289, 48], '#9fae72'),
    upTo(5).map((n) =>
      box(`housing.${number}.${n}`, plus(roof(n), 0, 54), [54, 66], home, { infectable: true }),
    ),
    caption(number, plus(label, -10, 0), 24, '#4b5c33'),
    bare(`quarter.${number}`, plus(label, 20, 0), 34, evacuated),
    box(`score.quarter.${number}`, cellar(6.35), [54, 38], score, { colour: PAPER.energy }),
    circled('energy', cellar(1), 32),
    upTo(2).map((n) => bare(`energy.${number}.${n}`, cellar(n + 1), SYMBOL, energy, iconOf('energy'))),
    upTo(plants).map((n) => bare(`plant.${number}.${n}`, cellar(n + 3), SYMBOL, plant, iconOf('plant'))),
    !!tank && [
      path(`M${roof(tank)}m-23 22v-26q0-15 15-15h16q15 0 15 15v26z`, '#c6e4fa'),
      bare(`water.${number}`, roof(tank), SYMBOL, water, iconOf('water')),
    ],
    !!virus && germ(virus === 'grey' ? `virus.grey.${number}` : `virus.${virus}`, virus, site, spreads),
  ];
}

/** `rows` has the length of each row. The virus hangs on row `linked`, and Propagation symbols on the next two. */
const TRACKS = [
  {
    action: 'plant',
    name: 'plants',
    left: 8,
    width: 296,
    rows: [2, 2, 3, 3, 3, 3],
    virus: 'green',
    linked: 3,
  },
  { action: 'water', name: 'water', left: 312, width: 254, rows: [2, 2, 2, 2, 2], virus: 'blue', linked: 2 },
] as const;

const foot = (area: string, at: Point, about?: string) => total(area, at, [88, 56], about);

function track({ action, name, left, width, rows, virus, linked }: (typeof TRACKS)[number]): Parts {
  /** The column of its values. */
  const x = left + width - 84;
  const rowY = (row: number) => 1000 + 41 * row;
  const bonus = action === 'plant' ? 'robot' : 'energy';
  const earns =
    bonus === 'robot' ? 'closes any walkway' : 'circles an energy in any quarter that is not evacuated';
  const row = (length: number, index: number) => {
    const number = index + 1;
    const y = rowY(number);
    const about = text`Finish this row, and the track scores ${points(`${action}.${number}`)}.`;
    return [
      run(length, { x: x - 8 - 41 * length, y, dx: 41 }, (n, at) =>
        bare(`track.${action}.${sum(rows.slice(0, index)) + n}`, at, 38, about, iconOf(action)),
      ),
      box(`track.${action}.row.${number}`, [x, y], [50, 37], about, { text: value(`${action}.${index}`) }),
      bare(
        `track.${action}.${bonus}.${number}`,
        [x + 52, y],
        38,
        `Finishing this row ${earns}.`,
        iconOf(bonus),
      ),
    ];
  };
  const hung = (n: number): Point => [left + 30, rowY(linked + n)];
  const reach = 'The first to cross off the symbol beside this';
  const hazard = `A Propagation symbol. ${reach} makes the viruses spread on everyone else’s sheet.`;
  return area(capitalised(name), [left, 982, width, 358], PAPER[action], () => [
    rows.map(row),
    caption(value(`${action}.${rows.length}`), [x, rowY(rows.length + 1)], 26),
    [0, 1, 2].map((n) => line(`M${hung(n)}m20 0h20`, PAPER.planning, 4)),
    germ(`trigger.${virus}`, virus, hung(0), `${reach} wakes the ${virus} virus for everybody.`),
    upTo(2).map((n) =>
      bare(`hazard.${action}.${n}`, hung(n), 38, hazard, { icon: 'radiation', colour: PAPER.planning }),
    ),
    foot(name, [left + 60, 1302], 'The first value of the track that is not crossed off.'),
  ]);
}

const SCORING: Parts = [
  wildRows('astronaut', 'wild.astronaut', [676, 14]),
  wildRows('planning', 'wild.planning', [838, 14]),
  area('Missions', [8, 800, 318, 160], PAPER.print, () => [
    missions({ x: 52, y: 922, dx: 64 }, 56, [-20, -56, 24]),
    (['red', 'purple', 'yellow'] as const).map((virus, index) => {
      const about = `The first claim of mission ${LETTERS[index]} wakes the ${virus} virus for everybody.`;
      return germ(`trigger.${virus}`, virus, [62 + 64 * index, 866], about);
    }),
    foot('missions', [270, 922]),
  ]),
  TRACKS.map(track),
  area('Quarters', [574, 982, 170, 200], PAPER.energy, (x) => [
    glyph('person', [x - 42, 1066], 42),
    caption('×', [x, 1066], 32),
    circled('energy', [x + 42, 1066], SYMBOL),
    foot('quarters', [x, 1144], 'For each quarter, its numbers and Xs times its circled energies.'),
  ]),
  area('Infected', [574, 1192, 170, 148], PAPER.planning, (x) => [
    caption(text`${value('infected', -1)} each`, [x, 1248], 24),
    foot('infected', [x, 1302], 'The penalty for your infected spaces.'),
  ]),
  area('Errors', [752, 982, 116, 358], PAPER.planning, (x) => [
    errors({ x: x - 16, y: 1060, dy: 74 }, 58, { effect: 'Your viruses also spread.', boxes: [2, 3] }),
    [1134, 1208].map((y) => glyph('radiation', [x + 34, y], 32, PAPER.planning)),
    foot('errors', [x, 1302]),
  ]),
  area('Score', [876, 982, 116, 358], PAPER.print, (x) => [
    glyph('flask', [x, 1130], 84, PAPER.print, '#b5e36b'),
    total('score', [x, 1288], [98, 84], 'Your score so far, without the quarters that are still open.'),
  ]),
];

export default () =>
  layOut([WALL, WALKWAYS.map(walkwayAndTwin), QUARTERS.map(quarter), SCORING], { pitch: PITCH, print: 20 });
