import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { describeOnEach } from './support/databases.mjs';
import { play, tower, TOWER } from './support/games.mjs';
import { ADMIN_TOKEN, assertRefused, bodyOf, keyOf, SIGN_IN_SECRET, startServer, towers } from './support/server.mjs';

const contests = towers('removals', 'guarded', 'names', 'players', 'other', 'both', 'search');

describeOnEach('moderation', (kind) => {
  let server, database;
  before(async () => {
    database = await kind.create();
    server = await startServer({ database, config: { contests } });
  });

  const bar = async (body) => bodyOf(await server.admin('POST', 'admin/bars', body));
  const lift = async ({ id }) => assert.equal((await server.admin('DELETE', `admin/bars/${id}`)).status, 204);
  const postAs = async (contest, name, player) =>
    server.post(contest, await server.playGame(contest), name, keyOf(player));

  it("removes an entry for good, and gives the row to its player's next best", async () => {
    const game = await server.playGame('removals');
    const { id } = bodyOf(await server.post('removals', game, 'Ada', keyOf('Ada')));
    await server.enter('removals', 'Bob', tower(2));
    const next = await server.enter('removals', 'Ada', tower(4));
    assertRefused(await server.admin('DELETE', `contests/other/scores/${id}`), 404, 'not-found');
    assert.equal((await server.admin('DELETE', `contests/removals/scores/${id}`)).status, 204);

    assertRefused(await server.get(`contests/removals/scores/${id}`), 404, 'not-found');
    assertRefused(await server.post('removals', game), 410, 'removed');
    const another = await server.post('removals', play({ ...TOWER.options, seed: game.seed }, tower(1)));
    assert.ok([409, 410].includes(another.status));
    assert.deepEqual(await server.names('removals'), ['Bob', 'Ada']);
    assert.deepEqual(await server.place('removals', keyOf('Ada')), { ...next, name: 'Ada', rank: 2 });
  });

  it('does nothing for a wrong token, and nothing for anyone if it has no token', async () => {
    const { id } = await server.enter('guarded', 'Ada');
    const standing = await bar({ name: 'Mallory' });
    const closed = await startServer({ database, config: { contests }, env: { TETRIS_ADMIN_TOKEN: undefined } });
    const wrong = [
      undefined,
      'undefined',
      ' ',
      ADMIN_TOKEN.slice(0, -1),
      `${ADMIN_TOKEN}0`,
      SIGN_IN_SECRET,
      keyOf('Ada'),
    ];
    for (const [method, path, body] of [
      ['DELETE', `contests/guarded/scores/${id}`],
      ['GET', 'admin/contests'],
      ['GET', 'admin/contests/guarded/scores'],
      ['GET', 'admin/bars'],
      ['POST', 'admin/bars', { name: 'Ada' }],
      ['DELETE', `admin/bars/${standing.id}`],
    ]) {
      for (const bearer of wrong) assertRefused(await server.request(method, path, { body, bearer }), 401, 'admin');
      for (const bearer of [...wrong, ADMIN_TOKEN]) {
        assertRefused(await closed.request(method, path, { body, bearer }), 401, 'admin');
      }
    }
    assert.deepEqual(await server.names('guarded'), ['Ada']);
    assert.deepEqual(bodyOf(await server.admin('GET', 'admin/bars')), { bars: [standing] });
    await lift(standing);
  });

  it('bars a name in any case and spacing, until the bar is lifted', async () => {
    const { id } = bodyOf(await postAs('names', 'Rude Word', 'Eve'));
    const rude = await bar({ name: ' rude  WORD' });
    assert.equal(rude.kind, 'name');
    assert.deepEqual(await bar({ name: 'Rude Word' }), rude);
    assert.deepEqual(await server.names('names'), []);
    assertRefused(await server.get(`contests/names/scores/${id}`), 404, 'not-found');
    assert.equal(bodyOf(await server.admin('GET', `contests/names/scores/${id}`)).name, 'Rude Word');

    const game = await server.playGame('names', tower(5));
    for (const name of ['RUDE WORD', 'Rude\u00a0 word ', 'Ru\u200bde Word', 'Ru\u200dde Word', 'Ｒｕｄｅ Ｗｏｒｄ']) {
      assertRefused(await server.post('names', game, name, keyOf('Eve')), 403, 'barred-name');
    }
    bodyOf(await server.post('names', game, 'Eve', keyOf('Eve')));
    assert.deepEqual(await server.names('names'), ['Eve']);
    await lift(rude);
    assert.deepEqual(await server.names('names'), ['Rude Word']);
  });

  it('bars a player in every contest and under any name, and leaves their namesake alone', async () => {
    const { id } = await server.enter('players', 'Mal');
    await server.enter('other', 'Mal');
    const namesake = bodyOf(await postAs('players', 'Mal', 'Malcolm'));
    const mal = await bar({ entry: id });
    assert.deepEqual(mal, { id: mal.id, kind: 'player', name: 'Mal' });
    assert.deepEqual(await server.list('players'), [{ ...namesake, name: 'Mal', rank: 1 }]);
    assert.deepEqual(await server.list('other'), []);
    assert.deepEqual(
      (await server.allEntries('players')).map(({ listed }) => listed),
      [true, false],
    );
    assertRefused(await postAs('other', 'Angel', 'Mal'), 403, 'barred-player');
    await lift(mal);
    assert.deepEqual(await server.names('other'), ['Mal']);
    assert.equal((await server.place('players', keyOf('Mal'))).rank, 1);
  });

  it('keeps an entry off the list until both of its bars are lifted', async () => {
    const { id } = await server.enter('both', 'Trudy');
    const bars = [await bar({ entry: id }), await bar({ name: 'Trudy' })];
    await lift(bars[0]);
    assert.deepEqual(await server.names('both'), []);
    await lift(bars[1]);
    assert.deepEqual(await server.names('both'), ['Trudy']);
  });

  it('shows the owner the contests, and finds entries by name', async () => {
    assert.deepEqual(bodyOf(await server.admin('GET', 'admin/contests')), { contests: Object.keys(contests) });
    const ids = [];
    for (const name of ['Ada', 'Bob', 'ADA']) ids.push((await server.enter('search', name)).id);
    const { entries } = bodyOf(await server.admin('GET', 'admin/contests/search/scores?name=%20ada'));
    assert.deepEqual(
      entries.map(({ id }) => id),
      [ids[2], ids[0]],
    );
    assert.deepEqual(Object.keys(entries[0]).sort(), [
      'id',
      'lines',
      'listed',
      'name',
      'period',
      'postedAt',
      'score',
      'time',
    ]);
    assert.equal(typeof entries[0].postedAt, 'number');
  });

  it("answers the owner's mistakes with a refusal, and logs no fault", async () => {
    for (const body of ['', {}, { entry: 'one' }, { name: 7 }]) {
      assertRefused(await server.admin('POST', 'admin/bars', body), 400, 'bad-request');
    }
    assertRefused(await server.admin('POST', 'admin/bars', { name: ' ' }), 400, 'bad-name');
    assertRefused(await server.admin('POST', 'admin/bars', { entry: 99_999 }), 404, 'not-found');
    for (const [method, path, body] of [
      ['POST', 'admin/bars', { entry: 3e9 }],
      ['DELETE', 'admin/bars/3000000000'],
      ['GET', 'admin/contests/search/scores?before=3000000000'],
      ['GET', 'admin/contests/search/scores?name=a%00'],
    ]) {
      assert.ok((await server.admin(method, path, body)).status < 500, path);
    }
    assert.equal(server.stderr, '');
  });
});
