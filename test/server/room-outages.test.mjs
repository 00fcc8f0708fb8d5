// What a match goes through when a server or Redis stops.
import assert from 'node:assert/strict';
import { after, afterEach, test } from 'node:test';
import { freePort, LOOPBACK } from '../support/ports.mjs';
import { pollFor } from './support/programs.mjs';
import { Redis } from './support/redis.mjs';
import { killServers, Server, startServer } from './support/server.mjs';
import { closeSockets, endingOf, loseMatch, startMatch, visit } from './support/visitors.mjs';

const redis = await Redis.create();
const startOnRedis = () => startServer({ args: ['--redis', redis.address] });
after(() => redis.stop());
afterEach(() => (closeSockets(), killServers()));

test('without Redis, a server stops cleanly, and its players are then told that the room is gone', async () => {
  const [server, next] = await Promise.all([startServer(), startServer()]);
  const ada = await visit(server, 'room', 'Ada');
  assert.deepEqual(await server.stop(), { code: 0, signal: null });
  assert.equal(await endingOf(ada.socket), 'unavailable');
  assert.equal(await endingOf((await ada.connect(next)).socket), 'room-gone');
  assert.equal(server.stderr, '');
});

test('a server takes a match over from a snapshot, after the only one that had it was killed', async () => {
  const [first, second] = await Promise.all([startOnRedis(), startOnRedis()]);
  const [ada, bob] = await startMatch('takeover', first);
  await ada.dropPiece();
  const { board } = ada;
  await bob.until(({ round }) => round.games[0].snapshot().board.join() === board.join());
  await Promise.all([ada.rename(250), bob.rename(250)]);
  const stream = redis.ask('KEYS', '*{takeover}:events');
  await pollFor(() => Number(redis.ask('XLEN', stream)) < 500, 'a snapshot');
  await first.stop('SIGKILL');

  // Ada reloads, so all that she has is from the snapshot.
  const reloaded = await visit(second, 'takeover', 'Ada');
  assert.deepEqual(reloaded.board, board);
  await endingOf(bob.socket);
  await loseMatch(reloaded, await bob.connect(second));
  assert.ok(Number(redis.ask('TTL', stream)) > 0);
});

test('a match on two servers goes on after Redis was away, and after one server stops cleanly', async () => {
  const servers = await Promise.all([startOnRedis(), startOnRedis()]);
  const health = (status) =>
    Promise.all(servers.map((server) => pollFor(async () => (await server.get('health')).status === status, status)));
  const [ada, bob] = await startMatch('outage', ...servers);
  await health(200);

  await redis.stop();
  for (const { socket } of [ada, bob]) assert.equal(await endingOf(socket), 'unavailable');
  await health(503);
  assert.equal(await endingOf((await visit(servers[0], 'turned away', 'Cy')).socket), 'unavailable');
  assert.deepEqual(await servers[0].list('tower'), []);

  await redis.start();
  await health(200);
  await Promise.all([ada.connect(servers[0]), bob.connect(servers[1])]);
  assert.equal((await visit(servers[0], 'turned away', 'Di')).client.seat, 0);
  await bob.until(({ room }) => !room.round.paused);

  assert.deepEqual(await servers[0].stop(), { code: 0, signal: null });
  assert.equal(await endingOf(ada.socket), 'unavailable');
  await bob.until(({ room }) => room.players[0].away);
  await loseMatch(await ada.connect(servers[1]), bob);

  closeSockets();
  await pollFor(() => redis.ask('PUBSUB', 'CHANNELS') === '', 'the server to stop following its empty rooms');
});

test('a bad --redis stops the server with a message that keeps the password out', async () => {
  const place = `${LOOPBACK}:${await freePort()}`;
  const cases = [
    [place, /Bad --redis: expected/],
    [`http://:hunter2@${place}`, /Bad --redis: expected/],
    [`redis://:hunter2@${place}`, /Redis is unavailable.*ECONNREFUSED/],
  ];
  for (const [address, message] of cases) {
    const server = new Server({ args: ['--redis', address] });
    assert.equal((await server.ended()).code, 1);
    assert.match(server.stderr, message);
    assert.doesNotMatch(server.stderr, /hunter2/);
  }
});
