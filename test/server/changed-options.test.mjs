import assert from 'node:assert/strict';
import { it } from 'node:test';
import { describeOnEach } from './support/databases.mjs';
import { TOWER } from './support/games.mjs';
import { assertRefused, Server, startServer } from './support/server.mjs';

const OTHER_RULES = { rules: 'standard' };
const configWith = (options, period = 'all') => ({
  contests: { cup: { ...TOWER, period, options: { ...TOWER.options, ...options } } },
});

describeOnEach("a change to a contest's options", (kind) => {
  it('stops the server from starting while the period has entries, unless the game stays the same', async () => {
    const database = await kind.create();
    const first = await startServer({ database, config: configWith() });
    const { id } = await first.enter('cup', 'Ada');

    await assert.rejects(
      new Server({ database, config: configWith(OTHER_RULES) }).ready(),
      /Bad setting contests\.cup\.options: the period "all" has entries .*"guideline".* new name/,
    );
    const same = await startServer({ database, config: configWith({ columns: 10 }) });
    await same.enter('cup', 'Bob');
    assert.deepEqual(await same.names('cup'), ['Ada', 'Bob']);

    for (const entry of await same.allEntries('cup')) await same.admin('DELETE', `contests/cup/scores/${entry.id}`);
    const changed = await startServer({ database, config: configWith(OTHER_RULES) });
    assert.ok((await changed.enter('cup', 'Cy')).id > id);
  });

  it('keeps two servers on one database from mixing their games, and is free in a new period', async () => {
    const database = await kind.create();
    const first = await startServer({ database, config: configWith({}, 'day') });
    const second = await startServer({ database, config: configWith(OTHER_RULES, 'day') });
    for (const server of [first, second]) await server.setClock('2027-01-01T12:00Z');
    await first.enter('cup', 'Ada');

    assertRefused(await second.post('cup', await second.playGame('cup'), 'Bob'), 503, 'unavailable');
    assert.deepEqual(await second.names('cup'), ['Ada']);
    await second.setClock('2027-01-02T12:00Z');
    await second.enter('cup', 'Bob');
    assert.deepEqual(await second.names('cup'), ['Bob']);
  });
});
