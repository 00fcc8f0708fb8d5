import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { temporaryFolder } from '../support/temporary-folder.mjs';
import { freePort, LOOPBACK } from '../support/ports.mjs';
import { TOWER } from './support/games.mjs';
import { assertRefused, bodyOf, killServers, Server, startServer } from './support/server.mjs';

const weekly = (settings) => ({ contests: { weekly: { ...TOWER, ...settings } } });

/** What the message must name, and what is at fault. */
const BAD_COMMANDS = [
  [/--port/, { args: ['--port', 'eighty'] }],
  [/--prot/, { args: ['--prot', '80'] }],
  [/--database/, { database: 'mysql://127.0.0.1/scores' }],
  [/missing\.json/, { args: ['--config', 'missing.json'] }],
  [/config\.json/, { config: '{ "origins": [' }],
  [/weekly\.period/, { config: weekly({ period: 'fortnight' }) }],
];
const BAD_SETTINGS = [
  [/orgins/, { orgins: [] }],
  [/origins/, { origins: ['example.org'] }],
  [/requestsPerMinute/, { requestsPerMinute: 0 }],
  [/proxies/, { proxies: ['nginx'] }],
  [/a b.*letters/, { contests: { 'a b': TOWER } }],
  [/weekly\.timeZone/, weekly({ timeZone: 'Europe/Atlantis' })],
  [/weekly\.maxPace/, weekly({ maxPace: -1 })],
  [/weekly.*signin/, weekly({ signin: true })],
  [/weekly.*rules/, weekly({ options: { rules: 'chess' } })],
  [/weekly.*gaol/, weekly({ options: { gaol: 'lines:20' } })],
  [/weekly.*seed/, weekly({ options: { seed: 'fixed' } })],
  [/weekly.*zen/, weekly({ options: { mode: 'zen' } })],
];

describe("the server's command", () => {
  afterEach(killServers);

  async function assertStops(settings, words) {
    const server = new Server(settings);
    assert.equal((await server.ended()).code, 1);
    assert.match(server.stderr, words);
    assert.doesNotMatch(server.stderr, /^\s+at /m);
    assert.equal(server.stdout, '');
    return server;
  }

  it('needs no setting, listens on loopback, and keeps its database outside the folder that it runs in', async () => {
    const [cwd, data] = [temporaryFolder(), temporaryFolder()];
    const server = await startServer({ config: null, cwd, env: { XDG_DATA_HOME: data } });
    assert.match(server.stdout, /^tetris-server is at http:\/\/127\.0\.0\.1:\d+\/\n/);
    assert.deepEqual(bodyOf(await server.get('health')), { status: 'ok' });
    assert.deepEqual(bodyOf(await server.get('contests/default')).options, { rules: 'guideline', mode: 'ultra' });
    assert.deepEqual(readdirSync(cwd), []);
    assert.ok(readdirSync(data, { recursive: true }).some((file) => file.endsWith('.sqlite')));
  });

  it('serves its pages, and no other file', async () => {
    const cwd = temporaryFolder();
    const server = await startServer({ cwd, database: 'leaderboard.sqlite' });
    for (const path of ['', 'admin/']) assert.match(bodyOf(await server.get(path)), /<!doctype html>/i);
    assert.match((await server.get('browser/loader.js')).headers.get('content-type'), /javascript/);
    for (const path of [
      'leaderboard.sqlite',
      'cli.js',
      'browser/..%2f..%2fcli.js',
      'browser/..%5c..%5ccli.js',
      'browser/%00',
    ]) {
      assertRefused(await server.get(path), 404, 'not-found');
    }
  });

  for (const [words, settings] of BAD_COMMANDS) {
    it(`stops at a bad setting, with a message that matches ${words}`, () => assertStops(settings, words));
  }

  it('names each kind of bad setting', async () => {
    // The command prints these messages, as the tests above show. Starting it for each would only take longer.
    const built = await import('../../dist/server/server.js');
    const database = join(temporaryFolder(), 'scores.sqlite');
    for (const [words, config] of BAD_SETTINGS) {
      await assert.rejects(
        built.startServer({ port: 0, config, database }).then((server) => server.close()),
        words,
      );
    }
  });

  it('reads a file as an editor on Windows saves it, and an origin as it is copied from the address bar', async () => {
    const server = await startServer({ config: '\ufeff{\r\n"origins": ["https://Example.org/"]\r\n}\r\n' });
    bodyOf(await server.get('contests/default', { headers: { origin: 'https://example.org' } }));
  });

  it('says that its port is taken', async () => {
    const { port } = new URL((await startServer()).address);
    await assertStops({ args: ['--port', port] }, new RegExp(port));
  });

  it('leaves a file alone that is no database', async () => {
    const database = join(temporaryFolder(), 'notes.txt');
    const notes = 'These are not scores.\n'.repeat(100);
    writeFileSync(database, notes);
    await assertStops({ database }, /database/);
    assert.equal(readFileSync(database, 'utf8'), notes);
  });

  it('says that PostgreSQL cannot be reached, and keeps its password out of the log', async () => {
    const database = `postgres://tetris:hunter2@${LOOPBACK}:${await freePort()}/scores`;
    assert.doesNotMatch((await assertStops({ database }, /database/)).stderr, /hunter2/);
  });
});
