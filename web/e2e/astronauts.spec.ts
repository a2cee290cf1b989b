import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { buttonOf, draftOf, openTable, playOn } from './astronauts-player';
import { expectSoundScreen, FLAT_PHONE, PHONE, SMALL_PHONE, test } from './fixtures';
import { expectRoom, TIGHT } from './room/check';
import { Sitter } from './room/scene';
import { activate, byKeyboard, endScreenOf, guideOf, promptOf, tap } from './table';

const NOVICE = 'Novice bot';

test('two phones play to the end by touch, and a Base is paid for with one tap', async ({
  visitor,
  hurried,
}) => {
  const [ada, ben] = [await hurried(FLAT_PHONE), await visitor(SMALL_PHONE)];
  await openTable(ada, ['A friend, by link']);
  await ben.goto(ada.url());
  await ben.getByLabel('Your name').fill('Ben');
  await activate(ben.getByRole('button', { name: 'Take a seat' }));
  for (const page of [ada, ben]) await expect(draftOf(page)).toHaveCount(6);
  await expectSoundScreen(ben, 'opening');

  await playOn([ada, ben], /Your turn.*Build Space Base/);
  const builder = (await buttonOf(ada, 'Build Space Base').isVisible()) ? ada : ben;
  await tap(buttonOf(builder, 'Build Space Base'));
  // Only a Build-Bot gives a second sensible way.
  if (await builder.getByRole('dialog').isVisible())
    await tap(builder.getByRole('button', { name: /with Build-Bot/ }).first());
  await expect(ada.locator('.latest')).toContainText('built Space Base from');
  await expect(ben.getByRole('button', { name: 'Space Base, vacant' })).toBeVisible();
  await expectSoundScreen(ada, 'middle');

  await playOn([ada, ben]);
  for (const page of [ada, ben]) await expect(endScreenOf(page)).toContainText('Base 2');
});

test('one person plays three bots on a phone by keyboard, and is told what is left and why not', async ({
  hurried,
}) => {
  const page = await hurried(PHONE);
  byKeyboard.add(page);
  await openTable(page, [NOVICE, NOVICE, NOVICE]);
  await playOn([page], /Your turn/);
  const left = page.getByRole('region', { name: 'Left for you this turn' });
  await expect(left).toContainText('Draft: 1 left');
  await activate(left.getByRole('button'));
  await expect(promptOf(page)).toContainText('A dot is still to use');
  await activate(draftOf(page).first());
  await tap(buttonOf(page, 'Take'));
  await expect(left).toContainText('Draft: 0 left');
  await activate(draftOf(page).first());
  await expect(promptOf(page)).toContainText('You can take only 1 draft card a turn.');
  await activate(buttonOf(page, 'Back'));

  await playOn([page], /Round 3.*Your turn/);
  for (const part of [promptOf(page), draftOf(page).first(), page.getByRole('region', { name: 'Ada' })]) {
    await expect(part).toBeInViewport();
  }
  await expectSoundScreen(page, 'four-players');
  await activate(page.getByRole('button', { name: 'Rules' }));
  await expect(page.getByRole('dialog')).toContainText('our stand-ins');
  await page.keyboard.press('Escape');
});

/** Four players. Each rival has supplies and a building, and the person can build Projectiles. */
const SIEGE = {
  setup: [
    'first-1',
    'space-base aluminium energy energy bricks microchip',
    'wind-turbine bricks energy wires microchip aluminium',
    'solar-panel bricks energy microchip wires plastic',
    'projectiles aluminium energy wires recycle space-base',
    'wires bricks bricks aluminium refresh exchange',
  ].flatMap((cards) => cards.split(' ')),
  steps: [
    { seat: 1, move: 'take wires', chance: ['prospect'] },
    { seat: 1, move: 'build space-base' },
    { seat: 1, move: 'top wires', chance: ['populate', 'plastic'] },
    { seat: 1, move: 'activate' },
    { seat: 1, move: 'end' },
    { seat: 2, move: 'build wind-turbine' },
    { seat: 2, move: 'top wires', chance: ['microchip', 'wires'] },
    { seat: 2, move: 'end' },
    { seat: 3, move: 'build solar-panel' },
    { seat: 3, move: 'pay bricks' },
    { seat: 3, move: 'pay microchip' },
    { seat: 3, move: 'pay energy' },
    { seat: 3, move: 'top bricks' },
    { seat: 3, move: 'take bricks', chance: ['battleship'] },
    { seat: 3, move: 'take bricks', chance: ['defensive-wall'] },
    { seat: 3, move: 'end' },
  ],
  farewell: 'Fire away.',
};

test('a rival’s supply and Base are picked where they lie, among four on a small phone', async ({
  visitor,
}) => {
  const page = await visitor(SMALL_PHONE);
  const seats = ['human', ...Array(3).fill('novice')];
  // The script pays the released recipes.
  const { pack } = JSON.parse(readFileSync('../tests/fixtures/astronauts-format-1.json', 'utf8'));
  const sitter = await Sitter.at(page, { game: 'astronauts', seats, pack, lesson: SIEGE });
  await sitter.turn();
  await sitter.show();
  await activate(guideOf(page).getByRole('button', { name: 'Got it' }));
  const rivals = page.locator('.rivals');

  // A card in flight that had no style would lie below the table, and scroll the page.
  const flight = await page.evaluate(() => {
    const card = document.body.appendChild(
      Object.assign(document.createElement('div'), { className: 'flying-card' }),
    );
    const { position } = getComputedStyle(card);
    card.remove();
    return position;
  });
  expect(flight).toBe('fixed');

  await activate(page.locator('.hand [title^="Projectiles."]'));
  await tap(buttonOf(page, 'Build'));
  await activate(rivals.locator('.outpost.lit').first());
  await expectRoom(page, 'astronauts steal', TIGHT);
  await activate(rivals.getByRole('button', { name: '2 Microchip', exact: true }));
  await tap(buttonOf(page, 'Steal'));

  await activate(page.locator('.skyline [title^="Projectiles."]'));
  await activate(rivals.locator('.outpost.lit').first());
  await expectRoom(page, 'astronauts aim', TIGHT);
  await tap(buttonOf(page, 'Use'));
  await expect(rivals.locator('.outpost').first()).toHaveAccessibleName(/\. 0 astronauts/);

  await activate(page.locator('.hand [title^="Recycle."]'));
  await tap(buttonOf(page, 'Play'));
  await expect(page.getByRole('list', { name: 'Cards to choose from' })).toBeVisible();
  await expectRoom(page, 'astronauts recycle', TIGHT);
});

test('ending a turn with a Populate that could be activated is warned of', async ({ visitor }) => {
  const page = await visitor(SMALL_PHONE);
  const sitter = await Sitter.at(page, JSON.parse(readFileSync('src/games/astronauts/lesson.json', 'utf8')));
  for (let body = await sitter.turn(); body.cue?.moves[0] !== 'activate'; body = await sitter.turn())
    await sitter.ask('/moves', { move: body.cue?.moves[0], step: body.step });
  await sitter.show();
  await activate(page.locator('.hand [title^="Sabotage."]'));
  await expect(promptOf(page).locator('.aside.quiet')).toContainText('Sabotage:');
  await activate(guideOf(page).getByRole('button', { name: 'Leave the lesson' }));

  await activate(buttonOf(page, 'End turn'));
  await expect(promptOf(page)).toContainText('You have not activated your Populate.');
  await expectRoom(page, 'astronauts warning', TIGHT);
  await tap(buttonOf(page, 'Activate'));
  await expect(page.getByRole('button', { name: 'Space Base, with 50 astronauts' })).toBeVisible();
});
