import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame, dealPuzzle, restoreGame, solve, solveRate, verifyReplay } from 'tetris-game-element/engine';

const OPENER = { rules: 'standard', goal: 'perfect-clear', board: 'XXXXXX..../XXXXXXX.../XXXXXXXX../XXXXXXX...' };
const SHAPE = 'shape:...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO';
/** Any first piece reaches it. */
const EASY = { goal: 'score:1' };

describe('a pattern', () => {
  for (const [queue, count] of [
    ['T', 1],
    ['t; i', 1],
    ['*', 7],
    ['[SZ]', 2],
    ['[^TI]', 5],
    ['T,[SZ]!,*p2', 84],
    [' t [s, z] ! * P 2 ', 84],
    ['［ＳＺ］＊', 14],
    ['[IOT]p2[IOT]', 18],
  ]) {
    it(`"${queue}" allows ${count} queues`, async () => {
      assert.deepEqual(await solveRate({ ...EASY, queue }), { solved: count, impossible: 0, unknown: 0 });
    });
  }

  for (const [queue, cause] of [
    ['T[SZ', /the "\[" at character 2 is never closed/],
    ['T,[SQ]', /character 5 is "Q", not one of IOTSZJL/],
    ['[^SS]', /character 4 is "S", which its set already has/],
    ['*[]', /the set at character 2 has no pieces/],
    ['[SZ]p3', /the "p" at character 5 needs a number from 1 to 2/],
    ['*p', /the "p" at character 2 needs a number/],
    ['*Tp2', /character 3 is "p", which must follow/],
    ['*p2;*p3', /character 4 is ";"/],
    ['*!'.repeat(143), /1001 pieces, and the limit is 1000/],
    [',', /needs pieces/],
  ]) {
    it(`"${queue.slice(0, 9)}" is refused with the place and the cause`, async () => {
      await assert.rejects(dealPuzzle({ ...EASY, queue }), cause);
      await assert.rejects(solveRate({ ...EASY, queue }), cause);
    });
  }

  it('is refused by createGame, which names the way', () => {
    assert.throws(() => createGame({ queue: '*p7' }), /dealPuzzle/);
  });
});

describe('solveRate', () => {
  it('gives 514 of 840 after the well-known opener', async () => {
    const rate = await solveRate({ ...OPENER, queue: '*p4' }, { timeLimit: Infinity });
    assert.deepEqual(rate, { solved: 514, impossible: 326, unknown: 0 });
  });

  it('counts as unknown what it had no time for', async () => {
    const none = { solved: 0, impossible: 0, unknown: 840 };
    assert.deepEqual(await solveRate({ ...OPENER, queue: '*p4' }, { timeLimit: 0 }), none);
    assert.deepEqual(await solveRate({ ...OPENER, queue: '*p4' }, { signal: AbortSignal.abort() }), none);
  });

  it('refuses too many queues, and what is no puzzle', async () => {
    await assert.rejects(solveRate({ ...OPENER, queue: '*'.repeat(1000) }), /limit of 50,000 queues/);
    await assert.rejects(solveRate({ queue: '*' }), /only a puzzle/);
  });
});

describe('dealPuzzle', () => {
  it('deals bags that build the opener, and keeps the other options', async () => {
    const queues = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const options = { goal: `${SHAPE} then t-spin:2`, queue: '*p7', seed };
      const dealt = await dealPuzzle(options);
      assert.deepEqual({ ...dealt, queue: '*p7' }, options);
      assert.equal([...dealt.queue].sort().join(''), 'IJLOSTZ');
      assert.equal((await solve(dealt, { timeLimit: Infinity })).status, 'solved');
      queues.add(dealt.queue);
    }
    assert.equal(queues.size, 8);
  });

  it('deals the same queue however slow the machine is', async (test) => {
    const options = { goal: 't-spin:2', queue: '*p7', seed: 'slow' };
    const { queue } = await dealPuzzle(options);
    let now = 0;
    test.mock.method(performance, 'now', () => (now += 60_000));
    assert.equal((await dealPuzzle(options)).queue, queue);
  });

  it('finds the one queue that works', async () => {
    assert.equal((await dealPuzzle({ goal: 'lines:1', board: 'XXX....XXX', queue: '*' })).queue, 'I');
  });

  it('deals no queue that the solver could not decide', async () => {
    const options = { rules: 'guideline', goal: 'score:5000' };
    assert.equal((await solve({ ...options, queue: 'O' }, { timeLimit: Infinity })).status, 'unknown');
    await assert.rejects(dealPuzzle({ ...options, queue: '[OI]' }), /gave up after 2 of its queues/);
  });

  it('rejects when no queue works, and when it is aborted', async () => {
    await assert.rejects(dealPuzzle({ ...OPENER, queue: '[SZ][SZ]' }), /no queue that it allows can reach the goal/);
    await assert.rejects(dealPuzzle({ ...OPENER, queue: '*p4' }, { signal: AbortSignal.abort() }), {
      name: 'AbortError',
    });
  });
});

describe('a goal of several parts', () => {
  /** Each I clears a row. */
  const gameFor = (goal) => createGame({ goal, board: 'XXX....XXX/'.repeat(4), queue: 'IIIII' });
  const dropsToWin = (game) => {
    let drops = 0;
    for (; game.snapshot().status === 'playing'; drops++) game.tap('hard-drop');
    return verifyReplay(game.getReplay()).reason === 'goal' ? drops : null;
  };

  for (const [goal, drops] of [
    ['lines:1 then lines:2', 3],
    ['1 line, THEN 1 garbage row', 2],
    ['t-spin:2 or lines:2', 2],
    ['lines:1 or t-spin:2 then perfect-clear or lines:9', 4],
    ['shape:XXX....XXX/XXX....XXX then lines:1', 3],
    ['perfect-clear then lines:1', null],
  ]) {
    it(`"${goal}" takes ${drops} pieces`, () => assert.equal(dropsToWin(gameFor(goal)), drops));
  }

  it('keeps its step in a copy, in a replay and through an undo', () => {
    const game = gameFor('lines:2 then lines:1');
    game.tap('hard-drop');
    game.tap('hard-drop');
    assert.equal(dropsToWin(game.clone()), 1);
    assert.equal(dropsToWin(restoreGame(game.getReplay())), 1);
    game.undo();
    assert.equal(dropsToWin(game), 2);
  });

  it('names the part that cannot be read', () => {
    assert.throws(() => gameFor('lines:1 then win'), /in part 2, expected lines:1/);
    assert.throws(() => gameFor('lines:1 or'), /in part 2/);
    assert.throws(() => gameFor(Array(21).fill('PC').join(' or ')), /limit of 20 parts/);
    assert.throws(() => createGame({ rules: 'plain', goal: 'PC or TSD', queue: 'T' }), /never count a T-spin/);
  });
});
