// The process that the online benchmark loads: the built server, or a bare relay. It answers any message with its costs.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';
import { LOOPBACK } from '../support/ports.mjs';

/** Passes each message to the other socket of the same address, and reads none. */
async function startRelay() {
  const relay = new WebSocketServer({ host: LOOPBACK, port: 0 });
  const rooms = new Map();
  relay.on('connection', (socket, { url }) => {
    const room = rooms.get(url) ?? [];
    const seat = room.push(socket) - 1;
    rooms.set(url, room);
    socket.on('message', (data) => room[1 - seat]?.send(data, { binary: false }));
  });
  await once(relay, 'listening');
  return { address: `http://${LOOPBACK}:${relay.address().port}/` };
}

const start = process.argv[2] === 'relay' ? startRelay : (await import('../support/server.mjs')).startTestServer;
process.send((await start()).address);
process.on('message', ({ collect }) => {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ microseconds: user + system, ...process.memoryUsage() });
});
process.on('disconnect', () => process.exit());
