// What the prompt says, and which buttons it offers.

import type { Combination } from '../../generated/moon';
import { listed, say, type Word } from '../../lib/story';
import type { Button, Prompt } from '../../parts/Prompt.svelte';
import { Voice } from '../../lib/voice';
import { ACTIONS, combinationWord, named, numeral, same } from './actions';
import type { Controls } from './controls.svelte';
import { gainOf, soloBonuses } from './scores';
import { endingOf, winnersOf } from './story';

export function promptOf(controls: Controls): Prompt {
  const { table, viewing, remark } = controls;
  const { seat } = table.body;
  const asking = askingOf(controls);
  if (table.view.prompt && !controls.facingPlay) {
    const back = { label: 'Back to my turn', primary: true, press: controls.backToPlay };
    const words =
      viewing === seat
        ? ['You play on your other sheet this turn.']
        : say`This is ${{ seat: viewing, text: table.name(viewing) }}’s sheet, as it stood after the last turn.`;
    return { words, about: remark?.text, buttons: [back] };
  }
  return remark ? { ...asking, aside: undefined, about: remark.text } : asking;
}

function askingOf(controls: Controls): Prompt {
  const { table, voyage, selection } = controls;
  const { prompt, result, astra } = table.view;
  const voice = new Voice(table.body.seat, table.name);
  if (result && voyage) {
    const [label, page] = voyage.view.ending
      ? (['The ending', 'ending'] as const)
      : (['The story', 'debrief'] as const);
    const verdict = winnersOf({ winners: table.body.winners, astra_wins: voyage.view.astra_wins }, voice);
    const words = voyage.view.ending ? say`The campaign is over. ${verdict}.` : [voyage.awaited];
    return { words, buttons: [{ label, primary: true, press: () => (voyage.open = page) }] };
  }
  if (result) {
    const scores = { label: 'Final scores', primary: true, press: () => (controls.dialog = 'scores') };
    return { words: say`${endingOf(result)} ${winnersOf(result, voice)}.`, buttons: [scores] };
  }
  switch (prompt?.is) {
    case undefined:
      return { words: say`Waiting for ${listed(table.body.due.map(voice.whom))}.`, buttons: [] };
    case 'pick':
      return picking(controls);
    case 'write':
      return writing(controls, prompt.combination);
    case 'use': {
      const { name, glow } = ACTIONS[prompt.action];
      const skip = selection.button('Skip', { is: 'skip' });
      const words = say`Use ${{ text: name, colour: glow, about: prompt.rule }}, or skip it.`;
      return { words, aside: prompt.rule, buttons: [...skip, ...markButton(controls, 'Use it')] };
    }
    case 'effect': {
      const words = say`Effect card ${astra?.effects.at(-1) ?? ''}: tap a lit place on your sheet.`;
      return { words, aside: prompt.rule, buttons: markButton(controls, 'Mark it') };
    }
    case 'mark': {
      const noX = selection.button('No X', { is: 'skip' });
      const mark = markButton(controls, controls.spreading ? 'Infect it' : 'Mark it');
      const told = quarterEffects(controls) ?? { words: marking(controls), aside: prompt.rule };
      return { ...told, buttons: [...noX, ...mark] };
    }
    case 'review':
      return reviewing(controls);
  }
}

function writing({ front, number, numbers, targets }: Controls, combination: Combination): Prompt {
  const task = front
    ? 'land on a planet with a lit space'
    : `write ${number === undefined ? 'an X' : numeral(number)} in a lit space`;
  let aside = 'Or tap another card to change your mind.';
  if (numbers.length > 1) aside = 'The Astronaut lets you change the number by up to 2.';
  if (targets.some(({ spends }) => spends)) aside = 'A tag shows how many stored Astronauts a planet takes.';
  return { words: say`${combinationWord(combination)}: ${task}.`, aside, buttons: [] };
}

/** In The Launch, only those of a full quarter's effects that are still to be used. */
function quarterEffects({ racing, targets }: Controls): Pick<Prompt, 'words' | 'aside'> | undefined {
  const builds = racing && targets.some(({ what }) => what === 'x');
  const activates = racing && targets.some(({ at }) => at.endsWith('.arrow'));
  if (builds && activates)
    return { words: ['Tap an arrow, or a space for an X.'], aside: 'You have an Activation and a Building.' };
  if (builds) return { words: ['Building: write an X.'], aside: 'It fills any empty space.' };
  if (activates)
    return {
      words: ['Activation: tap a lit arrow.'],
      aside: 'Its rockets then count when its quarter is full.',
    };
  return undefined;
}

