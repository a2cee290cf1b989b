import { expect, test } from 'vitest';
import { dialsOf } from './dials';
import { withCopy, withCell, withIdOfName, withLook, withLookMoved } from './rows';

const PACK = {
  actions: [
    ['id', 'name', 'effect', 'copies', 'source'],
    ['swap', 'Swap', 'Sacrifice 2 supplies: draw 3 cards.', '4', 'printed'],
    ['swap-2', 'Leap', 'A Mission advances 10.', '1', 'ours'],
  ],
  looks: [['card', 'picture', 'flavour', 'source']],
};

test('a copy has a free id, and is ours', () => {
  expect(withCopy(PACK, 'actions', 1).actions[3]).toEqual([
    'swap-3',
    'Swap',
    PACK.actions[1][2],
    '4',
    'ours',
  ]);
});

test('an id follows a name, unless it is taken or a row refers to it', () => {
  const named = (pack, name) =>
    withIdOfName(withCell(pack, 'actions', 2, 'name', name), 'actions', 2).actions[2][0];
  expect(named(PACK, 'Coup d’État')).toBe('coup-d-etat');
  expect(named(PACK, 'Swap')).toBe('swap-2');
  expect(named(PACK, '')).toBe('swap-2');
  expect(named({ ...PACK, sales: [['card'], ['swap-2']] }, 'Leap')).toBe('swap-2');
});

test('a look has a row for as long as it says something, and follows its card', () => {
  const flavoured = withLook(PACK, 'swap', 'flavour', 'Fair is fair.');
  expect(withLookMoved(flavoured, 'swap', 'barter').looks[1]).toEqual([
    'barter',
    '',
    'Fair is fair.',
    'ours',
  ]);
  expect(withLook(flavoured, 'swap', 'flavour', '')).toEqual(PACK);
});

test('each number of a cell or a sentence is a dial, within its bounds', () => {
  const copies = { name: 'copies', help: '', holds: '', choices: null, bounds: [0, 5] };
  const dials = dialsOf(PACK, { name: 'actions', help: '', columns: [copies], numbers: [], has_looks: true });
  expect(dials.map(({ path, label, range }) => `${path}=${range.join('..')} ${label}`)).toEqual([
    'actions/swap/effect.1=1..4 Swap: “Sacrifice 2 supplies”',
    'actions/swap/effect.2=1..5 Swap: “draw 3 cards”',
    'actions/swap/copies=2..5 Swap: copies 4',
    'actions/swap-2/effect.1=5..15 Leap: “advances 10”',
    'actions/swap-2/copies=0..3 Leap: copies 1',
  ]);
});
