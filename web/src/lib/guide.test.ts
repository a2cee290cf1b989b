import { expect, test } from 'vitest';
import { Guide } from './guide.svelte';

const cue = (number: number, note: string) => ({ number, of: 3, note, moves: [] });

test('the paragraphs of a note are read one by one, before its move', () => {
  const guide = new Guide('paragraphs');
  guide.hear(cue(1, 'The goal.\n\nTap the card.'));
  expect([guide.page?.text, guide.isReading]).toEqual(['The goal.', true]);
  guide.turnOver();
  guide.hear(cue(1, 'The goal.\n\nTap the card.'));
  expect([guide.page?.text, guide.isReading]).toEqual(['Tap the card.', false]);
});

test('a note makes way for the next only once it has been answered', () => {
  const guide = new Guide('answers');
  guide.hear(cue(1, 'Your move.'));
  guide.answer();
  guide.hear(cue(2, 'Watch the bot.'));
  guide.hear(cue(3, 'Good luck!'));
  expect([guide.page?.text, guide.isAtFarewell]).toEqual(['Watch the bot.', false]);
  guide.turnOver();
  expect([guide.page?.text, guide.isAtFarewell]).toEqual(['Good luck!', true]);
});

test('an undo brings back the earlier note alone', () => {
  const guide = new Guide('undo');
  guide.hear(cue(2, 'Second.'));
  guide.hear(cue(1, 'First.'));
  expect([guide.page?.text, guide.isReading]).toEqual(['First.', false]);
});

test('the farewell outlasts the lesson, until the player leaves it for good', () => {
  const guide = new Guide('farewell');
  guide.hear(cue(3, 'Good luck!'));
  guide.hear(null);
  expect(guide.page?.text).toBe('Good luck!');
  guide.leave();
  const reloaded = new Guide('farewell');
  reloaded.hear(cue(3, 'Good luck!'));
  expect([guide.page, reloaded.page]).toEqual([undefined, undefined]);
});
