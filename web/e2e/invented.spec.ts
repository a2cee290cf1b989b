// Cards that a designer has invented, from the workshop to the table, by touch.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { astronauts } from './astronauts-player';
import { colonizers, handOf, says } from './colonizers-player';
import { exoplanet } from './exoplanet-player';
import { expectSoundScreen, SMALL_PHONE, test } from './fixtures';
import { play } from './play';
import { expectRoom, TIGHT } from './room/check';
import { activate, press, promptOf, sendForm, tap } from './table';

/** Changes some of a game's tables, and opens the form for a game with them. */
async function invent(page: Page, game: string, changes: Record<string, (text: string) => string>) {
  const folder = `../games/${game}/pack`;
  const files = readdirSync(folder).map((name) => {
    const text = readFileSync(`${folder}/${name}`, 'utf8');
    return {
      name,
      mimeType: 'text/csv',
      buffer: Buffer.from(changes[name.replace('.csv', '')]?.(text) ?? text),
    };
  });
  await page.goto('/workshop');
  await page.getByLabel('Choose or drop a workbook').setInputFiles(files);
  await activate(page.getByRole('button', { name: 'Play', exact: true }));
}

const start = async (page: Page) => {
  await page.getByLabel('Player 2', { exact: true }).selectOption('novice');
  await activate(page.getByRole('button', { name: 'Start the game' }));
};

const logOf = async (page: Page): Promise<string> => {
  await activate(page.getByRole('button', { name: /^Log/ }));
  return page.getByRole('log').innerText();
};

test('Colonizers asks for a choice, and then for a discard', async ({ hurried }) => {
  const page = await hurried(SMALL_PHONE);
  const effect = 'Discard 1 card and score 4 VP, or draw 1 card for each rival.';
  await invent(page, 'colonizers', { events: (text) => `${text}deal,Deal,"${effect}",60,\n` });
  await start(page);
  await play(colonizers, [page], { until: says(page, /Deal: choose one/) });
  await expectRoom(page, 'colonizers choice', TIGHT);
  await press(page, 'Option 1');
  await expect(promptOf(page)).toContainText('Deal: discard 1 card.');
  await activate(handOf(page).first());
  await expectRoom(page, 'colonizers discard', TIGHT);
  await press(page, 'Discard it');
  expect(await logOf(page)).toMatch(/You discarded .*\s+You scored 4 VP/);
});

test('100 Astronauts asks for a choice, and answers a rival’s card', async ({ hurried }) => {
  const page = await hurried(SMALL_PHONE);
  const effect = 'Each rival discards 1 card. Draw 2 cards, or draw 3 cards.';
  await invent(page, 'astronauts', { actions: (text) => `${text}levy,Levy,"${effect}",60,\n` });
  await start(page);
  const asked = new Set<string>();
  while (asked.size < 2) {
    await play(astronauts, [page], { until: says(page, /Levy: (choose|discard)/) });
    const step = (await says(page, /choose/)()) ? 'choice' : 'discard';
    if (!asked.has(step)) {
      await expectRoom(page, `astronauts ${step}`, TIGHT);
      await expectSoundScreen(page, step);
    }
    asked.add(step);
    if (step === 'discard') await activate(page.locator('.hand .lit').first());
    await press(page, step === 'choice' ? 'Draw 3 cards' : 'Discard');
  }
  expect(await logOf(page)).toContain('You chose, for Levy: Draw 3 cards.');
});

test('Exoplanet Colony has a seventh planet, chosen characters, and an Event that asks', async ({
  hurried,
}) => {
  const page = await hurried(SMALL_PHONE);
  await invent(page, 'exoplanet', {
    planets: (text) => `${text}7,Verdant,temperate,2,2,2,-4,-3,-3,-3,\n`,
    landings: (text) => text + [1, 2, 3, 4].map((crew) => `planet-7-crew-${crew},4,12,\n`).join(''),
    // Every Normal Event is a Leak, whatever the deal.
    health: (text) => text.replace(/^([^,]+,[^,]+,,.*),\d+,(\w*)$/gm, '$1,0,$2'),
    events: (text) =>
      `${text}own,Own,normal,7,,7,\nmore,More,normal,,,9,\nblaze,Blaze,critical,7,Lose 2 oxygen.,2,\n`.replace(
        /^([^,]+),[^,]+,normal,(\d?),.*,(\d+),\w*$/gm,
        '$1,Leak,normal,$2,"Lose 1 water, or lose 2 food.",$3,',
      ),
  });
  await activate(page.getByRole('button', { name: 'Remove player 2' }));
  await sendForm(page, 'Ada', [], {
    Planet: '7. Verdant, a temperate world',
    'Who plays whom': 'The players choose',
  });
  const choosing = page.getByRole('dialog', { name: 'Choose your character' });
  await expect(choosing).toBeVisible();
  await expectRoom(page, 'exoplanet characters', TIGHT);
  await expectSoundScreen(page, 'characters');
  await tap(choosing.getByRole('button', { name: /^Medic/ }));
  await expect(page.getByRole('region', { name: 'The base on Verdant' })).toBeVisible();
  await play(exoplanet, [page], { until: says(page, /Leak: choose one/), idle: [page] });
  await expectRoom(page, 'exoplanet choice', TIGHT);
  await expectSoundScreen(page, 'choice');
  await press(page, 'Lose 2 food');
  expect(await logOf(page)).toMatch(/Medic chose, for Leak: Lose 2 food\.\s+Supplies: −2 food/);
});
