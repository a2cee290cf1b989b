import { expect, test } from 'vitest';
import { sketchOf } from './pencil';

const viewOf = (hand: string[], picked: string[] = [], is = 'trade', draft: object | null = null) => ({
  stage: { is },
  own: { hand, picked, draft },
});

/** The first move is the present one. */
const lineOf = (view: object, ...actions: object[]) =>
  actions.map((action, n) => ({
    action: { card: null, planet: null, seat: null, ...action },
    number: n + 1,
    when: n === 0 ? 'now' : 'later',
    view,
  }));

test('each discard marks a copy of its own, after one that is set aside', () => {
  const view = viewOf(['sails', 'sails', 'sails', 'void'], ['sails'], 'discard');
  const discard = { verb: 'discard', card: 'sails' };
  expect([...sketchOf(lineOf(view, discard, discard), view).cards]).toEqual([
    ['sails#0', { stamp: 'Discard' }],
    ['sails#1', { stamp: 'Discard', lit: true, pencil: '1' }],
    ['sails#2', { stamp: 'Discard', lit: false, pencil: '2' }],
  ]);
});

test('a Mission that has been begun is drawn whole', () => {
  const view = viewOf(['metals', 'shields', 'mining'], ['metals'], 'assemble');
  const line = lineOf(view, { verb: 'add', card: 'shields' }, { verb: 'add', card: 'mining' });
  expect(sketchOf(line, view).mission).toEqual({ cards: ['metals', 'shields', 'mining'], pencil: '1–2' });
});

test('an Event marks its target', () => {
  const view = viewOf(['nebula']);
  const line = lineOf(view, { verb: 'play', card: 'nebula', planet: 'metals' });
  expect(sketchOf(line, view).targets).toEqual([{ target: { planet: 'metals' }, pencil: '1' }]);
});