function marking({ table, spreading, targets, cards: [first] }: Controls): Word[] {
  if (spreading) return [`The ${spreading.split('.')[1]} virus spreads: infect a lit space.`];
  if (table.view.turn === 0) return ['Choose where the outbreak begins.'];
  if (first && targets[0]?.by === 'astra')
    return say`ASTRA plays ${combinationWord(first)}: choose its planet.`;
  return ['Tap a lit place on your sheet.'];
}

/** For a lone target, which need not be hunted for, and for a mark that cannot be undone. */
function markButton({ table, selection, targets, marksAreFinal }: Controls, label: string): Button[] {
  // Advice lights one target whatever the choice, and its own buttons need the room.
  if (table.advised && !marksAreFinal) return [];
  const aimed = targets.length === 1 ? targets[0] : selection.move;
  if (!aimed && !marksAreFinal) return [];
  return [{ label, primary: true, disabled: !aimed, press: () => selection.play(aimed) }];
}

function picking(controls: Controls): Prompt {
  const { table, selection, pick, choosingWild, toggleWild } = controls;
  if (controls.readings.length > 0)
    return { words: ['These cards leave you a choice: take one.'], buttons: [] };
  if (choosingWild) {
    const words = ['Wild Action: pick a card for its number, and any action.'];
    return { words, buttons: table.advised ? [] : [{ label: 'Cancel', press: toggleWild }] };
  }
  const hasWild = selection.offered({ is: 'take', wild: true }).length > 0;
  const buttons: Button[] = hasWild
    ? [{ label: 'Wild Action', icon: 'star', primary: !!table.advised, press: toggleWild }]
    : [];
  const forced = selection.offered({ is: 'take', wild: false }).length === 0;
  const [error] = selection.button('Take a System Error', { is: 'error' }, { primary: forced });
  if (error) {
    const words = forced
      ? 'No combination fits your sheet.'
      : 'A number fits only if an Astronaut changes it. Pick that, or take a System Error.';
    return { words: [words], buttons: [...buttons, error] };
  }
  if (!table.view.astra) return { words: ['Pick one of the three combinations.'], buttons };
  if (pick.number !== undefined) return { words: ['Now pick the action of another card.'], buttons };
  if (pick.action !== undefined) return { words: ['Now pick the number of another card.'], buttons };
  const [first] = controls.cards;
  const moved = controls.front && first ? `ASTRA has landed with ${named(first)}. ` : '';
  return {
    words: ['Pick one card’s number and another’s action.'],
    aside: `${moved}The third card goes to ASTRA.`,
    buttons,
  };
}

function reviewing(controls: Controls): Prompt {
  const { table, selection, cards, spare } = controls;
  const { astra } = table.view;
  const [claim] = selection.offered({ is: 'claim' });
  const met = claim ? `You have met mission ${claim.action.letter}: claim it. ` : '';
  const buttons = selection.button(`Claim ${claim?.action.letter}`, { is: 'claim' }, { primary: true });
  const [confirm] = selection.button('Confirm', { is: 'confirm' }, { icon: 'check', primary: !claim });
  if (confirm) {
    return {
      words: [met || (table.view.turn === 0 ? 'Confirm your choice.' : 'Confirm your turn.')],
      aside: astra ? 'The viruses then spread.' : 'Nobody sees your marks until all have confirmed.',
      buttons: [...buttons, confirm],
    };
  }

  const card = cards[spare ?? -1];
  if (!card || !astra) return { words: [met || 'Pick the card that goes to ASTRA.'], buttons };
  const parting = (label: string, is: 'give' | 'refuse', primary: boolean): Button[] =>
    selection
      .offered({ is })
      .filter(({ action }) => same(action.card, card))
      .slice(0, 1)
      .map((offer) => ({ label, primary, press: () => selection.play(offer) }));
  const give = parting('Give to ASTRA', 'give', !claim);
  const bonuses = soloBonuses(astra);
  return {
    words: met
      ? [met]
      : say`End your turn: ${combinationWord(card)} gives ASTRA ${gainOf(table.view, card)}.`,
    aside: bonuses > 0 ? `Refusing it costs a Solo bonus. You have ${bonuses}.` : undefined,
    buttons: [...buttons, ...parting('Refuse', 'refuse', give.length === 0), ...give],
  };
}
