// The prompt while a choice is being made: what has been tapped, and what can be done with it.

import type { Aim } from '../../generated/exoplanet';
import { counted, say } from '../../lib/story';
import type { Button, Prompt } from '../../parts/Prompt.svelte';
import type { Controls } from './controls.svelte';
import { LOOKS, tokenLook } from './pack';
import { readingOf, warning } from './reading';
import { isUseful, type Held, type Spot } from './spots';
import type { Move } from './types';

const TARGETS: Record<Exclude<Aim['at'], 'nothing'>, string> = {
  supply: 'Tap a gauge.',
  issue: 'Tap a Health Issue.',
  token: 'Tap a broken module.',
  pawn: 'Tap a module, or first a team-mate to move them.',
  discarded: 'Choose a Module from the discards.',
};

const PRIMARY = { primary: true };

export const CANCEL = 'Cancel';

const cancel = ({ selection }: Controls): Button => ({ label: CANCEL, press: selection.clear });

export function repairButton({ selection }: Controls): Button[] {
  const asks = selection.offered({ is: 'repair' }).length > 1;
  const press = asks ? { press: () => selection.choose({ is: 'repair' }) } : {};
  return selection.button('Repair', { is: 'repair' }, { icon: 'wrench', ...press });
}

function card(controls: Controls, held: Held): Prompt {
  const { card, member } = held;
  const { pack, voice, selection, acting, preview } = controls;
  const actions = selection.moves.map(({ action }) => action);
  const can = (verb: string) => actions.some(({ is }) => is === verb);
  const resources = actions.flatMap((action) => (action.is === 'generate' ? action.resource : []));
  const uses = voice.isMine(member) ? controls.usesOf(card) : [];
  const usable = uses.some(isUseful);
  const ways = [
    can('deploy') ? `Tap a lit pad to deploy it${preview?.wins ? ' and win' : ''}.` : selection.whyNot,
    uses.every(({ action }) => action.caveat) && uses[0]?.action.caveat,
    resources.length > 1 && `Tap a gauge for +${pack.content.generate}.`,
    can('give') && 'Tap a team-mate to give it.',
  ];
  const generate = resources.map((resource) => ({
    label: `+${pack.content.generate} ${resource}`,
    press: () => controls.tap({ is: 'gauge', resource }),
  }));
  const use = { label: usable ? 'Use' : 'Use anyway', primary: usable, press: () => controls.use(card) };
  return {
    words: readingOf(controls, held),
    aside: ways.filter(Boolean).join(' '),
    buttons: [
      cancel(controls),
      ...(generate.length === 1 ? generate : []),
      ...(member === acting
        ? selection.button('Discard', { is: 'discard', card }, { primary: !usable })
        : []),
      ...selection.button('Take it', { is: 'take', card, member }, { primary: !usable }),
      ...(uses.length > 0 ? [use] : []),
    ],
  };
}

function confirm(controls: Controls, move: Move): Prompt {
  const { caveat, is_final } = move.action;
  const press = () => controls.selection.play(move);
  return {
    words: say`${move.label}?`,
    aside: [caveat, is_final && 'That cannot be undone.'].filter(Boolean).join(' '),
    buttons: [cancel(controls), { label: 'Confirm', primary: isUseful(move), press }],
  };
}

/** The same taps make several moves only where a module has several tokens. */
function whichToken(controls: Controls, moves: Move[]): Prompt {
  const buttons = moves.map((move) => {
    const target = 'aim' in move.action ? move.action.aim : move.action;
    const label = 'token' in target ? tokenLook(target.token).name.replace(' Loss', '') : move.label;
    return { label, press: () => controls.selection.play(move) };
  });
  return { words: say`Repair which?`, buttons: [cancel(controls), ...buttons] };
}

/** The prompt for the spot with which the choice began. */
function begun(controls: Controls, spot: Spot): Prompt | undefined {
  const { table, pack, selection, acting } = controls;
  const { view } = table;
  const about = (buttons: Button[] = [], aside = selection.whyNot): Prompt => {
    return { words: readingOf(controls, spot), aside, buttons: [cancel(controls), ...buttons] };
  };
  switch (spot.is) {
    case 'card':
      return card(controls, spot);
    case 'point':
      return { ...about(), words: say`Tap a module or a card to point it out to your team.` };
    case 'member':
      return about();
    case 'end': {
      const unused = view.actions > 0 ? ` with ${counted(view.actions, 'action')} unused` : '';
      const end = selection.button('Yes, end it', { is: 'end' }, PRIMARY);
      return { ...about(end, warning(controls)), words: say`End your turn${unused}?` };
    }
    case 'deck':
      return about(selection.button('Draw', { is: 'draw' }, PRIMARY));
    case 'use': {
      const [move] = controls.usesOf(spot.card);
      if (!move) return undefined;
      const { aim, caveat, idle } = move.action;
      if (aim.at !== 'nothing') return about([], TARGETS[aim.at]);
      const label = idle ? 'Use anyway' : 'Use ability';
      return about(selection.button(label, { is: 'ability' }, { primary: !idle }), caveat ?? undefined);
    }
    case 'issue': {
      const label = `Recover for ${counted(pack.content.recover_cost, 'card')}`;
      const cure = selection.button(label, { is: 'recover', card: spot.card }, PRIMARY);
      return about(spot.member === acting ? cure : []);
    }
    case 'module': {
      const switches = selection.offered({ is: 'switch' }).map((move) => ({
        label: move.action.on ? 'Switch on' : 'Switch off',
        press: () => (isUseful(move) ? selection.play(move) : selection.choose({ is: 'switch' }, spot)),
      }));
      if (spot.site === view.crew[acting]?.at) return about([...switches, ...repairButton(controls)]);
      return about(selection.button('Move here', { is: 'move', site: spot.site }, PRIMARY));
    }
    case 'gauge':
      return about([], `A ${LOOKS[spot.resource].hue} card generates ${pack.content.generate}.`);
    default:
      return undefined;
  }
}

/** The prompt for what has been tapped so far, if anything. */
export function choicePrompt(controls: Controls): Prompt | undefined {
  const { selection, first, confirming } = controls;
  if (confirming) return confirm(controls, confirming);
  if (selection.spelled.length > 1) return whichToken(controls, selection.spelled);
  return first && begun(controls, first);
}
