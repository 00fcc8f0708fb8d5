import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { temporaryFolder } from '../support/temporary-folder.mjs';
import { projectPath } from '../../scripts/project.mjs';
import { postgres, sqlite } from './support/databases.mjs';
import { bodyOf, killServers, startServer } from './support/server.mjs';

describe('the package tetris-game-server, installed in an empty folder', () => {
  const cwd = temporaryFolder();
  const npm = (...args) => execFileSync('npm', args, { cwd, encoding: 'utf8' });

  before(async () => {
    writeFileSync(join(cwd, 'package.json'), '{}');
    const [{ name, filename }] = JSON.parse(npm('pack', '--json', projectPath('dist/server')));
    assert.equal(name, 'tetris-game-server');
    npm(
      'install',
      '--engine-strict',
      '--ignore-scripts',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      `./${filename}`,
    );
    await postgres.open();
  });
  after(async () => {
    await killServers();
    await postgres.close();
  });

  for (const kind of [sqlite, postgres]) {
    it(`runs as tetris-server on ${kind.name}`, async () => {
      const command = [join(cwd, 'node_modules/.bin/tetris-server')];
      const server = await startServer({ cwd, command, database: await kind.create() });
      await server.enter('tower', 'Ada');
      assert.deepEqual(await server.names('tower'), ['Ada']);
      for (const path of ['', 'admin/', 'browser/loader.js']) bodyOf(await server.get(path));
      assert.deepEqual(await server.stop(), { code: 0, signal: null });
    });
  }
});
