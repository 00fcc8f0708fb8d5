// A small sample of the benchmark's rounds. They are seeded, and take game time only.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playBeginner, TIDY } from '../../support/beginner.mjs';
import { LEVELS } from '../../support/self-play.mjs';

const SEEDS = Array.from({ length: 10 }, (_, index) => `beginner-${index}`);

describe('a scripted beginner', () => {
  it('beats level 1 in eight rounds of ten, most within four minutes', () => {
    const { wins, quickWins } = playBeginner(TIDY, LEVELS[0], SEEDS);
    assert.ok(wins >= 8 && quickWins > wins / 2, `${wins} wins, ${quickWins} of them quick`);
  });

  it('wins some rounds against level 2, and loses some', () => {
    const { wins } = playBeginner(TIDY, LEVELS[1], SEEDS);
    assert.ok(wins >= 3 && wins <= 7, `${wins} wins`);
  });
});
