import assert from 'node:assert/strict';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { createBot, createGame } from 'tetris-game-element/engine';
import { MAX_POST_BYTES } from '../../../demo/leaderboard/api.mjs';
import { Contest, MAX_SCORES } from '../../../demo/leaderboard/contest.mjs';
import { MAX_SEEDS } from '../../../demo/leaderboard/records.mjs';
import { startServer } from '../../../demo/leaderboard/server.mjs';

/** The server's clock. */
let time;

/** Drops pieces at a pace that the server allows, while its clock runs. */
function topOut(game) {
  while (game.snapshot().status === 'playing') {
    time += 200;
    game.advance(200);
    game.tap('hard-drop');
  }
}

function entryFor(options, play = topOut) {
  const game = createGame(options);
  play(game);
  return { name: 'Player', seed: options.seed, replay: game.getReplay() };
}

describe("the leaderboard's server", () => {
  let contest, server, origin;
  beforeEach(async () => {
    time = 0;
    contest = new Contest({ file: ':memory:', now: () => time });
    ({ server, origin } = await startServer({ port: 0, contest }));
  });
  afterEach(() => {
    server.closeAllConnections();
    server.close();
  });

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
    const another = entryFor({ rules: 'guideline', mode: 'ultra', seed: entry.seed }, (other) => {
      other.tap('left');
      topOut(other);
    });
    await assertRefused(another, 409, /used up/);
  });

  it('gives the same answer to a game that is posted twice, and lists it once', async () => {
    const entry = entryFor(contest.issueGame());
    const first = await post(entry);
    for (let count = 0; count < 5; count++) contest.enter(entryFor(contest.issueGame()));
    const { scores } = contest;
    assert.deepEqual(await post(entry), first);
    assert.deepEqual(await post({ ...entry, name: 'Another' }), first);
    assert.deepEqual(contest.scores, scores);
  });

  it('refuses a pace that no person has', async () => {
    const entry = entryFor(contest.issueGame(), (game) => {
      for (let piece = 0; game.snapshot().status === 'playing'; piece++) {
        for (let step = 0; step < [4, 0, 4][piece % 3]; step++) game.tap(piece % 3 ? 'right' : 'left');
        game.tap('hard-drop');
      }
    });
    await assertRefused(entry, 422, /pace/);
  });

  it('counts a name in characters as people see them, and lists it without padding', async () => {
    const family = '👩‍👩‍👧‍👦';
    for (const [typed, listed = typed] of [
      [family.repeat(20)],
      ['🇳🇿'.repeat(20)],
      ['می\u200cروم'],
      ['e\u0301'.repeat(20), 'é'.repeat(20)],
      ['\u3164 a \u200b\u00a0 b\u2800\n', 'a b'],
    ]) {
      assert.equal((await post({ ...entryFor(contest.issueGame()), name: typed })).status, 200, typed);
      assert.ok(
        contest.scores.some(({ name }) => name === listed),
        listed,
      );
    }
    const entry = entryFor(contest.issueGame());
    const unseen = ['\u200b', '\u3164', '\u2800', '\u200d\ufe0f', '\u00ad', '\u0301', '\u{e0041}', '\ud83d'];
    for (const name of [...unseen, family.repeat(21), 'x'.padEnd(1001), `x${'\u0301'.repeat(99)}`]) {
      await assertRefused({ ...entry, name }, 400, /1 to 20 visible/);
    }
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
    time += 4999;
    await assertRefused(entry, 422, /longer than its seed has existed/);
    time += 1;
    assert.equal((await post(entry)).status, 200);
  });

  it('refuses malformed and oversized posts, and leaves their seed open', async () => {
    const entry = entryFor(contest.issueGame());
    for (const body of ['', '{', 'null', '[]', { ...entry, replay: 7 }]) await assertRefused(body, 400, /JSON object/);
    for (const name of [' ', 'x'.repeat(21), 'a\nb', 'a\u202eb'])
      await assertRefused({ ...entry, name }, 400, /A name/);
    await assertRefused({ ...entry, replay: entry.replay.slice(0, -9) }, 422, /cut/);
    await assertRefused({ ...entry, replay: 'x'.repeat(100 * MAX_POST_BYTES) }, 413, /at most 32000 bytes/);
    assert.equal((await post(entry)).status, 200);
  });

  it('forgets the oldest seed when it holds too many', async () => {
    const [oldest, second] = Array.from({ length: MAX_SEEDS + 1 }, () => contest.issueGame());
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
