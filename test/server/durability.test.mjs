import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describeOnEach, postgres, sqlite } from './support/databases.mjs';
import { play, tower, TOWER } from './support/games.mjs';
import { pollFor } from './support/programs.mjs';
import { assertRefused, bodyOf, keyOf, killServers, startServer } from './support/server.mjs';

const idsOf = (entries) => entries.map(({ id }) => id).sort((a, b) => a - b);
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** Each player's row must be their best entry, and have the rank of its place in the list. */
async function assertListIsWhole(server) {
  const entries = (await server.allEntries('tower')).sort((a, b) => b.score - a.score || a.id - b.id);
  const bests = entries.filter((entry) => entry === entries.find(({ name }) => name === entry.name));
  assert.deepEqual(
    (await server.list('tower')).map(({ id }) => id),
    bests.map(({ id }) => id),
  );
  for (const [index, { name }] of bests.entries())
    assert.equal((await server.place('tower', keyOf(name))).rank, index + 1);
}

describeOnEach('durability', (kind) => {
  afterEach(killServers);

  it('loses no acknowledged entry when it is killed at random while posts arrive', async () => {
    const database = await kind.create();
    const acknowledged = [];
    const unanswered = [];
    let count = 0;

    async function postUntilKilled(server) {
      while (!server.child.killed) {
        const post = { name: `Player${++count % 23}`, moves: tower((count * 7) % 60) };
        const game = await server.playGame('tower', post.moves).catch(() => undefined);
        const answer = game && (await server.post('tower', game, post.name, keyOf(post.name)).catch(() => undefined));
        if (answer) acknowledged.push(bodyOf(answer));
        else if (game) unanswered.push({ game, name: post.name });
      }
    }

    for (const delay of fc.sample(fc.nat(150), { seed: 25, numRuns: 4 })) {
      const server = await startServer({ database });
      const before = acknowledged.length;
      const posting = times(8, () => postUntilKilled(server));
      await pollFor(() => acknowledged.length > before, 'an entry');
      await sleep(delay);
      await server.stop('SIGKILL');
      await posting;
    }

    const server = await startServer({ database });
    const kept = idsOf(await server.allEntries('tower'));
    assert.deepEqual(
      idsOf(acknowledged).filter((id) => !kept.includes(id)),
      [],
    );
    // A player who got no answer posts again, and ends up with one entry.
    for (const { game, name } of unanswered)
      acknowledged.push(bodyOf(await server.post('tower', game, name, keyOf(name))));
    assert.deepEqual(idsOf(await server.allEntries('tower')), idsOf(acknowledged));
    await assertListIsWhole(server);
  });

  it('shares one database between servers that start at once, and enters each seed once', async () => {
    const database = await kind.create();
    const servers = await times(3, () => startServer({ database }));
    for (const [index, dealer] of servers.entries()) {
      const taker = servers[(index + 1) % 3];
      const game = await dealer.playGame('tower');
      const answer = bodyOf(await taker.post('tower', game, 'Ada', keyOf('Ada')));
      assert.deepEqual(bodyOf(await dealer.post('tower', game, 'Ada', keyOf('Ada'))), answer);
    }

    for (let round = 0; round < 5; round++) {
      const game = await servers[0].playGame('tower');
      const answers = await times(6, (index) => servers[index % 3].post('tower', game, 'Bob', keyOf('Bob')));
      assert.equal(new Set(answers.map((answer) => bodyOf(answer).id)).size, 1);

      const { seed } = await servers[1].playGame('tower');
      const rivals = await times(6, (index) =>
        servers[index % 3].post('tower', play({ ...TOWER.options, seed }, tower(index)), 'Cy', keyOf('Cy')),
      );
      assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409, 409, 409, 409, 409]);
    }

    await times(30, (index) => servers[index % 3].enter('tower', `Player${index % 7}`, tower((index * 11) % 60)));
    assert.equal((await servers[2].allEntries('tower')).length, 3 + 10 + 30);
    await assertListIsWhole(servers[0]);
    assert.equal(servers.map(({ stderr }) => stderr).join(''), '');
  });

  /** `begin` starts the trouble, and gives the function that ends it. */
  async function assertOutlives(begin, failingPaths = []) {
    const database = await kind.create();
    const server = await startServer({ database });
    await server.enter('tower', 'Ada');
    const games = await times(3, () => server.playGame('tower'));
    const end = await begin(server, database);
    try {
      const refusals = await Promise.all([
        ...games.map((game) => server.post('tower', game, 'Bob')),
        ...failingPaths.map((path) => server.get(path)),
      ]);
      for (const refusal of refusals) assertRefused(refusal, 503, 'unavailable');
    } finally {
      await end();
    }

    bodyOf(await server.post('tower', games[0], 'Bob'));
    bodyOf(await server.get('health'));
    await server.stop('SIGKILL');
    assert.deepEqual(await (await startServer({ database })).names('tower'), ['Ada', 'Bob']);
    assert.match(server.stderr, /^(\S.*\n){3,}$/, 'Each fault has one line.');
    if (kind === postgres) assert.ok(!server.stderr.includes(postgres.cluster.password));
  }

  it("answers 503 while another program holds the database's lock, and commits again afterwards", () =>
    assertOutlives((server, database) => kind.lock(database)));

  it('answers 503 while the database is full, and commits again afterwards', () => assertOutlives(kind.fill));

  it('answers 503 while the database is away, and commits again afterwards', () =>
    assertOutlives((server, database) => kind.takeAway(database), ['health', 'contests/tower/scores']));

  if (kind === postgres) {
    it('answers 503 while the database is silent, as behind a broken network, and commits again afterwards', () =>
      assertOutlives(async () => {
        const pids = await postgres.cluster.processIds();
        for (const pid of pids) process.kill(pid, 'SIGSTOP');
        return () => pids.forEach((pid) => process.kill(pid, 'SIGCONT'));
      }, ['health']));
  }

  if (kind === sqlite) {
    it('leaves everything in the one file when it stops, so that a copy of that is a backup', async () => {
      const [database, copy] = [kind.create(), kind.create()];
      const server = await startServer({ database });
      await server.enter('tower', 'Ada');
      await server.stop();
      copyFileSync(database, copy);
      assert.deepEqual(await (await startServer({ database: copy })).names('tower'), ['Ada']);
    });
  }

  for (const signal of ['SIGTERM', 'SIGINT']) {
    it(`finishes the post that is under way at ${signal}, and then ends`, async () => {
      const server = await startServer({ database: await kind.create() });
      const { seed, replay } = await server.playGame('tower');
      const post = request(`${server.address}contests/tower/scores`, {
        method: 'POST',
        headers: { expect: '100-continue' },
      });
      await once(post, 'continue');
      server.child.kill(signal);
      await pollFor(
        () =>
          server.get('health').then(
            () => false,
            () => true,
          ),
        'the port to close',
      );

      const [response] = await once(post.end(JSON.stringify({ name: 'Ada', seed, replay })), 'response');
      assert.equal((await json(response)).rank, 1);
      assert.deepEqual(await server.ended(), { code: 0, signal: null });
      assert.equal(server.stderr, '');
    });
  }
});
