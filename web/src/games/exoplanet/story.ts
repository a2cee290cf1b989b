// The log, in sentences.

import type { Event, Levels, Token } from '../../generated/exoplanet';
import { counted, listed, say, type Line, type Undid, type Word } from '../../lib/story';
import { amounts, LOOKS, signed, tokenLook, type Pack } from './pack';
import type { ExoplanetTable } from './types';

export const ENDINGS = {
  sustained: 'The colony is self-sustaining',
  emergency: 'The emergency overwhelmed the base',
  'out-of-time': 'Time ran out',
} as const;

/** Names things in their colours. */
export class Voice {
  constructor(
    readonly pack: Pack,
    readonly table: Pick<ExoplanetTable, 'view' | 'name'> & { body: { seat: number | null } },
  ) {}

  isMine = (member: number): boolean => this.table.view.crew[member]?.seat === this.table.body.seat;

  /** Members go by their characters, since one person may play several. */
  member(member: number): Word {
    const character = this.table.view.crew[member]?.character;
    return { seat: member, text: character ? this.pack.character(character).name : '' };
  }

  /** "Medic (Ada)" */
  player(member: number): Word[] {
    const name = this.isMine(member) ? 'you' : this.table.name(this.table.view.crew[member]?.seat ?? 0);
    return say`${this.member(member)} (${name})`;
  }

  card(id: string): Word {
    const { name, look, about } = this.pack.card(id);
    return { text: name, colour: look.colour, about };
  }

  event(id: string): Word {
    const { name, colour, about } = this.pack.event(id);
    return { text: name, colour, about };
  }

  module(site: number): Word[] {
    const card = this.table.view.modules[site]?.card;
    return say`the ${card ? this.card(card) : site === 0 ? 'Central Hub' : 'new module'}`;
  }

  token(token: Token): Word {
    const { name, colour } = tokenLook(token);
    return { text: name, colour, about: name };
  }

  change(levels: Levels): Word[] {
    const words = amounts(levels).map(({ resource, amount }) => {
      return { text: `${signed(amount)} ${resource}`, colour: LOOKS[resource].colour, about: '' };
    });
    return words.length > 0 ? listed(words) : ['no change'];
  }
}

function sentence(event: Event | Undid, voice: Voice): Word[] {
  const { pack, table } = voice;
  const who = 'member' in event ? voice.member(event.member) : '';
  switch (event.is) {
    case 'turn':
      return say`Turn ${event.number} · ${voice.player(event.member)} · ${counted(event.actions, 'action')}`;
    case 'picked':
      return say`${table.name(table.view.crew[event.member]?.seat ?? 0)} chose the ${pack.character(event.character).name}.`;
    case 'triggered':
      return say`${event.name} took effect for the ${who}.`;
    case 'chose':
      return say`${who} chose, for ${event.name}: ${event.option}.`;
    case 'drew':
      return say`${who} drew ${voice.card(event.card)}.`;
    case 'reshuffled':
      return say`The discards were shuffled into a new deck.`;
    case 'transferred':
      return event.member === event.from
        ? say`${who} gave ${voice.card(event.card)} to the ${voice.member(event.to)}.`
        : say`${who} took ${voice.card(event.card)} from the ${voice.member(event.from)}.`;
    case 'declined':
      return say`${who} declined a transfer.`;
    case 'discarded':
      return say`${who} discarded ${voice.card(event.card)}.`;
    case 'deployed': {
      const { face } = pack.card(event.card);
      const production = face.is === 'module' ? voice.change(face.production) : [];
      return say`${who} deployed ${voice.card(event.card)}: ${production} a turn.`;
    }
    case 'moved':
      return say`${who} moved to ${voice.module(event.site)}.`;
    case 'generated':
      return say`${who} discarded ${voice.card(event.card)} for ${event.resource}.`;
    case 'repaired':
      return say`${who} repaired the ${voice.token(event.token)} on ${voice.module(event.site)}.`;
    case 'switched':
      return say`${who} switched ${voice.module(event.site)} ${event.on ? 'on' : 'off'}.`;
    case 'shut-down':
      return say`${voice.module(event.site)} shut down.`;
    case 'cured':
      return say`${who} recovered from ${voice.event(event.card)}.`;
    case 'ability':
      return say`${who} used their ability.`;
    case 'used':
      return say`${who} used ${voice.card(event.card)}. ${pack.card(event.card).text}`;
    case 'salvaged':
      return say`${who} took ${voice.card(event.card)} back from the discards.`;
    case 'foresaw':
      return say`The forecast shows ${listed(event.cards.map((card) => voice.event(card)))}.`;
    case 'supplied':
      return say`Supplies: ${voice.change(event.change)}.`;
    case 'updated':
      return say`Update: ${voice.change(event.change)}.`;
    case 'revealed':
      // In quotes, since the card's "you" is whoever drew it.
      return say`${pack.event(event.card).kind}: ${voice.event(event.card)}. “${pack.event(event.card).text}”`;
    case 'cancelled':
      return say`${voice.event(event.card)} was cancelled.`;
    case 'placed':
      return say`${voice.token(event.token)} on ${voice.module(event.site)}.`;
    case 'spared':
      return say`The ${voice.token(event.token)} could not be placed, so nothing broke.`;
    case 'sickened':
      return say`${who} now suffers from ${voice.event(event.card)}.`;
    case 'level': {
      const actions = pack.content.actions[event.to];
      if (actions === undefined) return say`The Emergency Level rose to its last space.`;
      return event.to > event.from
        ? say`The Emergency Level rose: ${counted(actions, 'action')} a turn.`
        : say`The Emergency Level fell: ${counted(actions, 'action')} once an Event has passed.`;
    }
    case 'over':
      return say`${ENDINGS[event.ending]}.`;
    case 'undid':
      return say`${table.name(event.seat)} took back a move.`;
  }
}

function concernsViewer(event: Event | Undid, { isMine }: Voice): boolean {
  if (event.is === 'transferred') return !isMine(event.member) && (isMine(event.from) || isMine(event.to));
  return event.is === 'sickened' ? isMine(event.member) : event.is === 'level' && event.to > event.from;
}

export const lineOf = (event: Event | Undid, voice: Voice): Line => ({
  words: sentence(event, voice),
  heading: event.is === 'turn',
  flagged: concernsViewer(event, voice),
});
