import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { createBot, createGame } from 'tetris-game-element/engine';
import { MAX_POST_BYTES } from '../../demo/leaderboard/api.mjs';
import { Contest, MAX_OPEN_SEEDS, MAX_SCORES } from '../../demo/leaderboard/contest.mjs';
import { startServer } from '../../demo/leaderboard/server.mjs';
import { PHONE, startSite } from '../support/pages.mjs';
import { assertHealthy } from './page-checks.mjs';

function topOut(game) {
  while (game.snapshot().status === 'playing') game.tap('hard-drop');
}

function entryFor(options, play = topOut) {
  const game = createGame(options);
  play(game);
  return { name: 'Player', seed: options.seed, replay: game.getReplay() };
}

describe('the leaderboard', () => {
  let time, contest, server, origin;
  beforeEach(async () => {
    time = 0;
    contest = new Contest({ now: () => time });
    ({ server, origin } = await startServer({ port: 0, contest }));
  });
  afterEach(() => {
    server.closeAllConnections();
    server.close();
  });

  describe('server', () => {
    async function post(entry) {
      const body = typeof entry === 'string' ? entry : JSON.stringify(entry);
      const response = await fetch(`${origin}/api/scores`, { method: 'POST', body });
      return { status: response.status, ...(await response.json()) };
    }

    async function assertRefused(entry, status, words) {
      const { scores } = contest;
      const answer = await post(entry);
      assert.equal(answer.status, status);
      assert.match(answer.error, words);
      assert.deepEqual(contest.scores, scores);
    }

    it('takes the score from the replay, and each seed once', async () => {
      const game = createGame(contest.issueGame());
      let result;
      game.on('game-over', (detail) => (result = detail));
      topOut(game);
      const entry = { name: 'Player', seed: result.seed, replay: result.replay, score: 999_999 };
      assert.deepEqual(await post(entry), { status: 200, score: result.score, rank: 1 });
      await assertRefused(entry, 409, /used up/);
    });

    it('refuses a seed that it did not issue, and a game on other options', async () => {
      const options = contest.issueGame();
      const stranger = entryFor({ ...options, seed: 'my own' });
      await assertRefused(stranger, 409, /not from this server/);
      await assertRefused({ ...stranger, seed: options.seed }, 422, /Unexpected seed/);
      await assertRefused(entryFor({ ...options, queue: 'IIII' }), 422, /Unexpected queue/);
    });

    it('refuses an unfinished, a stopped and an assisted game', async () => {
      const options = contest.issueGame();
      const withBot = (game) => {
        createBot(game).playPiece();
        topOut(game);
      };
      await assertRefused(
        entryFor(options, (game) => game.tap('hard-drop')),
        422,
        /not played to its end/,
      );
      await assertRefused(
        entryFor(options, (game) => game.stop()),
        422,
        /not played to its end/,
      );
      await assertRefused(entryFor(options, withBot), 422, /undo or the bot/);
    });

    it('refuses a game that cannot have been played yet', async () => {
      const entry = entryFor(contest.issueGame(), (game) => {
        game.advance(5000);
        topOut(game);
      });
      time = 4999;
      await assertRefused(entry, 422, /longer than its seed has existed/);
      time = 5000;
      assert.equal((await post(entry)).status, 200);
    });

    it('refuses malformed and oversized posts, and leaves their seed open', async () => {
      const entry = entryFor(contest.issueGame());
      for (const body of ['', '{', 'null', '[]', { ...entry, replay: 7 }])
        await assertRefused(body, 400, /JSON object/);
      for (const name of [' ', 'x'.repeat(21), 'a\nb', 'a\u202eb'])
        await assertRefused({ ...entry, name }, 400, /A name/);
      await assertRefused({ ...entry, replay: entry.replay.slice(0, -9) }, 422, /cut/);
      await assertRefused({ ...entry, replay: 'x'.repeat(100 * MAX_POST_BYTES) }, 413, /at most 32000 bytes/);
      assert.equal((await post(entry)).status, 200);
    });

    it('forgets the oldest open seed when it holds too many', async () => {
      const [oldest, second] = Array.from({ length: MAX_OPEN_SEEDS + 1 }, () => contest.issueGame());
      await assertRefused(entryFor(oldest), 409, /too old/);
      assert.equal((await post(entryFor(second))).status, 200);
    });

    it('keeps only the best scores, highest first', () => {
      const all = Array.from({ length: 2 * MAX_SCORES }, () => contest.enter(entryFor(contest.issueGame())).score);
      assert.deepEqual(
        contest.scores.map(({ score }) => score),
        all.sort((a, b) => b - a).slice(0, MAX_SCORES),
      );
    });

    it('serves no file but those of its page', async () => {
      for (const path of ['/contest.mjs', '/dist/browser/..%2f..%2fpackage.json']) {
        assert.equal((await fetch(origin + path)).status, 404);
      }
    });
  });

  describe('page', () => {
    let site;
    before(async () => (site = await startSite()));
    afterEach(() => site.closePages());
    after(() => site.close());

    /** Plays to the end, posts, and gives the game's score as the page writes it. */
    async function playAndPost(page, name) {
      const game = page.locator('tetris-game:not([inert])');
      const seed = await game.evaluate((element) => element.seed);
      const score = await game.evaluate((element) => {
        element.start();
        while (element.status === 'playing') element.tap('hard-drop');
        return element.score.toLocaleString('en');
      });
      await page.waitForFunction((used) => document.querySelector('tetris-game').seed !== used, seed);
      time += 60_000;
      await page.getByLabel('Your name').fill(name);
      await page.getByRole('button', { name: 'Post' }).click();
      return score;
    }

    it('posts one game after another, shows names as text, and is healthy at 320 px', async () => {
      const page = await site.visit(origin, PHONE);
      for (const name of ['<img src=x>&amp;', 'W'.repeat(20)]) {
        const score = await playAndPost(page, name);
        const row = page.locator('tbody tr', { hasText: name });
        await row.waitFor();
        assert.deepEqual((await row.locator('td').allTextContents()).slice(1), [name, '0', score]);
      }
      await assertHealthy(page);
    });

    it('shows a refusal, and lets the player try again', async () => {
      const page = await site.visit(origin);
      await playAndPost(page, '   ');
      await page.getByText('A name needs').waitFor();
      await page.getByLabel('Your name').fill('Player');
      await page.keyboard.press('Enter');
      await page.getByText(/^Verified: .* rank 1\.$/).waitFor();
    });

    it('says how to start the server when only its files are there', async () => {
      const page = await site.visit(`${site.server.origin}/demo/leaderboard/`);
      await page.getByText('npm run leaderboard').waitFor();
    });
  });
});
