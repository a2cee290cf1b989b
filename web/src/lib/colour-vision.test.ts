import { readFileSync } from 'node:fs';
import { formatHex, wcagContrast } from 'culori';
import { describe, expect, test } from 'vitest';
import { confusable } from './colour-vision';

const STYLE = readFileSync(new URL('../style.css', import.meta.url), 'utf8');
const SEATS = [0, 1, 2, 3, 4, 5].map((seat) => `seat-${seat}`);
const HUES = Array.from({ length: 72 }, (_, n) => 5 * n);

/** A colour of style.css as `#rrggbb`, where a box has this hue. */
function token(name: string, theme: string, hue = 0): string {
  const tinted = STYLE.replaceAll('var(--hue)', String(hue));
  const [, light, dark] = new RegExp(`--${name}: light-dark\\((.+), (.+)\\);`).exec(tinted) ?? [];
  return formatHex(theme === 'light' ? light : dark) ?? '';
}

test("Okabe and Ito's palette passes", () => {
  const palette = ['#000000', '#e69f00', '#56b4e9', '#009e73', '#f0e442', '#0072b2', '#d55e00', '#cc79a7'];
  expect(confusable({ ...palette })).toEqual([]);
});

test.each([
  ['protanopia', '#ff0000', '#006800'],
  ['deuteranopia', '#d62728', '#2ca02c'],
  ['tritanopia', '#00b0f0', '#00c0a0'],
])('colours that only %s confuses are found', (vision, one, other) => {
  expect(confusable({ one, other, white: '#ffffff' })).toEqual([
    expect.stringContaining(`one and other, with ${vision}`),
  ]);
});

test('a colour that cannot be read does not pass', () => {
  expect(() => confusable({ ore: 'var(--sky)' })).toThrow('ore');
});

describe.each(['light', 'dark'])('the seat colours of the %s theme', (theme) => {
  const colours = Object.fromEntries(SEATS.map((seat) => [seat, token(seat, theme)]));

  test('can be told apart', () => expect(confusable(colours)).toEqual([]));

  test.each(['panel', 'raised', 'on-bright'])('can be read against --%s, in every hue', (name) => {
    const grounds = HUES.map((hue) => token(name, theme, hue));
    const isFaint = (seat: string) => grounds.some((ground) => wcagContrast(colours[seat], ground) < 4.5);
    expect(SEATS.filter(isFaint)).toEqual([]);
  });
});
