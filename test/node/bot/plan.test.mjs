import { describe, it } from 'node:test';
import { expect } from 'chai';
import { importSources } from '../../support/bundled-source.mjs';

const { createGame, planPiece } = await importSources('entries/engine', 'ai/bot/plan');

/** Plays a plan with `gap` milliseconds before each tap, and gives the board that it leaves. */
function playPlan(game, gap) {
  while (!game.state.falling?.isSteerable) game.advance(game.idleTime);
  for (const action of planPiece(game)) {
    game.advance(gap);
    game.tap(action);
  }
  game.finishClearing();
  return game.snapshot().board;
}

describe('a plan', () => {
  for (const rules of ['standard', 'guideline', 'bomb', 'stages', 'plain']) {
    it(`locks its piece in the same place at a person's pace, under ${rules}`, () => {
      const [instant, paced] = [0, 1].map(() => createGame({ rules, mode: 'sprint', seed: 'plan' }));
      for (let piece = 1; piece <= 60; piece++) {
        expect(playPlan(paced, 120)).to.eql(playPlan(instant, 0));
        expect(paced.snapshot().pieces).to.equal(piece);
      }
    });
  }

  it('leaves the game as it was', () => {
    const game = createGame({ rules: 'bomb', board: 'XXXXX.XXXX', queue: 'BI' });
    const before = [game.snapshot(), game.getReplay()];
    planPiece(game);
    expect([game.snapshot(), game.getReplay()]).to.eql(before);
  });
});
