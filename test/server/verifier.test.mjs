// The limits on checking replays. Reaching one must cost neither the server nor the player's game.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { temporaryFolder } from '../support/temporary-folder.mjs';
import { sqlite } from './support/databases.mjs';
import { pollFor } from './support/programs.mjs';
import { assertRefused, bodyOf, killServers, startServer } from './support/server.mjs';

const MAX_WAITING = 200;
const MAX_THREADS = 4;

function startTroubledServer(holdFile = '') {
  const NODE_OPTIONS = `--import=${new URL('support/troubled-threads.mjs', import.meta.url)}`;
  return startServer({ database: sqlite.create(), env: { NODE_OPTIONS, HOLD_FILE: holdFile } });
}

async function assertGivesUp(replay, loggedCause) {
  const server = await startTroubledServer();
  const game = await server.playGame('tower');
  assertRefused(await server.post('tower', { ...game, replay }), 503, 'unavailable');
  await server.printed(loggedCause);
  assert.equal(bodyOf(await server.post('tower', game)).rank, 1);
}

// The first test only waits, so the others run meanwhile.
describe('checking replays', { concurrency: true }, () => {
  after(killServers);

  it('gives up on a check that never ends, and leaves the seed open', () =>
    assertGivesUp('endless', /timed out after 10000ms/));

  it('gives up on a check that takes too much memory, and leaves the seed open', () =>
    assertGivesUp('greedy', /memory limit/));

  it('turns away the posts beyond the 200 that can wait, and answers the rest', async () => {
    const holdFile = join(temporaryFolder(), 'hold');
    writeFileSync(holdFile, '');
    const server = await startTroubledServer(holdFile);
    const game = await server.playGame('tower');
    const codes = [];
    const posts = Array.from({ length: MAX_WAITING + MAX_THREADS + 1 }, async () => {
      const { body } = await server.post('tower', { ...game, replay: 'nonsense' });
      codes.push(body.code);
    });
    assert.equal(await pollFor(() => codes[0], 'a post to be turned away'), 'unavailable');

    rmSync(holdFile);
    await Promise.all(posts);
    assert.ok(codes.filter((code) => code === 'bad-replay').length >= MAX_WAITING);
    assert.equal(bodyOf(await server.post('tower', game)).rank, 1);
  });
});
