// What each page of a lesson is about. The sheet outlines it, and brings it into view.

import type { Page } from '../../../lib/guide.svelte';
import type { Box } from '../sheets/drawing';
import type { Spot } from '../sheets/layout';

/** The names of the spots that one outline goes around, with spaces between. A `*` stands for anything. */
type Subject = string;

const ROCKETS = 'rocket.* scorebox.*';
const FIRST_QUARTER = 'housing.1.* virus.grey.1 score.quarter.1';

/** From adventure 1, by the page's number and letter. A page's subjects must fit a phone together with what it lights. */
export const SUBJECTS: Partial<Record<string, Subject[]>>[] = [
  {
    '1a': ['floor.8.* floor.9.* quarter.9.*'],
    '1b': [ROCKETS],
    '2': ['floor.7.*'],
    '4': ['floor.7.1 floor.7.2 quarter.7.1.*'],
    '5a': ['quarter.7.1.rocket', 'rocket.1 rocket.2'],
    '5b': ['quarter.7.1.sabotage.1'],
    '6': ['floor.1.*'],
    '8': ['floor.1.7 floor.1.8 quarter.1.4.*'],
    '9': ['quarter.2.1.inactive quarter.2.1.arrow', 'quarter.1.4.activation'],
    '10': ['quarter.1.4.building'],
    '11a': ['error.1'],
    '11b': ['error.*'],
    '11c': ['floor.2.1 floor.2.2 quarter.2.1.*'],
    '12a': ['rocket.1 rocket.6 scorebox.0'],
    '13a': [ROCKETS, 'error.*'],
    '13b': ['tiebreak.*'],
  },
  {
    '1b': ['space.1'],
    '2': ['energy.* boost.*'],
    '3': ['station.1.*'],
    '4': ['space.2 tank.1'],
    '5': ['station.1.plant.*', 'space.6'],
    '6': ['station.1.robot.*'],
    '7': ['space.36'],
    '8': ['wall.6'],
    '10': ['astronaut.* planning.* wild.*'],
    '11': ['station.1.robot.* station.1.high'],
    '12a': ['station.1.*', 'total.longest total.zones'],
    '12b': ['error.*'],
    '13b': ['space.1 space.2 space.3 space.5 space.6'],
  },
  {
    '1a': ['building.*2'],
    '1b': ['building.b2'],
    '2': ['greenhouse.sw.*'],
    '3': ['building.b3 tank.b3'],
    '4': ['building.a2 antenna.a2'],
    '5': ['upgrade.*'],
    '6': ['antenna.b3'],
    '7': ['antenna.b1', 'antenna.b3'],
    '8': ['astronaut.*'],
    '9': ['planning.*'],
    '10a': ['quarter.sw.*', 'building.a3 building.c1'],
    '10b': ['error.*'],
    '11b': ['building.a3 building.c1'],
  },
  {
    '1a': ['pump.*'],
    '1b': ['mine.1.*'],
    '2': ['pearl.1.1'],
    '3': ['pearl.1.2', 'water.upper.2'],
    '4': ['ruby.2.1'],
    '5': ['secondary.plant.*'],
    '6': ['mine.*.1'],
    '7a': ['pump.1 mine.*.1'],
    '7b': ['factory.plant.* factory.ruby.*'],
    '8a': ['factory.plant.*'],
    '8b': ['factory.astronaut.*'],
    '9': ['factory.planning.*'],
    '10': ['factory.plant.8', 'factory.plant.bonus'],
    '11a': ['error.*'],
  },
  {
    '1b': ['skyscraper.1.6 skyscraper.1.7'],
    '2': ['research.7.*'],
    '3': ['research.7.*'],
    '4': ['skyscraper.1.7 skyscraper.1.8'],
    '6': ['bonus.1.top.*', 'bonus.2.top.*'],
    '7': ['bonus.1.top.*'],
    '9': ['skyscraper.1.6'],
    '10': ['astronaut.*'],
    '12a': ['error.*'],
  },
  {
    '1a': [FIRST_QUARTER],
    '1b': ['virus.grey.1'],
    '2a': ['housing.1.* housing.2.*'],
    '2b': ['track.water.*'],
    '2c': ['water.1'],
    '3': ['energy.1.*'],
    '4': ['walkway.1.2', 'walkway.1.5', 'walkway.1.8'],
    '5a': ['trigger.blue'],
    '5b': ['virus.blue'],
    '5c': ['virus.grey.1'],
    '6a': [FIRST_QUARTER],
    '6b': ['virus.blue'],
    '7a': ['virus.grey.1', 'walkway.1.5', 'walkway.1.8'],
    '7b': ['plant.3.*'],
    '8': ['track.plant.*'],
    '9a': ['track.plant.robot.1', 'track.water.energy.1'],
    '10': ['walkway.1.8', 'housing.6.4'],
    '11a': ['astronaut.*', 'planning.*'],
    '11b': ['wild.astronaut.*', 'wild.planning.*'],
    '11c': ['hazard.plant.*', 'hazard.water.*'],
    '12a': ['error.*'],
  },
  {
    '1a': ['ship.1.* greenhouse.1.*'],
    '1b': ['ship.1.1 ship.1.4', 'ship.1.6 ship.1.9'],
    '2': ['ship.1.1', 'greenhouse.1.*'],
    '3': ['reactor.1.*'],
    '4': ['greenhouse.1.*'],
    '5': ['ship.1.3 module.1.1.tank'],
    '6': ['ship.1.4'],
    '7': ['ship.1.1 ship.1.4'],
    '9': ['astronaut.1 wild.1'],
    '10': ['wild.1'],
    '11': ['planning.*'],
    '12a': ['error.*'],
  },
  {
    '1b': ['planet.1.closed'],
    '2a': ['top.plant.*', 'top.water.*'],
    '3': ['planet.4.1'],
    '5': ['planet.1.closed'],
    '6a': ['planet.1.closed planet.1.flag'],
    '6b': ['top.astronaut.*'],
    '7': ['planet.4.closed'],
    '8': ['planet.4.moon.*'],
    '9': ['top.green.*', 'top.blue.*', 'top.grey.*'],
    '10': ['top.green.*'],
    '11': ['planet.4.closed'],
    '12': ['bottom.error.*'],
  },
];

export const subjectsOf = (adventure: number, page?: Page): Subject[] =>
  (page && SUBJECTS[adventure - 1]?.[`${page.number}${page.letter}`]) ?? [];

export function spotsOf(subject: Subject, spots: Spot[]): Spot[] {
  const names = subject.replaceAll('.', '\\.').replaceAll('*', '.*').replaceAll(' ', '|');
  const pattern = new RegExp(`^(${names})$`);
  return spots.filter(({ name }) => pattern.test(name));
}

/** The upright box that holds these spots. */
export function boundsOf(spots: Spot[]): Box {
  const edges = spots.map(({ x, y, width, height, angle = 0 }) => {
    const cos = Math.abs(Math.cos((angle * Math.PI) / 180));
    const sin = Math.abs(Math.sin((angle * Math.PI) / 180));
    const across = (width * cos + height * sin) / 2;
    const down = (width * sin + height * cos) / 2;
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  });
  const x = Math.min(...edges.map(({ left }) => left));
  const y = Math.min(...edges.map(({ top }) => top));
  const width = Math.max(...edges.map(({ right }) => right)) - x;
  const height = Math.max(...edges.map(({ bottom }) => bottom)) - y;
  return [x, y, width, height];
}
