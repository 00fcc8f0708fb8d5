import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { freePort, LOOPBACK } from '../../support/ports.mjs';
import { projectPath } from '../../../scripts/project.mjs';
import { PHONE, startSite } from '../../support/pages.mjs';
import { assertHealthy } from './page-checks.mjs';

describe("the leaderboard's page, with its server in a process of its own", () => {
  let site, folder, port, server;
  const databaseFile = () => join(folder, 'scores.sqlite');

  async function startServer() {
    const env = { ...process.env, PORT: port, LEADERBOARD_FILE: databaseFile() };
    server = spawn(process.execPath, [projectPath('demo/leaderboard/main.mjs')], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
    assert.match(String(line), /The leaderboard/);
  }

  /** As in a crash: the server has no chance to tidy up. */
  async function killServer() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }

  before(async () => (site = await startSite()));
  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
    port = await freePort();
    await startServer();
  });
  afterEach(async () => {
    await site.closePages();
    await killServer();
    rmSync(folder, { recursive: true });
  });
  after(() => site.close());

  const open = (options) => site.visit(`http://${LOOPBACK}:${port}/`, options);
  const gameOf = (page) => page.locator('tetris-game:not([inert])');
  const seen = (page, text) => page.getByText(text).waitFor();
  const listedOn = async (page, count) => {
    await page
      .locator('tbody tr')
      .nth(count - 1)
      .waitFor();
    return page.locator('tbody td:last-child').allTextContents();
  };

  /** Gives the game's seed. */
  function start(page) {
    return gameOf(page).evaluate((game) => {
      game.restart();
      return game.seed;
    });
  }

  function nextSeed(page, used) {
    return page.waitForFunction((seed) => document.querySelector('tetris-game').seed !== seed, used);
  }

  /** Tops out at a pace that the server allows. Gives the game's score as the page writes it. */
  function finish(page) {
    return gameOf(page).evaluate(async (game) => {
      game.resume();
      while (game.status === 'playing') {
        const { time, pieces } = game.snapshot();
        if (time > 110 * (pieces + 1)) game.tap('hard-drop');
        else await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return game.score.toLocaleString('en');
    });
  }

  async function play(page) {
    await nextSeed(page, await start(page));
    return finish(page);
  }

  async function post(page, name = 'Player') {
    await page.getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: 'Post' }).click();
  }

  it('keeps its scores, and the game under way, through a restart of the server', async () => {
    const page = await open();
    const first = await play(page);
    await post(page);
    await listedOn(page, 1);

    await nextSeed(page, await start(page));
    await gameOf(page).evaluate((game) => game.tap('hard-drop'));
    await killServer();
    await startServer();
    const second = await finish(page);
    await post(page);
    assert.deepEqual((await listedOn(page, 2)).sort(), [first, second].sort());
    assert.equal(readFileSync(databaseFile(), 'latin1').slice(0, 15), 'SQLite format 3');
  });

  it('posts one game after another, shows names as text, and is healthy at 320 px', async () => {
    const page = await open(PHONE);
    for (const name of ['<img src=x>&amp;', 'W'.repeat(20), '🎲'.repeat(20)]) {
      const score = await play(page);
      await post(page, name);
      const row = page.locator('tbody tr', { hasText: name });
      await row.waitFor();
      assert.deepEqual((await row.locator('td').allTextContents()).slice(1), [name, '0', score]);
    }
    await assertHealthy(page);
  });

  it('shows a refusal, and lets the player try again', async () => {
    const page = await open();
    await play(page);
    await post(page, '   ');
    await seen(page, 'A name needs');
    await page.getByLabel('Your name').fill('Player');
    await page.keyboard.press('Enter');
    await seen(page, /^Verified: .* rank 1\.$/);
  });

  it('keeps a game whose post failed, through another game and a reload', async () => {
    const page = await open();
    const first = await play(page);
    await page.route('**/api/scores', (route) => route.fulfill({ status: 502, json: {} }));
    await post(page);
    await seen(page, 'The server does not answer. Your game is kept');
    const second = await play(page);

    await page.unrouteAll();
    await page.reload();
    await seen(page, 'Post 2 games');
    await post(page);
    assert.deepEqual((await listedOn(page, 2)).sort(), [first, second].sort());
    await page.reload();
    await gameOf(page).waitFor();
    await seen(page, 'No game to post.');
  });

  it('gets the rank at the second try when the first answer was lost', async () => {
    const page = await open();
    const score = await play(page);
    await page.route('**/api/scores', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await post(page);
    await seen(page, 'Your game is kept');
    await post(page);
    await seen(page, /^Verified: .* rank 1\.$/);
    assert.deepEqual(await listedOn(page, 1), [score]);
  });

  it('says at its start that a game cannot be posted, and recovers when the server does', async () => {
    const page = await open();
    await gameOf(page).waitFor();
    await killServer();
    await start(page);
    await seen(page, 'you can post this game later');
    const score = await finish(page);

    await start(page);
    await seen(page, 'this game cannot be posted');
    assert.equal(await gameOf(page).evaluate((game) => game.status), 'paused');
    await startServer();
    await seen(page, 'restart for one that can');
    await finish(page);
    await post(page);
    await seen(page, 'No game to post.');
    assert.deepEqual(await listedOn(page, 1), [score]);
  });

  it('forgets a game that the player discards', async () => {
    const page = await open();
    await play(page);
    await page.getByRole('button', { name: 'Discard' }).click();
    await page.reload();
    await gameOf(page).waitFor();
    await seen(page, 'No game to post.');
  });

  it('says how to start the server when only its files are there', async () => {
    const page = await site.visit(`${site.server.origin}/demo/leaderboard/`);
    await seen(page, 'The server does not answer. Start it with "npm run leaderboard".');
  });
});
