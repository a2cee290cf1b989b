// For tests only: no page imports this file.

import {
  clampRgb,
  convertLrgbToRgb,
  convertRgbToLrgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
  type Rgb,
} from 'culori';

/**
 * The least CIEDE2000 difference at which two colours count as distinct. About 2 can be seen side by side, and
 * small pieces that lie apart need several times that. Okabe and Ito's palette for colour-blind readers just passes.
 */
const DISTINCT = 10;

const difference = differenceCiede2000();

/** The simulation's matrices (Machado and others, 2009) are for linear light, which culori does not convert to. */
const inLinearLight =
  (filter: (colour: Rgb) => Rgb) =>
  (colour: Rgb): Rgb =>
    convertLrgbToRgb(clampRgb(filter({ ...convertRgbToLrgb(colour), mode: 'rgb' })));

const VISIONS: Record<string, (colour: Rgb) => Rgb> = {
  'normal vision': (colour) => colour,
  protanopia: inLinearLight(filterDeficiencyProt(1)),
  deuteranopia: inLinearLight(filterDeficiencyDeuter(1)),
  tritanopia: inLinearLight(filterDeficiencyTrit(1)),
};

function parsed(name: string, hex: string): Rgb {
  const colour = /^#([0-9a-f]{3}){1,2}$/i.test(hex) ? rgb(hex) : undefined;
  if (!colour) throw new Error(`The colour of ${name} is not #rrggbb: ${hex}`);
  return colour;
}

/** The pairs of `#rrggbb` colours that look alike, each as "ore and food, with protanopia (4.2 of 10)". */
export function confusable(colours: Record<string, string>): string[] {
  const named = Object.entries(colours).map(([name, hex]) => ({ name, colour: parsed(name, hex) }));
  const pairs = named.flatMap((one, n) => named.slice(n + 1).map((other) => ({ one, other })));
  return pairs.flatMap(({ one, other }) => {
    const closest = Object.entries(VISIONS)
      .map(([vision, see]) => ({ vision, gap: difference(see(one.colour), see(other.colour)) }))
      .reduce((a, b) => (b.gap < a.gap ? b : a));
    if (closest.gap >= DISTINCT) return [];
    return [
      `${one.name} and ${other.name}, with ${closest.vision} (${closest.gap.toFixed(1)} of ${DISTINCT})`,
    ];
  });
}
