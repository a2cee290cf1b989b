import { expect, test, vi } from 'vitest';
import type { TableBody } from '../generated/api';
import { Selection } from './selection.svelte';

type Action = { verb: string; card: string };

const offer = (verb: string, card: string) => ({
  move: `${verb}:${card}`,
  label: '',
  action: { verb, card },
});

/** A table that offers the next list of moves after each one that is played. A spot is a card. */
function seated(...offers: ReturnType<typeof offer>[][]) {
  const table = {
    mustAct: true,
    pencilled: [],
    get legal() {
      return offers[table.play.mock.calls.length] ?? [];
    },
    get body() {
      return { step: table.play.mock.calls.length, legal: table.legal } as TableBody;
    },
    play: vi.fn(async () => true),
    explain: vi.fn(async (move: string) => `No ${move}.`),
    tell: vi.fn(),
  };
  const selection = new Selection<Action, string>(table, {
    spell: ({ card }) => [[card]],
    playsAtOnce: () => false,
    isReadable: (card) => card !== 'deck',
    question: (card, chosen) => (chosen.length === 0 ? `play ${card}` : null),
  });
  return { table, selection };
}

test('the chosen move is sent as it was offered, and the choice is then dropped', async () => {
  const { table, selection } = seated([offer('play', 'probe'), offer('play', 'raid')]);
  selection.tap('raid');
  expect(table.play).not.toHaveBeenCalled();
  expect(selection.marks('raid')).toEqual({ lit: true, chosen: true });
  await selection.play(selection.move);
  expect(table.play.mock.calls).toEqual([['play:raid']]);
  expect(selection.chosen).toEqual([]);
});

test('a series finds each move among those offered by then, and stops at one that is not', async () => {
  const { table, selection } = seated(
    [offer('use', 'panel')],
    [offer('take', 'wires')],
    [offer('sell', 'wall')],
  );
  const series = [{ verb: 'use' }, { verb: 'take' }, { verb: 'build' }, { verb: 'sell' }];
  expect(await selection.playEach(...series)).toBe(false);
  expect(table.play.mock.calls).toEqual([['use:panel'], ['take:wires']]);
});

test('the reason why not belongs to the card that is chosen when it comes', async () => {
  const { selection } = seated([offer('play', 'probe')]);
  selection.tap('wall');
  await vi.waitFor(() => expect(selection.whyNot).toBe('No play wall.'));
  selection.tap('dud');
  selection.tap('probe');
  await Promise.resolve();
  expect(selection.whyNot).toBeUndefined();
});

test('a refused tap is explained to a player who must act, and left to the game otherwise', async () => {
  const { table, selection } = seated([offer('play', 'probe')]);
  expect(selection.tap('deck')).toBe(true);
  await vi.waitFor(() => expect(table.tell).toHaveBeenCalledWith('No play deck.'));
  table.mustAct = false;
  expect(selection.tap('deck')).toBe(false);
  expect(table.explain).toHaveBeenCalledTimes(1);
});

test('a button is there only while its move is offered', async () => {
  const { table, selection } = seated([offer('end', '')]);
  expect(selection.button('Pass', { verb: 'pass' })).toEqual([]);
  await selection.button('End turn', { verb: 'end' })[0]?.press();
  expect(table.play.mock.calls).toEqual([['end:']]);
});
