// The line that says who must do what, and its buttons.

import type { Piece } from '../../generated/astrojam';
import { gameOver } from '../../lib/result';
import { counted, say, type Word } from '../../lib/story';
import type { Prompt } from '../../parts/Prompt.svelte';
import { POWERS } from './pack';
import { isFinal, type Controls } from './controls.svelte';
import type { PlanStep } from './plan';
import type { Deed } from './types';

const PLACES: Record<Piece['is'], [what: string, advice: string]> = {
  astronaut: ['an astronaut on a Starting Space', 'One by each room’s sign is a good start.'],
  robot: ['a robot next to a CARGO Site', 'The items will lie on those Sites.'],
  crate: ['a crate on a lit space', 'Each board takes its own share.'],
};

const PICKS = {
  astronaut: 'Choose one of your astronauts.',
  robot: 'Choose a robot.',
  rival: 'Choose a rival’s astronaut.',
  crate: 'Choose the hindmost crate to push.',
  swap: 'Choose a piece to swap or steal with.',
  shift: 'Choose the astronaut to send outside.',
};

export function promptOf(controls: Controls): Prompt {
  const prompt = controls.table.mustAct ? task(controls) : waiting(controls);
  const read = controls.notes.about ?? refused(controls);
  return read ? { ...prompt, aside: undefined, about: read } : { ...prompt, about: advice(controls) };
}

/** A card that was tapped but cannot be played is read, with the reason. */
function refused({ hand, selection, discarding, pack }: Controls): string | undefined {
  const copy = discarding ? undefined : hand.find(selection.isChosen);
  return copy && `${selection.whyNot ?? ''} ${POWERS[pack.card(copy.id).action].does}`;
}

/** Under a lesson or a hint: which card of the line the move belongs to, and what it would score or cost. */
function advice(controls: Controls): string | undefined {
  const { plan, selection } = controls;
  if (!controls.table.advised) return undefined;
  const now = plan.length > 1 ? plan.find(({ when }) => when === 'now') : undefined;
  const [deed] = selection.offered({ is: 'deed' });
  const place = now ? `Card ${now.number} of ${plan.length} (${movesOf(now)}).` : '';
  return `${place} ${deed ? outcome(controls, deed) : ''}`.trim();
}

/** The prompt counts the moves of a line, and the table its cards. */
const movesOf = ({ first, last }: PlanStep): string =>
  first === last ? `move ${first}` : `moves ${first}–${last}`;

function waiting(controls: Controls): Prompt {
  const { stage, voice, table } = controls;
  const who = voice.Who(table.body.due[0] ?? 0);
  switch (stage.is) {
    case 'over': {
      const press = () => (controls.dialog = 'scores');
      return {
        words: gameOver(table.body.winners, voice),
        buttons: [{ label: 'Final scores', primary: true, press }],
      };
    }
    case 'board':
      return { words: say`${who} is joining a board to the station.`, buttons: [] };
    case 'place':
      return { words: say`${who} is placing ${voice.piece(stage.piece, table.view.current)}.`, buttons: [] };
    case 'overflow':
      return { words: say`${who} is over the hand limit, and must discard.`, buttons: [] };
    case 'draw':
      return { words: say`${who} has delivered, and must discard and draw.`, buttons: [] };
    default:
      return { words: say`${who} is playing cards.`, buttons: [] };
  }
}

function task(controls: Controls): Prompt {
  const { stage, pack, selection } = controls;
  if (controls.discarding) return discarding(controls);
  switch (stage.is) {
    case 'board':
      return { words: say`Choose a board to join to the station.`, buttons: [] };
    case 'join':
      return joining(controls, stage.board, stage.turns);
    case 'place': {
      const [what, advice] = PLACES[stage.piece.is];
      return { words: say`Place ${what}.`, aside: `${stage.left} to go. ${advice}`, buttons: [] };
    }
    case 'pick': {
      const { action } = pack.card(stage.card);
      return { words: [PICKS[action]], aside: POWERS[action].does, buttons: [] };
    }
    case 'aim':
      return controls.pending.length > 0 ? confirming(controls) : aiming(controls);
    default: {
      const press = () => controls.note({ ending: true, about: undefined });
      const canPlay = selection.offered({ is: 'play' }).length > 0;
      return {
        words: canPlay ? say`Play a card, or end your turn.` : say`You have no card to play: end your turn.`,
        aside: canPlay ? 'Or tap a piece, to use your weakest card.' : 'Your last card is kept for drawing.',
        buttons: selection.button('End turn', { is: 'end' }, { primary: !canPlay, press }),
      };
    }
  }
}

