// Prints boardgame.io's moves per server CPU-second. Usage: node load.js TABLES SECONDS
// Each table moves again as soon as both of its players have heard of its last move.

const { fork } = require('node:child_process');
const { once } = require('node:events');
const { io } = require('socket.io-client');

const WARM_UP_SECONDS = 3;
const GIVE_UP_SECONDS = 120;

async function openTable(base) {
  const post = async (route, body) => {
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    };
    return (await fetch(`${base}/games/row/${route}`, request)).json();
  };
  const { matchID } = await post('create', { numPlayers: 2 });
  const seats = [];
  for (const playerID of ['0', '1']) {
    const { playerCredentials: credentials } = await post(`${matchID}/join`, {
      playerID,
      playerName: playerID,
    });
    const socket = io(`${base}/row`, { transports: ['websocket'], forceNew: true, reconnection: false });
    socket.emit('sync', matchID, playerID, credentials, 2);
    await once(socket, 'sync');
    seats.push({ socket, playerID, credentials });
  }
  return { matchID, seats, moves: 0 };
}

async function play(table, until) {
  while (performance.now() < until) {
    const { matchID, seats, moves } = table;
    const { socket, playerID, credentials } = seats[moves % 2];
    const heard = seats.map((seat) => once(seat.socket, 'update'));
    const payload = { type: 'lay', args: [moves % 7], playerID, credentials };
    socket.emit('update', { type: 'MAKE_MOVE', payload }, moves, matchID, playerID);
    for (const [, state] of await Promise.all(heard)) {
      if (state._stateID !== moves + 1) throw new Error('a move was not played');
    }
    table.moves++;
  }
}

async function main(count, seconds) {
  setTimeout(() => process.exit(1), 1000 * (seconds + GIVE_UP_SECONDS));
  const server = fork(`${__dirname}/server.js`, {
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await once(server, 'message');
  const tables = await Promise.all(
    Array.from({ length: count }, () => openTable(`http://127.0.0.1:${port}`)),
  );

  const totalsAfter = async (seconds) => {
    const until = performance.now() + 1000 * seconds;
    await Promise.all(tables.map((table) => play(table, until)));
    server.send('usage');
    const [{ user, system }] = await once(server, 'message');
    return { cpu: (user + system) / 1e6, moves: tables.reduce((sum, table) => sum + table.moves, 0) };
  };
  const before = await totalsAfter(WARM_UP_SECONDS);
  const after = await totalsAfter(seconds);
  console.log((after.moves - before.moves) / (after.cpu - before.cpu));
  process.exit(0);
}

main(...process.argv.slice(2).map(Number));
