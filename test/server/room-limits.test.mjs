// The limits of a whole server, and those that take time. The server is in this process, so a test can turn its clock.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { startTestServer } from '../support/server.mjs';
import { pollFor } from './support/programs.mjs';
import { closeSockets, endingOf, openSocket, visit, Visitor } from './support/visitors.mjs';

const HEARTBEAT = 10_000;

async function start(context, config) {
  const server = await startTestServer({ config });
  context.after(async () => {
    await closeSockets();
    await server.close();
  });
  return server;
}

/** The server has then read all that was sent before. */
async function flush(socket) {
  socket.ping();
  await once(socket, 'pong');
}

/** Lets the server send a heartbeat, and waits until it has these sockets' answers. */
async function beat(context, ...sockets) {
  const pings = sockets.map((socket) => once(socket, 'ping'));
  context.mock.timers.tick(HEARTBEAT);
  await Promise.all(pings);
  await Promise.all(sockets.map(flush));
}

test('a full server refuses a new room, until one is abandoned', async (context) => {
  const server = await start(context, { maxRooms: 1, requestsPerMinute: 1_000_000 });
  const players = [await visit(server, 'first', 'Ada')];
  assert.equal(await endingOf((await visit(server, 'second', 'Cy')).socket), 'server-full');
  players.push(await visit(server, 'first', 'Bob'));
  assert.equal(players[1].client.seat, 1);
  for (const { socket } of players) socket.close();
  await pollFor(async () => (await visit(server, 'second', 'Cy')).client.isConnected, 'a new room');
});

test('a full server keeps a match whose players are both away', async (context) => {
  const server = await start(context, { maxRooms: 1 });
  const players = [await visit(server, 'first', 'Ada'), await visit(server, 'first', 'Bob')];
  for (const { client } of players) client.ready();
  await players[0].until(({ round }) => round);
  for (const { socket } of players) await (socket.close(), endingOf(socket));
  assert.equal(await endingOf((await visit(server, 'second', 'Cy')).socket), 'server-full');
  assert.ok((await players[0].connect(server)).client.isConnected);
});

test("connections count towards a visitor's requests, and not another's", async (context) => {
  const server = await start(context, { requestsPerMinute: 2 });
  const from = (address) => openSocket(server, 'room', { headers: { 'x-forwarded-for': address } });
  await Promise.all([from('192.0.2.1'), from('192.0.2.1')]);
  assert.equal(await endingOf(await from('192.0.2.1')), 'too-many');
  const other = await new Visitor('room', 'Ada').connect(server, { headers: { 'x-forwarded-for': '192.0.2.2' } });
  assert.equal(other.client.seat, 0);
});

test('heartbeats end a connection that is dead or never says hello, and keep one that only waits', async (context) => {
  context.mock.timers.enable({ apis: ['setInterval'] });
  const server = await start(context);
  const waiting = await visit(server, 'room', 'Ada');
  const dead = await new Visitor('room', 'Bob').connect(server, { autoPong: false });
  const silent = await openSocket(server, 'room');
  await beat(context, waiting.socket, silent);
  await beat(context, waiting.socket);
  assert.deepEqual([await endingOf(dead.socket), await endingOf(silent)], [1006, 'idle']);
  await waiting.until(({ room }) => room.players[1].away);
  assert.equal(waiting.socket.ending, undefined);
});

test('a room closes after an idle hour', async (context) => {
  const server = await start(context);
  const ada = await visit(server, 'room', 'Ada');
  await flush(ada.socket);
  const now = performance.now.bind(performance);
  context.mock.method(performance, 'now', () => now() + 3_600_000);
  assert.equal((await visit(server, 'room', 'Bob')).client.seat, 0);
  assert.equal(await endingOf(ada.socket), 'idle');
});

test('a spectator who reads nothing holds nobody up, and is dropped', async (context) => {
  context.mock.timers.enable({ apis: ['setInterval'] });
  const server = await start(context);
  const players = [await visit(server, 'room', 'Ada'), await visit(server, 'room', 'Bob')];
  const { socket: slow } = await visit(server, 'room', 'Slow');
  slow.pause();
  // The system's buffers take some megabytes, before the server's own begins to fill.
  for (let beats = 0; beats < 200 && slow.readyState === slow.OPEN; beats++) {
    // It keeps answering, so only what waits for it can be the cause.
    slow.pong();
    await Promise.all(players.map((player) => player.rename(380)));
    await beat(context, ...players.map(({ socket }) => socket));
  }
  assert.notEqual(slow.readyState, slow.OPEN);
  for (const { socket } of players) assert.equal(socket.ending, undefined);
});
