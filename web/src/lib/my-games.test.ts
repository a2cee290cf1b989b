import { expect, test } from 'vitest';
import { ranked, summarise } from './my-games';

const table = {
  game: 'colonizers',
  options: {},
  seats: ['Ada', 'Ben'].map((name) => ({ name, bot: null })),
  started: true,
  over: false,
  winners: [],
  due: [1],
  away: [],
  resigned: [],
};

test('your turn comes first, and finished games last in their own order', () => {
  const games = [
    summarise({ ...table, id: 'lost', over: true, winners: [1] }, [0]),
    summarise({ ...table, id: 'won', over: true, winners: [0] }, [0]),
    summarise({ ...table, id: 'open', started: false }, [0]),
    summarise({ ...table, id: 'theirs' }, [0]),
    summarise({ ...table, id: 'mine' }, [1]),
  ];
  expect(ranked(games).map(({ id }) => id)).toEqual(['mine', 'theirs', 'open', 'lost', 'won']);
});

test('it is not your turn while a bot plays your seat', () => {
  expect(summarise({ ...table, id: 'a', away: [1] }, [1]).standing).toBe('away');
  expect(summarise({ ...table, id: 'a', resigned: [1] }, [1]).standing).toBe('running');
});
