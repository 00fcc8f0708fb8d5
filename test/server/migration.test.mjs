// The fixture was written by the leaderboard of release 1.0.0. The JSON beside it says what was posted.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import Database from 'libsql';
import { verifyReplay } from 'tetris-game-element/engine';
import { temporaryFolder } from '../support/temporary-folder.mjs';
import { projectPath } from '../../scripts/project.mjs';
import { tower } from './support/games.mjs';
import { assertRefused, bodyOf, killServers, startServer } from './support/server.mjs';

const { entries, unposted } = JSON.parse(readFileSync(projectPath('test/fixtures/leaderboard-v1.json'), 'utf8'));
/** That release knew no players, so each of its entries keeps its row. */
const rows = entries
  .toSorted((a, b) => b.score - a.score || b.lines - a.lines || a.id - b.id)
  .map(({ id, name, score, lines, time }, index) => ({ id, rank: index + 1, name, score, lines, time }));

describe('a released leaderboard.sqlite', () => {
  let cwd;
  const start = (config = null) => startServer({ cwd, config });
  beforeEach(() => {
    cwd = temporaryFolder();
    copyFileSync(projectPath('test/fixtures/leaderboard-v1.sqlite'), join(cwd, 'leaderboard.sqlite'));
  });
  afterEach(killServers);

  it('opens whole as the default contest, with every replay', async () => {
    const server = await start();
    assert.deepEqual(await server.list('default'), rows);
    for (const row of rows) {
      const { replay, ...entry } = bodyOf(await server.get(`contests/default/scores/${row.id}`));
      assert.deepEqual(entry, { ...row, period: 'all' });
      assert.equal(verifyReplay(replay).snapshot.score, row.score);
    }
    assert.ok((await server.allEntries('default')).every(({ postedAt }) => postedAt === null));
    assert.equal(server.stderr, '');
  });

  it('answers a game that was posted before the upgrade, and takes one that was only played', async () => {
    const server = await start();
    for (const entry of entries) assert.equal(bodyOf(await server.post('default', entry, entry.name)).id, entry.id);
    assert.deepEqual(await server.list('default'), rows);
    assertRefused(await server.post('default', { ...unposted, seed: entries[0].seed }), 409, 'seed-used');
    const answer = bodyOf(await server.post('default', unposted));
    assert.deepEqual([answer.id, answer.score], [entries.length + 1, unposted.score]);
  });

  it('keeps an entry whose replay cannot be read', async () => {
    const file = new Database(join(cwd, 'leaderboard.sqlite'));
    file.exec(`UPDATE entries SET replay = 'damaged' WHERE id = ${rows[0].id}`);
    file.close();
    assert.deepEqual(await (await start()).list('default'), rows.with(0, { ...rows[0], time: 0 }));
  });

  it('is migrated once by two servers that start at once, and keeps what is changed afterwards', async () => {
    const [first, second] = await Promise.all([start(), start()]);
    await first.setClock(Date.now());
    await first.enter('default', 'Newcomer', tower(0, 200));
    assert.equal((await second.admin('DELETE', `contests/default/scores/${rows[0].id}`)).status, 204);
    bodyOf(await second.admin('POST', 'admin/bars', { name: 'ada' }));
    await killServers();
    const kept = rows
      .slice(1)
      .map(({ name }) => name)
      .filter((name) => name !== 'Ada');
    assert.deepEqual((await (await start()).names('default')).sort(), [...kept, 'Newcomer'].sort());
  });
});
