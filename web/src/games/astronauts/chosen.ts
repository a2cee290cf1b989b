// What the prompt says of the thing that has been tapped, and the buttons that play it.

import type { Verb } from '../../generated/astronauts';
import { counted, say } from '../../lib/story';
import type { Button, Prompt } from '../../parts/Prompt.svelte';
import type { Controls } from './controls.svelte';
import { isUseful, type Spot, type Thing } from './spots';

/** The buttons for a chosen card, in the order in which they stand. A build has its own. */
const LABELS = new Map<Verb, string>([
  ['sell', 'Sell'],
  ['activate', 'Activate'],
  ['take', 'Take'],
  ['recycle', 'Take'],
  ['steal', 'Steal'],
  ['destroy', 'Destroy'],
  ['destroy-vacant', 'Destroy'],
  ['discard', 'Discard'],
  ['pay', 'Pay'],
  ['keep', 'Keep'],
  ['top', 'Put on top'],
  ['play', 'Play'],
  ['use', 'Use'],
]);

export function chosenPrompt(controls: Controls, spot: Spot): Prompt {
  const { table, selection } = controls;
  if (spot.zone === 'end') return endPrompt(controls);
  const prompt = 'id' in spot ? cardPrompt(controls, spot) : placePrompt(controls, spot);
  // Advice needs the room for its own buttons, and a tap on the lit thing leads back to it.
  const first = table.advised
    ? selection.button('End turn', { verb: 'end' }, { primary: true })
    : [{ label: 'Back', press: selection.clear }];
  return { ...prompt, buttons: [...first, ...prompt.buttons] };
}

export const drawButton = ({ table, pack, selection }: Controls): Button[] => {
  const { stage } = table.view;
  if (stage.is !== 'busy') return [];
  return selection.button(`Draw ${pack.card(stage.card).power.amount}`, { verb: 'draw' }, { primary: true });
};

/** Warns of what would be left undone. */
function endPrompt({ pack, selection, find }: Controls): Prompt {
  const end = selection.button('End anyway', { verb: 'end' });
  const back = { label: 'Back', press: selection.clear };
  if (!find('activate'))
    return {
      words: say`You have not taken your free draft card yet.`,
      buttons: [...end, { ...back, primary: true }],
    };
  const { id, power } = pack.populate;
  return {
    words: say`You have not activated your ${pack.word(id)}. It would house ${power.amount} astronauts now, for free.`,
    aside: find('take') && 'You have not taken your free draft card either.',
    buttons: [back, ...end, ...selection.button('Activate', { verb: 'activate' }, { primary: true })],
  };
}

function placePrompt(controls: Controls, { zone }: Spot): Prompt {
  const { table, pack } = controls;
  const text =
    zone === 'deck'
      ? `The deck has ${counted(table.view.deck, 'card')}. You draw by selling, or through a card’s effect.`
      : `Room for a Base. With a ${pack.populate.name}, it houses ${pack.populate.power.amount} astronauts.`;
  return { words: [text], aside: '', about: text, buttons: drawButton(controls) };
}

function cardPrompt(controls: Controls, thing: Thing): Prompt {
  const { table, pack, selection, extraTaker } = controls;
  const { id, zone } = thing;
  const { name, text, reward, power } = pack.card(id);
  const moves = selection.movesWith(thing);
  const aims = moves.filter(({ action }) => action.verb === 'play' || action.verb === 'use');
  const aim = aims.length === 1 ? aims[0] : aims.find((move) => selection.spelled.includes(move));
  const caveat = (aim ?? aims.find(isUseful) ?? aims[0])?.action.caveat;
  const plan = zone === 'hand' || zone === 'draft' || zone === 'tray' ? controls.plan(id) : undefined;
  const way = zone === 'hand' ? controls.onlyWay(id) : undefined;

  const buttons: Button[] = [];
  const ready = moves.filter((move) => move === aim || !aims.includes(move));
  for (const [verb, label] of LABELS) {
    const move = ready.find(({ action }) => action.verb === verb);
    if (move)
      buttons.push({ label, primary: controls.isSuggested(move.action), press: () => selection.play(move) });
  }
  if (moves.some(({ action }) => action.verb === 'build')) {
    if (way) buttons.push({ label: 'By hand', press: () => (controls.dialog = { is: 'pay', id }) });
    buttons.push({
      label: way || table.advised ? 'Build' : 'Build…',
      primary: true,
      press: () => controls.build(id),
    });
  }
  if (zone === 'draft' && extraTaker) {
    const press = () => selection.playEach({ verb: 'use', card: extraTaker }, { verb: 'take', card: id });
    buttons.push({ label: `Take with ${pack.name(extraTaker)}`, primary: true, press });
  }
  if (table.advised) buttons.push(...drawButton(controls));

  const victim = aim?.action.seat ?? null;
  const progress = plan && pack.progress(plan);
  const earns = plan && reward && `Reward: ${reward}`;
  const notes = [
    caveat,
    victim !== null && `Aimed at ${table.name(victim)}.`,
    aims.length > 1 && !aim && (caveat ? 'Tap a rival to play it anyway.' : 'Tap a lit rival.'),
    way ? `You pay ${pack.names(way.price) || 'nothing'}.` : (selection.whyNot ?? progress),
    power.effect === 'replicate' && aim && !caveat && `It would draw ${table.view.own?.replicates} now.`,
    earns,
  ];
  return {
    words: say`${pack.word(id)}: ${text}`,
    aside: notes.filter(Boolean).join(' '),
    about: [`${name}: ${text}`, progress, earns].filter(Boolean).join(' '),
    buttons,
  };
}
