import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createGame, findPlacements } from 'tetris-game-element/engine';
import { playMove, reasonOf, statusOf } from '../../support/solving.mjs';

/** Without `seen` it also tries positions that look alike, which may be at different steps of their goal. */
function hasSolution(game, seen) {
  return findPlacements(game).some((placement) => {
    const next = playMove(game.clone(), placement);
    const { status, board, piece, hold, pieces, lines, score } = next.snapshot();
    if (status === 'over') return reasonOf(next) === 'goal';
    const key = JSON.stringify([board.join().replace(/[^.,X]/g, 'O'), piece, hold, pieces, lines, score]);
    return !seen?.has(key) && hasSolution(next, seen && seen.add(key));
  });
}

const smallPuzzles = fc
  .record({
    rules: fc.constantFrom('standard', 'guideline', 'guideline', 'stages', 'plain', 'bomb'),
    columns: fc.integer({ min: 4, max: 5 }),
    rows: fc.constantFrom(8, 20),
    masks: fc.array(fc.nat(30), { maxLength: 6 }),
    queue: fc.array(fc.constantFrom(...'IOTTSZJL'), { minLength: 1, maxLength: 3 }).map((types) => types.join('')),
    hold: fc.constantFrom(null, null, null, 'T'),
    goal: fc.constantFrom(
      'lines:1',
      'lines:3',
      'lines:4',
      't-spin:0',
      't-spin:1',
      't-spin:2',
      'perfect-clear',
      'shape',
    ),
    softDrop: fc.constantFrom(20, 20, Infinity),
    picks: fc.array(fc.nat(), { minLength: 2, maxLength: 2 }),
  })
  .filter(({ rules, goal }) => !(goal.startsWith('t-spin') && ['stages', 'plain'].includes(rules)))
  .map(({ masks, softDrop, picks, ...puzzle }) => {
    const rowOf = (mask) => Array.from({ length: puzzle.columns }, (_, x) => (mask & (1 << x) ? 'X' : '.')).join('');
    const queue = puzzle.hold ? puzzle.queue.slice(0, 2) : puzzle.queue;
    const options = { ...puzzle, queue, seed: 1, board: masks.map(rowOf).join('/'), handling: { softDrop } };
    if (options.goal !== 'shape') return options;
    // A shape that some play leaves, asked of the pieces in the other order.
    const game = createGame({ ...options, goal: 'lines:99' });
    for (const pick of picks) {
      const placements = findPlacements(game);
      if (placements.length) playMove(game, placements[pick % placements.length]);
    }
    const shape = game.snapshot().board.join('/');
    return { ...options, goal: shape ? `shape:${shape}` : 'perfect-clear', queue: [...queue].reverse().join('') };
  });

describe('solve', () => {
  it('finds a perfect clear for 514 of the 840 orders of four pieces after the well-known opener', async () => {
    const board = 'XXXXXX..../XXXXXXX.../XXXXXXXX../XXXXXXX...';
    const ordersOf = (types, length) =>
      length
        ? [...types].flatMap((type) => ordersOf(types.replace(type, ''), length - 1).map((rest) => type + rest))
        : [''];
    const counts = { solved: 0, impossible: 0 };
    for (const queue of ordersOf('IOTSZJL', 4)) {
      counts[await statusOf({ rules: 'standard', goal: 'perfect-clear', board, queue })]++;
    }
    assert.deepEqual(counts, { solved: 514, impossible: 326 });
  });

  it('agrees with brute force on small puzzles', async () => {
    const seen = new Set();
    const agrees = async (options) => {
      const status = await statusOf(options, { timeLimit: Infinity });
      seen.add(`${options.goal.split(':')[0]} ${status}`);
      assert.equal(status, hasSolution(createGame(options), new Set()) ? 'solved' : 'impossible');
    };
    await fc.assert(fc.asyncProperty(smallPuzzles, agrees), { seed: 1984, numRuns: 200 });
    assert.ok(seen.size >= 7, [...seen].join());
  });

  it('agrees with brute force on scores, garbage and goals of several parts', async () => {
    const simple = fc.constantFrom(
      'lines:1',
      'lines:2',
      'garbage:1',
      'garbage:2',
      'score:200',
      'score:400',
      'PC',
      'TSS',
    );
    const goals = fc.oneof(
      simple,
      fc.tuple(simple, fc.constantFrom('then', 'then', 'or'), simple).map((words) => words.join(' ')),
    );
    const puzzles = fc
      .tuple(smallPuzzles, goals)
      .filter(([{ rules }, goal]) => !(goal.includes('TSS') && ['stages', 'plain'].includes(rules)))
      .map(([options, goal]) => ({ ...options, goal: goal.replace('PC', options.goal) }));
    const seen = new Set();
    const agrees = async (options) => {
      const status = await statusOf(options, { timeLimit: Infinity });
      const unsolved = options.rules === 'guideline' && options.goal.includes('score') ? 'unknown' : 'impossible';
      seen.add(`${/then|or |score|garbage/.exec(options.goal)} ${status}`);
      assert.equal(status, hasSolution(createGame(options)) ? 'solved' : unsolved);
    };
    await fc.assert(fc.asyncProperty(puzzles, agrees), { seed: 1984, numRuns: 50 });
    assert.ok(seen.size >= 7, [...seen].join());
  });
});
