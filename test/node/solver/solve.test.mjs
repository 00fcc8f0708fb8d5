import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, solve } from 'tetris-game-element/engine';
import { playMove, statusOf } from '../../support/solving.mjs';

describe('solve', () => {
  for (const [status, options] of [
    ['solved', { goal: 't-spin:2', queue: 'SZOTLJI' }],
    ['solved', { goal: 't-spin:2 then t-spin:3', queue: 'LZIOSJTIOLJSZTOJLZSIT' }],
    ['solved', { goal: 'score:800', queue: 'IOJLOSZTIJLI', rules: 'standard' }],
    ['impossible', { goal: 'score:301', queue: 'IOJLSZT', rules: 'standard' }],
    ['solved', { goal: 'score:5000', queue: 'IOTSZJL'.repeat(5) }],
    ['solved', { goal: 'garbage:4', board: 'XXXX.XXXXX/XX.XXXXXXX/XXXXXXX.XX/X.XXXXXXXX', queue: 'OSZOJL' }],
    ['solved', { goal: 't-spin:2', board: 'XX......../X...XXXXXX/XX.XXXXXXX', queue: 'OT' }],
    ['solved', { goal: 'perfect-clear', board: 'XXXXXX..../.........X/..........', queue: 'B', rules: 'bomb' }],
    ['solved', { goal: 'score:300', board: 'XXXXXXXX../XXXXXXXX..', queue: 'IO', rules: 'standard' }],
    ['impossible', { goal: 'score:301', board: 'XXXXXXXX../XXXXXXXX..', queue: 'O', rules: 'standard' }],
    ['unknown', { goal: 'score:9000', board: 'XXXXXXXX../XXXXXXXX..', queue: 'O' }],
    ['solved', { goal: 'lines:40', queue: 'IOTSZJL'.repeat(16) }],
    ['solved', { goal: 'Shape: L........./L.......OO/LL.IIII.OO', queue: 'ILO' }],
    ['impossible', { goal: 'lines:1', board: '.XXXXXXXXX/'.repeat(22), queue: 'I' }],
  ]) {
    it(`is ${status} for ${options.goal} with ${options.queue.slice(0, 9)}`, async () => {
      assert.equal(await statusOf(options, { timeLimit: Infinity }), status);
    });
  }

  it('builds a shape in its own colours where it can', async () => {
    const shape = ['...JJJ....', 'L..ZZJS...', 'L...ZZSSOO', 'LL.IIIISOO'];
    const options = { goal: `shape:${shape.join('/')}`, queue: 'LZIOSJ' };
    const { moves } = await solve(options);
    assert.deepEqual(moves.reduce(playMove, createGame(options)).snapshot().board, shape);
    assert.equal(await statusOf({ goal: 'shape:SS......../ZZ........', queue: 'O' }), 'solved');
  });

  it('gives up when its time has run out, and lets other work run until then', async (test) => {
    let now = 0;
    let turns = 0;
    test.mock.method(performance, 'now', () => (now += 0.25));
    const timer = setInterval(() => turns++, 0);
    const status = await statusOf({ goal: 't-spin:3', queue: 'SZ'.repeat(20) + 'T' }, { timeLimit: 200 });
    clearInterval(timer);
    assert.equal(status, 'unknown');
    assert.ok(now < 202 && turns >= 200 / 16, `${turns} turns in ${now} ms`);
  });

  it('rejects what is no puzzle, and bad limits, naming the cause', async () => {
    await assert.rejects(solve({ mode: 'sprint' }), /only a puzzle/);
    await assert.rejects(solve({ goal: 'lines:1' }), /needs pieces/);
    await assert.rejects(solve({ goal: 'lines:1', queue: 'I' }, { timeLimit: -1 }), /timeLimit/);
  });
});
