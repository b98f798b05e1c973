// The least that a hub could do: one socket.io hop, and one fdatasync on the way.
import { writeSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const file = await open(process.argv[2], 'a');
const http = createServer();
const io = new Server(http, { serveClient: false, transports: ['websocket'] });
io.on('connection', (socket) => {
  socket.emit('scene', { step: 0 });
  socket.on('play', async (request, acknowledge) => {
    writeSync(file.fd, `${JSON.stringify(request)}\n`);
    await file.datasync();
    io.emit('scene', request);
    acknowledge({ ok: true });
  });
});
http.listen(0, '127.0.0.1', () => console.log(`Table screen: http://127.0.0.1:${http.address().port}/`));
