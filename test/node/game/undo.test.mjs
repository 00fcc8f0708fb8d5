import { describe, it } from 'node:test';
import { expect } from 'chai';
import { verifyReplay } from 'tetris-game-element/engine';
import { eventsOf, leftOf, listen, play, RULES, start } from '../../support/headless.mjs';

describe('undo', () => {
  for (const rules of RULES) {
    it(`goes back piece by piece to when each came into play, under the ${rules} rules`, () => {
      const game = start({ rules, mode: 'zen', board: 'XXX....XXX', queue: 'I' });
      const moments = [];
      for (const script of ['50 hard', '20 hold left hard', 'cw 70 right*3 hard']) {
        moments.push(game.snapshot());
        play(game, script);
        while (!game.snapshot().piece) game.advance(1);
      }
      const events = listen(game);
      for (const moment of moments.reverse()) {
        game.undo();
        expect(game.snapshot()).to.eql(moment);
      }
      expect(events).to.be.empty;
    });
  }

  it('lets go of held buttons', () => {
    const game = play(start({ mode: 'zen', queue: 'OO' }), '+left hard hard');
    game.undo();
    expect(leftOf(play(game, '1000'))).to.equal(4);
  });

  it('reopens a finished puzzle, and marks the game as assisted', () => {
    const game = play(start({ board: 'XXX....XXX', queue: 'I', goal: 'lines:1' }), 'left hard');
    game.undo();
    const [over] = eventsOf(game, 'game-over', 'hard');
    expect(over).to.include({ reason: 'goal', assisted: true });
    expect(verifyReplay(over.replay)).to.include({ reason: 'goal', assisted: true });
  });

  for (const [when, mode, script] of [
    ['before the first lock', 'zen', 'left'],
    ['in a marathon', 'marathon', 'hard'],
    ['in a sprint', 'sprint', 'hard'],
    ['in an ultra', 'ultra', 'hard'],
  ]) {
    it(`does nothing ${when}`, () => {
      const game = play(start({ mode }), script);
      const replay = game.getReplay();
      game.undo();
      expect(game.getReplay()).to.equal(replay);
    });
  }
});