function joining(controls: Controls, board: string, turns: number): Prompt {
  const { selection, notes, note } = controls;
  const { berth = 0 } = notes;
  const berths = selection.offered({ is: 'join' });
  return {
    words: say`Tap near a dot to try the ${controls.pack.boardWord(board)} there.`,
    aside: `Boards that touch share at least ${counted(controls.pack.content.numbers.hatch_width, 'edge')}.`,
    buttons: [
      { label: 'Turn', repeats: true, press: () => controls.takeBoard(board, turns + 1) },
      { label: 'Next', repeats: true, press: () => note({ berth: (berth + 1) % berths.length }) },
      { label: 'Join here', primary: true, press: () => selection.play(berths[berth]) },
    ],
  };
}

function discarding(controls: Controls): Prompt {
  const { stage, pack, selection, chosenCopy: copy } = controls;
  const power = copy && POWERS[pack.card(copy.id).action];
  const gist = power ? `${power.kind}: ${power.gist.toLowerCase()}. ` : '';
  if (stage.is === 'overflow') {
    const press = () => selection.playEach({ is: 'discard', card: copy?.id });
    const more = stage.owed > 0 ? ` Then you draw ${stage.owed} more.` : '';
    return {
      words: say`A hand holds ${pack.content.numbers.hand_limit} cards: choose one to discard.`,
      aside: `${gist}It earns no draw.${more}`,
      buttons: [{ label: 'Discard', primary: true, disabled: !copy, press }],
    };
  }
  const label = `Discard, draw ${copy ? pack.card(copy.id).strength : ''}`;
  const back = { label: 'Back', press: () => controls.note({ ending: false }) };
  return {
    words: say`Choose a card to discard.`,
    aside: `${gist}You draw its Strength.`,
    buttons: [
      ...(controls.notes.ending ? [back] : []),
      { label, primary: true, press: () => selection.playEach({ is: 'end', card: copy?.id }) },
    ],
  };
}

function aiming(controls: Controls): Prompt {
  const { pack, load, loads, deeds, hovered } = controls;
  const has = (verb: string) => deeds.some(({ action }) => action.verb === verb);
  const ways = [
    has('move') && 'move',
    has('carry') && 'carry it',
    has('throw') && 'throw it',
    has('swap') && 'swap',
    has('steal') && 'steal',
  ].filter((way) => way !== false);
  const next = loads[load === null ? 0 : loads.indexOf(load) + 1];
  const label = next === undefined ? 'Leave it' : `Take ${pack.item(next).name}`;
  const press = () => {
    controls.note({ load: next ?? null });
    controls.selection.clear();
  };
  const holding = load === null ? [] : say`Holding the ${pack.itemWord(load)}. `;
  const preview = deeds.find(({ action }) => action.space === hovered);
  return {
    words:
      ways.length > 0
        ? say`${holding}Tap a lit space to ${ways.join(' or ')}.`
        : say`This pawn can only throw.`,
    aside:
      (preview && outcome(controls, preview)) ||
      (loads.length === 0 ? 'Or choose another piece or card.' : undefined),
    buttons: loads.length > 0 && !controls.isLed ? [{ label, press }] : [],
  };
}

function confirming(controls: Controls): Prompt {
  const { pending, selection } = controls;
  const [only, another] = pending;
  const outcomes = pending.flatMap((deed) => {
    const text = outcome(controls, deed);
    return text && another ? `${wordsOf(controls, deed).label}: ${text}` : text || [];
  });
  const warning = pending.some(({ action }) => isFinal(action)) ? ' There is no undo.' : '';
  return {
    words: only && !another ? wordsOf(controls, only).question : say`Which shall it be?`,
    aside: outcomes.join(' ') + warning,
    buttons: pending.map((deed) => ({
      label: !another && deed.action.points !== null ? 'Deliver' : wordsOf(controls, deed).label,
      primary: (!another && !deed.action.idle) || deed.action.points !== null,
      press: () => selection.play(deed),
    })),
  };
}

/** The label of a deed's button, and the question that it answers. */
function wordsOf({ pack }: Controls, { action: { verb, item } }: Deed): { label: string; question: Word[] } {
  const thing = item === null ? [] : pack.itemWord(item);
  const name = item === null ? '' : pack.item(item).name;
  return {
    move: { label: 'Move', question: say`Move it there?` },
    carry: { label: 'Carry', question: say`Carry the ${thing} there?` },
    throw: { label: 'Throw', question: say`Throw the ${thing} there?` },
    swap: { label: 'Swap', question: say`Swap these two?` },
    steal: { label: `Steal ${name}`, question: say`Steal the ${thing}?` },
    send: { label: name ? `With ${name}` : 'Send outside', question: say`Send this astronaut outside?` },
  }[verb];
}

/** What a deed would score or fail to change, and who would draw for it. */
function outcome({ table }: Controls, { action: { points, draws, idle } }: Deed): string {
  const drawing = draws.flatMap((cards, seat) => (cards > 0 ? `${table.name(seat)} draws ${cards}.` : []));
  const scoring = points === null ? [] : [`You score ${counted(points, 'point')}, and play no more cards.`];
  const idling = idle ? ['The two are alike, so this will change nothing on the board.'] : [];
  return [...scoring, ...idling, ...drawing].join(' ');
}
