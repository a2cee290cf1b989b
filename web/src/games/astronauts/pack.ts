// The pack of this table, by id.

import { createContext } from 'svelte';
import type { CardFace, Content, PlanView } from '../../generated/astronauts';
import { tally } from '../../lib/copies';
import { byId } from '../../lib/lookup';
import { listed, plain, type Word } from '../../lib/story';
import { shapesOf, type Shape } from './art';
import { colourOf } from './colours';

export const CLASSES = {
  supply: { kind: 'Supply', emblem: 'gem' },
  blueprint: { kind: 'Blueprint', emblem: 'dome' },
  action: { kind: 'Action', emblem: 'sparkles' },
} as const;

export class Pack {
  readonly supplies: CardFace[];
  readonly populate: CardFace;
  /** How many populated Bases win. */
  readonly basesToWin: number;
  readonly card: (id: string) => CardFace;

  constructor(readonly content: Content) {
    const populate = content.cards.find((card) => card.power.effect === 'populate');
    if (!populate) throw new Error('The server sent a pack without a Populate.');
    this.card = byId(content.cards);
    this.supplies = content.cards.filter((card) => card.class === 'supply');
    this.populate = populate;
    this.basesToWin = Math.ceil(content.numbers.goal / populate.power.amount);
  }

  name = (id: string): string => this.card(id).name;

  isBase = (id: string): boolean => this.card(id).power.effect === 'base';

  shapes = (id: string): Shape[] => shapesOf(this.card(id));

  /** A card as a word of a sentence. */
  word = (id: string): Word => ({
    text: this.name(id),
    colour: colourOf(this.card(id)),
    about: this.card(id).text,
  });

  /** "2 Bricks", "Wires": each kind once. */
  amounts = (ids: string[]): Word[][] =>
    tally(ids).map(([id, count]) => (count > 1 ? [`${count} `, this.word(id)] : [this.word(id)]));

  names = (ids: string[]): string => plain(listed(this.amounts(ids)));

  /** The whole card in words. */
  about = (id: string, plan?: PlanView): string => {
    const { name, class: sort, text, recipe, reward, sellable } = this.card(id);
    return [
      `${name}. ${CLASSES[sort].kind}. ${text}`,
      recipe.length > 0 && `Costs ${this.names(recipe)}.`,
      reward && `Reward: ${reward}`,
      plan && this.progress(plan),
      sellable && 'Can be sold.',
    ]
      .filter(Boolean)
      .join(' ');
  };

  progress(plan: PlanView): string {
    const lacks = lacking(plan);
    return lacks.length > 0 ? `You lack ${this.names(lacks)}.` : 'You have the supplies.';
  }
}

export const lacking = (plan: PlanView): string[] =>
  plan.places.filter((place) => place.covered_by === null).map((place) => place.supply);

export const [usePack, providePack] = createContext<Pack>();
