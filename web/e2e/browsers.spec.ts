// The built client asks no more of a browser than the oldest that `vite.config.ts` names can do.

import { expect, type APIRequestContext, type Page } from '@playwright/test';
import { LAPTOP, test } from './fixtures';
import { activate, boxOf } from './table';

/** Each came after iOS 16.4, Chrome 111 or Firefox 115. Scripts are searched too, for their inline styles. */
const NEWER_CSS = [
  /light-dark\(/,
  /\b(rgb|hsl|hwb|(ok)?lab|(ok)?lch|color)\(\s*from\b/,
  /:has\(|:popover-open|:user-(in)?valid|:state\(/,
  /@(scope|starting-style|property|position-try)\b/,
  /\b(subgrid|field-sizing|anchor-name|interpolate-size|transition-behavior|animation-timeline)\b/,
];
const NESTED_RULE = /[{;}]\s*&/;
/** TypeScript's `lib` holds our own code to ES2023, but knows no versions of the DOM or of `Intl`. */
const NEWER_SCRIPT = [
  /\b(Object|Map)\.groupBy\b|\bPromise\.(withResolvers|try)\b|\bArray\.fromAsync\b|\bRegExp\.escape\b/,
  /\bAbortSignal\.any\b|\bURL\.(canParse|parse)\b|\bIntl\.(Segmenter|DurationFormat)\b/,
  /\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference|toWellFormed|isWellFormed)\(/,
  /\.(checkVisibility|showPopover|togglePopover|startViewTransition|requestClose|setHTMLUnsafe)\(/,
  /\brequestIdleCallback\(|\.aria(Label|Pressed|Busy|Hidden)\b/,
];

/** The page, and every script and style sheet that can be reached from it. */
async function builtFiles(request: APIRequestContext): Promise<Map<string, string>> {
  const files = new Map([['/', '']]);
  for (const path of files.keys()) {
    const answer = await request.get(path);
    expect(answer.status(), path).toBe(200);
    const text = await answer.text();
    files.set(path, text);
    for (const [, name] of text.matchAll(/(?:assets|\.)\/([\w.-]+\.(?:js|css))\b/g)) {
      if (!files.has(`/assets/${name}`)) files.set(`/assets/${name}`, '');
    }
  }
  return files;
}

test('the built files use nothing that iOS 16.4 and its contemporaries lack', async ({ visitor }) => {
  const files = await builtFiles((await visitor(LAPTOP)).request);
  for (const part of ['index', 'Moon', 'Colonizers', 'Astronauts', 'AstroJam', 'Exoplanet', 'Workshop']) {
    expect([...files.keys()].filter((path) => path.startsWith(`/assets/${part}-`)).length).toBeGreaterThan(1);
  }
  const found = [...files].flatMap(([path, text]) =>
    [...NEWER_CSS, ...(path.endsWith('.css') ? [NESTED_RULE] : NEWER_SCRIPT)].flatMap((newer) =>
      newer.test(text) ? `${path}: ${newer.exec(text)?.[0]}` : [],
    ),
  );
  expect(found).toEqual([]);
});

/** What a palette's colour comes to inside an element. */
const colourIn = (page: Page, selector: string, name: string) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => {
      const probe = element.appendChild(document.createElement('i'));
      probe.style.color = `var(${name})`;
      const { color } = getComputedStyle(probe);
      probe.remove();
      return color;
    }, name);

test('the lowered colours follow the device and the menu, and pictures stay dark', async ({ visitor }) => {
  const page = await visitor(LAPTOP);
  await page.goto('/');
  await activate(boxOf(page, 'Colonizers').getByRole('button', { name: 'Play now' }));
  await activate(page.getByRole('button', { name: 'Settings' }));
  const [light, dark] = [/^oklch\(0\.99 /, /^oklch\(0\.24 /];
  for (const [colorScheme, theme, panel] of [
    ['light', 'As this device', light],
    ['light', 'Dark', dark],
    ['dark', 'As this device', dark],
    ['dark', 'Light', light],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.getByLabel('Theme').selectOption(theme);
    expect(await colourIn(page, '.dock', '--panel')).toMatch(panel);
    expect(await colourIn(page, '.board', '--panel')).toMatch(panel);
    expect(await colourIn(page, '.night', '--panel')).toMatch(dark);
  }
});
