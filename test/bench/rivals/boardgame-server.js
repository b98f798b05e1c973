import { createRequire } from 'node:module';
import { Server as Listener } from 'node:net';
import { ring } from './ring.js';

const { Server, FlatFile } = createRequire(import.meta.url)('boardgame.io/server');

// boardgame.io takes a port and no address. A benchmark has no business on the network.
const { listen } = Listener.prototype;
Listener.prototype.listen = function onLoopback(port, ready) {
  return listen.call(this, port, '127.0.0.1', ready);
};

// package.json holds node-persist at 3.1.0. Version 3.1.3 queues each write for up to a second, which would be unfair.
const server = Server({
  games: [ring],
  origins: false,
  db: new FlatFile({ dir: process.argv[2], logging: false }),
});
const { appServer } = await server.run(0);
console.log(`Table screen: http://127.0.0.1:${appServer.address().port}/`);
