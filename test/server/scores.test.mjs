import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { createBot } from 'tetris-game-element/engine';
import { describeOnEach } from './support/databases.mjs';
import { play, race, RACE, tower, TOWER } from './support/games.mjs';
import { assertRefused, bodyOf, keyOf, startServer, towers } from './support/server.mjs';

const contests = {
  ...towers('tower', 'first', 'ranks', 'bests', 'strangers', 'twice', 'names', 'long', 'refusals'),
  race: RACE,
  paced: { options: TOWER.options },
};

describeOnEach('scores', (kind) => {
  let server;
  before(async () => {
    server = await startServer({ database: await kind.create(), config: { contests } });
    await server.setClock('2027-03-10T12:00Z');
  });

  async function assertNotEntered(game, status, code, words, contest = 'refusals') {
    const entries = await server.allEntries(contest);
    assertRefused(await server.post(contest, game), status, code, words);
    assert.deepEqual(await server.allEntries(contest), entries);
  }

  it('describes a contest, and deals its options with a new seed each time', async () => {
    const about = {
      options: RACE.options,
      rankedBy: 'time',
      period: 'all',
      periods: ['all'],
      endsAt: null,
      signIn: false,
    };
    assert.deepEqual(bodyOf(await server.get('contests/race')), about);
    assert.equal(bodyOf(await server.get('contests/tower')).rankedBy, 'score');
    const { seed, ...options } = await server.deal('race');
    assert.deepEqual(options, RACE.options);
    assert.notEqual((await server.deal('race')).seed, seed);
  });

  it('takes the result from the replay, and gives the replay back', async () => {
    assert.deepEqual(bodyOf(await server.get('contests/first/scores')), { period: 'all', entries: [] });
    const { seed, replay, result } = await server.playGame('first');
    const body = { name: 'Ada', seed, replay, score: 999_999 };
    const answer = bodyOf(await server.request('POST', 'contests/first/scores', { body }));
    assert.equal(typeof answer.id, 'number');
    assert.deepEqual(answer, { id: answer.id, rank: 1, ...result });
    assert.deepEqual(await server.list('first'), [{ ...answer, name: 'Ada' }]);
    const entry = bodyOf(await server.get(`contests/first/scores/${answer.id}`));
    assert.deepEqual(entry, { ...answer, name: 'Ada', period: 'all', replay });
    assertRefused(await server.get(`contests/tower/scores/${answer.id}`), 404, 'not-found');
  });

  it('ranks by score, with the earlier of two equals ahead', async () => {
    const ranks = [];
    for (const [name, slips] of Object.entries({ Ada: 5, Bob: 9, Cy: 1, Di: 5 })) {
      ranks.push((await server.enter('ranks', name, tower(slips))).rank);
    }
    assert.deepEqual(ranks, [1, 2, 1, 3]);
    assert.deepEqual(await server.names('ranks'), ['Cy', 'Ada', 'Di', 'Bob']);
    assert.deepEqual(await server.names('ranks', 'limit=2'), ['Cy', 'Ada']);
  });

  it('ranks a race by time, and refuses one that missed its goal', async () => {
    for (const [name, time] of Object.entries({ Ada: 900, Bob: 80, Cy: 900, Di: 10_000 })) {
      assert.equal((await server.enter('race', name, race(time))).time, time);
    }
    assert.deepEqual(await server.names('race'), ['Bob', 'Ada', 'Cy', 'Di']);
    const lost = await server.playGame('race', (game) => {
      game.tap('rotate-cw');
      tower(0, 200)(game);
    });
    await assertNotEntered(lost, 422, 'unfinished', /./, 'race');
  });

  it("gives a player one row, which is their best entry's", async () => {
    const first = await server.enter('bests', 'Ada', tower(5));
    await server.enter('bests', 'Bob', tower(7));
    const worse = await server.enter('bests', 'Ada', tower(9));
    await server.enter('bests', 'Ada', tower(5));
    assert.equal(worse.rank, 1);
    assert.equal(bodyOf(await server.get(`contests/bests/scores/${worse.id}`)).rank, null);
    assert.deepEqual(await server.place('bests', keyOf('Ada')), { ...first, name: 'Ada' });

    const better = await server.enter('bests', 'Bob', tower(1));
    assert.deepEqual(await server.list('bests'), [
      { ...better, name: 'Bob' },
      { ...first, name: 'Ada', rank: 2 },
    ]);
    assert.equal(await server.place('bests', keyOf('Cy')), null);
  });

  it("knows a player by their key, so that nobody takes another's row by using their name", async () => {
    const own = await server.enter('strangers', 'Ada', tower(9));
    for (const key of [keyOf('Eve'), undefined, undefined]) {
      bodyOf(await server.post('strangers', await server.playGame('strangers'), 'Ada', key));
    }
    assert.deepEqual(await server.place('strangers', keyOf('Ada')), { ...own, name: 'Ada', rank: 4 });
  });

  it('gives the same answer to the same game, whatever text is around it, and takes no other on its seed', async () => {
    const game = await server.playGame('twice', tower(3));
    const { replay } = game;
    const first = bodyOf(await server.post('twice', { ...game, replay: `Mine: ${replay}` }));
    const texts = [
      replay,
      ` ${replay}\n`,
      `https://example.org/?replay=${replay}&x=1`,
      replay.replace(/.{60}/g, '$&\r\n'),
    ];
    for (const text of texts) assert.deepEqual(bodyOf(await server.post('twice', { ...game, replay: text })), first);
    assert.deepEqual(bodyOf(await server.post('twice', game, 'Eve', keyOf('Eve'))), first);
    assert.deepEqual(await server.names('twice'), ['Ada']);
    assert.equal(bodyOf(await server.get(`contests/twice/scores/${first.id}`)).replay, replay);
    await assertNotEntered(play({ ...TOWER.options, seed: game.seed }, tower(2)), 409, 'seed-used', /./, 'twice');
  });

  it('counts a name in characters as people see them, and lists it as text without padding', async () => {
    const family = '👩‍👩‍👧‍👦';
    for (const [typed, listed = typed] of [
      [family.repeat(20)],
      ['🇳🇿'.repeat(20)],
      ['می\u200cروم'],
      ['<b>"\'); --%_\\'],
      ['007'],
      ['e\u0301'.repeat(20), 'é'.repeat(20)],
      ['\u3164 a \u200b\u00a0 b\u2800\n', 'a b'],
    ]) {
      bodyOf(await server.post('names', await server.playGame('names'), typed));
      assert.equal((await server.names('names')).at(-1), listed);
    }
    const game = await server.playGame('names');
    const unseen = ['', ' ', '\u200b', '\u3164', '\u2800', '\u200d\ufe0f', '\u00ad', '\u0301', '\u{e0041}', '\ud83d'];
    const tooLong = ['x'.repeat(21), family.repeat(21), 'x'.padEnd(1001), `x${'\u0301'.repeat(99)}`];
    for (const name of [...unseen, ...tooLong, 'a\nb', 'a\0b', 'a\u202eb']) {
      assertRefused(await server.post('names', game, name), 400, 'bad-name', /1 to 20 visible/);
    }
    bodyOf(await server.post('names', game));
  });

  it('lists ten entries unless it is asked for more', async () => {
    for (let count = 0; count < 11; count++) await server.enter('long', `Player${count}`);
    assert.equal((await server.list('long', '')).length, 10);
    assert.equal((await server.list('long', 'limit=11')).length, 11);
  });

  it('refuses a seed that it did not deal for this contest', async () => {
    const { seed } = await server.deal('refusals');
    const altered = [`${seed}A`, `${seed}=`, `${seed}.`, ` ${seed}`, `0${seed}`, seed.slice(0, -1), seed.toUpperCase()];
    for (const other of ['my own', (await server.deal('tower')).seed, ...altered]) {
      await assertNotEntered({ ...play({ ...TOWER.options, seed: other }), seed: other }, 409, 'seed-unknown');
    }
    await assertNotEntered({ ...play({ ...TOWER.options, seed }), seed: 'a\0b' }, 409, 'seed-unknown');
  });

  it('refuses a game on another seed or other options', async () => {
    const options = await server.deal('refusals');
    await server.setClock('2027-03-11T12:00Z');
    await assertNotEntered(
      { ...play({ ...options, seed: 'mine' }), seed: options.seed },
      422,
      'bad-replay',
      /Unexpected seed/,
    );
    await assertNotEntered(play({ ...options, queue: 'IIII' }), 422, 'bad-replay', /queue/);
  });

  it('refuses an unfinished, a stopped and an assisted game', async () => {
    const withBot = (game) => {
      createBot(game).playPiece();
      tower()(game);
    };
    await assertNotEntered(await server.playGame('refusals', (game) => game.tap('hard-drop')), 422, 'unfinished');
    await assertNotEntered(await server.playGame('refusals', (game) => game.stop()), 422, 'unfinished');
    await assertNotEntered(await server.playGame('refusals', withBot), 422, 'assisted');
  });

  it('allows ten pieces a second, unless the contest says otherwise', async () => {
    await assertNotEntered(await server.playGame('paced', tower(0, 90)), 422, 'too-fast', /./, 'paced');
    await server.enter('paced', 'Ada', tower(0, 100));
  });

  it('refuses a game that cannot have been played yet, and takes it years later', async () => {
    const game = play(await server.deal('refusals'), tower(0, 900));
    await assertNotEntered(game, 422, 'bad-replay', /longer than/);
    await server.setClock('2037-03-10T12:00Z');
    bodyOf(await server.post('refusals', game));
  });

  it('refuses malformed and oversized posts, and leaves their seed open', async () => {
    const game = await server.playGame('refusals');
    for (const body of ['', '{', 'null', '[]', { name: 'Ada', seed: game.seed, replay: 7 }]) {
      assertRefused(await server.request('POST', 'contests/refusals/scores', { body }), 400, 'bad-request');
    }
    await assertNotEntered({ ...game, replay: game.replay.slice(0, -9) }, 422, 'bad-replay', /cut/);
    await assertNotEntered({ ...game, replay: 'x'.repeat(256_000) }, 413, 'too-large');
    await assertNotEntered({ ...game, replay: 'x'.repeat(3_000_000) }, 413, 'too-large');
    assertRefused(await server.post('refusals', game, 'Ada', 'short'), 400, 'bad-request');
    bodyOf(await server.post('refusals', game));
  });

  it('takes a player key of 16 to 200 characters', async () => {
    const askWithKey = (length) => server.get('contests/tower/place', { bearer: 'k'.repeat(length) });
    for (const length of [16, 200]) bodyOf(await askWithKey(length));
    for (const length of [15, 201]) assertRefused(await askWithKey(length), 400, 'bad-request');
  });

  it('refuses bad addresses and queries', async () => {
    for (const name of ['nothing', 'constructor', '__proto__', '%00']) {
      assertRefused(await server.get(`contests/${name}/scores`), 404, 'no-contest');
    }
    for (const query of ['limit=0', 'limit=101', 'limit=1.5', 'limit=ten', 'period=%00']) {
      assertRefused(await server.get(`contests/tower/scores?${query}`), 400, 'bad-request');
    }
    for (const id of ['0', '-1', '1.5', 'one', '99999', '3000000000', '9'.repeat(30)]) {
      assertRefused(await server.get(`contests/tower/scores/${id}`), 404, 'not-found');
    }
  });

  it('has logged none of these refusals as a fault', () => assert.equal(server.stderr, ''));
});
