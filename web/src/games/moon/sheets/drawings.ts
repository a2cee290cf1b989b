// The sheets as SVG files for `tablenaut pack print`, with `{NAME*FACTOR}` in place of each value of the pack.

import { render } from 'svelte/server';
import Blank from './Blank.svelte';
import { FOLDERS, loadSheet } from './index';
import type { SheetDesign, Values } from './layout';

/** The PDF's font runs wider than the client's. */
const TYPE_SCALE = 0.88;
const TEXT = /(?<=>)[^<]+/g;

function draw(design: SheetDesign, valueOf: (name: string) => number): string {
  const values = new Proxy<Values>({}, { get: (_, name) => valueOf(String(name)) });
  return render(Blank, { props: { design, values } }).body.replaceAll(/<!--.*?-->/g, '');
}

/** Draws the sheet with a telltale for each value, from which a printed multiple of it can be told. */
function texts(design: SheetDesign): string[] {
  const names: string[] = [];
  const telltale = (index: number) => 1_000_001 + index;
  const drawn = draw(design, (name) =>
    telltale(names.includes(name) ? names.indexOf(name) : names.push(name) - 1),
  );
  const blank = (written: string) => {
    const number = Number(written.replace('−', '-'));
    const factor = Math.round(number / telltale(0));
    const name = names[number / factor - telltale(0)];
    if (name === undefined) throw new Error(`A sheet prints ${written}, which is no multiple of one value.`);
    return `{${name}*${factor}}`;
  };
  return Array.from(drawn.matchAll(TEXT), ([text]) => text.replaceAll(/[−-]?\d{7,}/g, blank));
}

/** Sizes come from a drawing with ordinary values, since a long number is set smaller. */
export function template(design: SheetDesign): string {
  const blanks = texts(design);
  return draw(design, () => 10)
    .replaceAll(TEXT, () => blanks.shift() ?? '')
    .replaceAll(/(?<=font-size=")[\d.]+/g, (size) => (Number(size) * TYPE_SCALE).toFixed(1));
}

export function drawings(): Promise<[name: string, svg: string][]> {
  return Promise.all(FOLDERS.map(async (_, n) => [`moon-${n + 1}`, template(await loadSheet(n + 1))]));
}
