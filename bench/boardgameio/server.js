// A boardgame.io server with its in-memory store and a small card game, on a free port of loopback.
// It tells its parent its port, and its CPU time whenever it is asked.

const { Server } = require('boardgame.io/server');

const KINDS = ['ship', 'crew', 'fuel', 'dome'];
const [CARDS, HAND, ROW] = [64, 7, 36];

// Its state is under 3 KB of JSON, and stays that size: each card played pushes another under the deck.
const game = {
  name: 'row',
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },

  setup({ random }) {
    const card = (_, id) => ({ id, kind: KINDS[id % KINDS.length], worth: id >> 2, cost: id % 5 });
    const deck = random.Shuffle(Array.from({ length: CARDS }, card));
    return {
      hands: [deck.splice(0, HAND), deck.splice(0, HAND)],
      row: deck.splice(0, ROW),
      deck,
      scores: [0, 0],
    };
  },

  moves: {
    lay: {
      client: false,
      move({ G, playerID }, place) {
        const [card] = G.hands[playerID].splice(place, 1, G.deck.shift());
        G.scores[playerID] += card.worth;
        G.row.push(card);
        G.deck.push(G.row.shift());
      },
    },
  },

  playerView: ({ G: { hands, row, deck, scores }, playerID }) => ({
    hand: hands[playerID] ?? [],
    held: hands.map((hand) => hand.length),
    deck: deck.length,
    row,
    scores,
  }),
};

process.on('disconnect', () => process.exit());
process.on('message', () => process.send(process.cpuUsage()));

Server({ games: [game], origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } })
  .then(({ appServer }) => process.send(appServer.address().port));
