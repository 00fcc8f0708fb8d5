// Rooms over real WebSockets, in memory and on Redis, and what they do with bad input.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Redis } from './support/redis.mjs';
import { killServers, startServer } from './support/server.mjs';
import { closeSockets, endingOf, helloOf, loseMatch, openSocket } from './support/visitors.mjs';
import { startMatch, visit, Visitor } from './support/visitors.mjs';

const ORIGIN = 'https://example.org';
const redis = await Redis.create();
after(() => redis.stop());

const BAD_HELLOS = [
  ['', 'nonsense'],
  ['null', 'nonsense'],
  ['{', 'nonsense'],
  ['[1,2]', 'nonsense'],
  ['['.repeat(16_000), 'nonsense'],
  [Buffer.from([255, 0]), 'nonsense'],
  [' '.repeat(16_001), 1009],
  ['{"type":"hello","version":0}', 'version'],
  ...[
    [{ version: 999 }, 'version'],
    [{ key: 'short' }, 'nonsense'],
    [{ wins: 10 }, 'nonsense'],
    [{ seed: 5 }, 'nonsense'],
    [{ handling: { das: 'fast' } }, 'nonsense'],
    [{ name: 'x'.repeat(21) }, 'bad-name'],
    [{ roomId: 'another' }, 'room-gone'],
  ].map(([change, reason]) => [JSON.stringify({ ...helloOf('Eve'), handling: {}, ...change }), reason]),
];
const BAD_MESSAGES = ['null', '7', '[]', '[1,-1]', '[1,0.5]', '[1,0,256]', '[1,0,"a"]', '{"type":"win"}'];

for (const [store, args] of Object.entries({ memory: [], Redis: ['--redis', redis.address] })) {
  describe(`rooms in ${store}`, () => {
    let server;
    /** Their match runs through all of these tests. */
    let bystanders;

    before(async () => {
      server = await startServer({ args, config: { origins: [ORIGIN] } });
      bystanders = await startMatch('bystanders', server);
    });
    after(() => (closeSockets(), killServers()));

    test('a bad first message is closed with its reason, and takes no seat', async () => {
      for (const [message, reason] of BAD_HELLOS) {
        const socket = await openSocket(server, 'hellos');
        socket.send(message);
        assert.equal(await endingOf(socket), reason, String(message).slice(0, 200));
      }
      assert.equal((await visit(server, 'hellos', 'Ada')).client.seat, 0);
    });

    test('nonsense from a player is closed, and their seat is kept', async () => {
      for (const message of BAD_MESSAGES) {
        const { socket, client } = await visit(server, 'nonsense', 'Ada');
        assert.equal(client.seat, 0);
        socket.send(message);
        assert.equal(await endingOf(socket), 'nonsense', message);
      }
    });

    test('a flood of messages or of pongs is closed', async () => {
      for (const method of ['send', 'pong']) {
        const { socket } = await visit(server, `flood of ${method}`, 'Eve');
        for (let count = 0; count < 1000; count++) socket[method]('[0,0]');
        assert.equal(await endingOf(socket), 'too-fast', method);
      }
    });

    test("a room's name has up to 64 characters, and its case and outer spaces do not count", async () => {
      await visit(server, 'Café', 'Ada');
      assert.equal((await visit(server, ' CAFE\u0301 ', 'Bob')).client.seat, 1);
      assert.equal((await visit(server, 'x'.repeat(64), 'Ada')).client.seat, 0);
      for (const name of ['', ' ', 'x'.repeat(65)]) await assert.rejects(openSocket(server, name), /404/);
    });

    test('only pages of the listed origins may connect', async () => {
      assert.equal((await new Visitor('origins', 'Ada').connect(server, { origin: ORIGIN })).client.seat, 0);
      for (const origin of ['https://example.com', 'http://localhost:1', 'null']) {
        await assert.rejects(openSocket(server, 'origins', { origin }), /403/);
      }
    });

    test("a taken seat needs its player's key, and a spectator may only listen", async () => {
      const ada = await visit(server, 'seats', 'Ada');
      await visit(server, 'seats', 'Bob');
      const stranger = await visit(server, 'seats', 'Eve', { name: 'Ada' });
      assert.equal(stranger.client.seat, null);
      stranger.socket.send('{"type":"leave"}');
      assert.equal(await endingOf(stranger.socket), 'nonsense');
      assert.equal((await visit(server, 'seats', 'Ada')).client.seat, 0);
      assert.equal(await endingOf(ada.socket), 'replaced');
    });

    test('a room takes 50 spectators, and still takes its players back', async () => {
      for (let count = 0; count < 52; count++) assert.ok((await visit(server, 'full', `V${count}`)).client.isConnected);
      assert.equal(await endingOf((await visit(server, 'full', 'Late')).socket), 'room-full');
      assert.equal((await visit(server, 'full', 'V1')).client.seat, 1);
    });

    test('moves that no honest client would send forfeit the match', async () => {
      const [ada, bob] = [await visit(server, 'foul', 'Ada'), await visit(server, 'foul', 'Bob')];
      for (const { client } of [ada, bob]) client.ready();
      const { id } = await bob.until(({ round }) => round);
      bob.socket.send(JSON.stringify([id, 3_600_000]));
      assert.equal(await endingOf(bob.socket), 'foul');
      assert.deepEqual(await ada.until(({ room }) => room.outcome), { winner: 0, reason: 'foul' });
    });

    test('the match in another room went on through all of that, and can be watched from its middle', async () => {
      for (const { socket } of bystanders) assert.equal(socket.ending, undefined);
      await loseMatch(...bystanders, await visit(server, 'bystanders', 'Late'));
      assert.equal(server.stderr, '');
    });
  });
}
