import { createRequire } from 'node:module';
import { ring } from './ring.js';

// As its users would run it, with its development checks off.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');
const { CreateGameReducer, InitializeGame } = require('boardgame.io/internal');

/** One player's client, once it has the game's state. */
export async function join(url, matchID, playerID) {
  const multiplayer = SocketIO({
    server: url.slice(0, -1),
    socketOpts: { transports: ['websocket'], forceNew: true },
  });
  const client = Client({ game: ring, multiplayer, matchID, playerID, debug: false });
  client.start();
  await new Promise((resolve) => client.subscribe((state) => state && resolve()));
  return client;
}

/** Plays a new game of `moves` moves through the reducer alone. */
export function reduce(moves) {
  const reducer = CreateGameReducer({ game: ring });
  let state = InitializeGame({ game: ring, numPlayers: 2 });
  for (let move = 0; move < moves; move++) {
    const payload = { type: 'roll', args: [1 + (move % 6)], playerID: state.ctx.currentPlayer };
    state = reducer(state, { type: 'MAKE_MOVE', payload });
  }
  if (state._stateID !== moves) throw new Error('boardgame.io refused a move');
}
