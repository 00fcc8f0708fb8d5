// One visitor's requests must not cost the others their games or their answers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { before, it } from 'node:test';
import { describeOnEach } from './support/databases.mjs';
import { largest } from './support/games.mjs';
import { assertRefused, bodyOf, startServer } from './support/server.mjs';

describeOnEach('costly requests', (kind) => {
  let server;
  before(async () => {
    server = await startServer({ database: await kind.create() });
    await server.enter('tower', 'Ada');
  });

  const readProcess = (file) => readFileSync(`/proc/${server.child.pid}/${file}`, 'utf8');
  const peakMegabytes = () => /VmHWM:\s*(\d+)/.exec(readProcess('status'))[1] / 1024;
  /** The processor time in a `stat` file of Linux. */
  const ticksIn = (file) => Number(readProcess(file).split(') ')[1].split(' ')[11]);

  function connectToServer() {
    const { hostname, port } = new URL(server.address);
    return connect(port, hostname);
  }

  it('refuses a name of 31,000 letters without taking memory for it', async () => {
    const peak = peakMegabytes();
    for (const name of ['x'.repeat(31_000), `x${'\u0301\u0316'.repeat(31_000)}`]) {
      assertRefused(await server.post('tower', { seed: 'none', replay: 'none' }, name), 400, 'bad-name');
    }
    assert.ok(peakMegabytes() - peak < 100);
  });

  it('takes a game whose seed was dealt before 10,000 others', async () => {
    const game = await server.playGame('tower');
    const request = 'POST /contests/tower/games HTTP/1.1\r\nHost: localhost\r\n';
    const socket = connectToServer();
    socket.write(`${`${request}\r\n`.repeat(10_000)}${request}Connection: close\r\n\r\n`);
    assert.equal(new Set((await text(socket)).match(/"seed":".*?"/g)).size, 10_001);
    bodyOf(await server.post('tower', game));
  });

  it('takes the largest post, and plays its game off the main thread', async () => {
    const game = await server.playGame('tower', largest);
    assert.ok(game.replay.length > 254_000);
    const mainThread = `task/${server.child.pid}/stat`;
    const [all, main] = [ticksIn('stat'), ticksIn(mainThread)];
    const { id } = bodyOf(await server.post('tower', game));
    assert.ok(ticksIn(mainThread) - main < (ticksIn('stat') - all) / 2);
    assert.equal(bodyOf(await server.get(`contests/tower/scores/${id}`)).replay, game.replay);
  });

  it('logs no fault for a client that hangs up in the middle of a post', async () => {
    await text(
      connectToServer().end('POST /contests/tower/scores HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{'),
    );
    await server.enter('tower', 'Bob');
    assert.equal(server.stderr, '');
  });
});
