import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from 'tetris-game-element/engine';
import { importSource } from '../../../scripts/import-source.mjs';

const { misfitOf } = await importSource('src/ai/drills/shape-fit.ts');

/** Drops each piece so many columns right of where it enters, and gives the leftmost column of each misfit. */
function misfitsOf(options, ...shifts) {
  const game = createGame(options);
  return shifts.map((shift) => {
    for (let step = 0; step < Math.abs(shift); step++) game.tap(shift < 0 ? 'left' : 'right');
    game.tap('hard-drop');
    const cells = misfitOf(game);
    game.advance(2000);
    return cells && Math.min(...cells.map(([x]) => x));
  });
}

describe('misfitOf', () => {
  const goal = 'shape:XXXXXX..../XXXXXX....';
  const queue = 'O'.repeat(14);

  it('points at a piece outside the shape, however many pieces are left, and not at a good one after it', () => {
    assert.deepEqual(misfitsOf({ goal, queue }, -4, 4, -2), [null, 8, null]);
  });

  it('points at a piece inside the shape that leaves a gap which no piece fits', () => {
    assert.deepEqual(misfitsOf({ goal, queue }, -3), [1]);
  });

  it('allows a piece whose rows have to be cleared', () => {
    const options = { rules: 'standard', goal: 'shape:XX......../XX........', board: 'XXXXXX..../XXXXXX....', queue };
    assert.deepEqual(misfitsOf(options, 2, 4, 0), [null, null, 4]);
  });

  it('judges by the present step, and only if every way to end it is spoilt', () => {
    const left = 'shape:XX......../XX........';
    assert.deepEqual(misfitsOf({ goal: `${left} then ${goal}`, queue }, -4, -2, 4), [null, null, 8]);
    assert.deepEqual(misfitsOf({ goal: `${left} then lines:2`, queue }, -4, 4), [null, null]);
    assert.deepEqual(misfitsOf({ goal: `${left} or lines:2`, queue }, 4), [null]);
    assert.deepEqual(misfitsOf({ goal: `${left} or shape:......XXXX/......XXXX`, queue }, 4, 0), [null, 4]);
  });
});
