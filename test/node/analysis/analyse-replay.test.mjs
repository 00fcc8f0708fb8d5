import { describe, it } from 'node:test';
import { expect } from 'chai';
import { analyseReplay, createBot } from 'tetris-game-element/engine';
import { listen, play, RULES, start, times } from '../../support/headless.mjs';

describe('analyseReplay', () => {
  it('gives the figures of a short game', () => {
    const game = start({ rules: 'guideline', board: [...times(3, 'XXX....XXX'), 'X.XXXXXXXX'], queue: 'IIIO' });
    play(game, 'hard 500 hard 500 left right hard 500 +left 400 -left hard');
    const { faults, ...figures } = analyseReplay(game.getReplay());
    expect(faults).to.have.length(1);
    expect(figures).to.eql({
      pieces: 4,
      keys: 7,
      finesseFaults: 1,
      attack: 1,
      clears: [3, 0, 0, 0],
      tSpins: 0,
      maxCombo: 2,
      splits: [],
    });
  });

  for (const rules of RULES) {
    it(`agrees with the events of a game under ${rules}`, () => {
      const game = start({ rules, startLevel: 4 });
      const [locks, clears] = [listen(game, 'piece-lock'), listen(game, 'line-clear')];
      const timeOfLine = [];
      game.on('line-clear', ({ count }) => timeOfLine.push(...times(count, game.snapshot().time)));
      const bot = createBot(game, { level: 4 });
      while (locks.length < 120 && game.snapshot().status === 'playing') {
        bot.playPiece();
        game.advance(20);
      }
      expect(timeOfLine.length).to.be.above(20);
      expect(analyseReplay(game.getReplay())).to.deep.include({
        pieces: locks.length,
        attack: clears.reduce((sum, { attack }) => sum + attack, 0),
        clears: [1, 2, 3, 4].map((rows) => clears.filter(({ count }) => count === rows).length),
        tSpins: locks.filter(({ spin }) => spin !== 'none').length,
        maxCombo: Math.max(...clears.map(({ combo }) => combo)),
        splits: timeOfLine.filter((_, index) => index % 10 === 9),
      });
    });
  }

  it('leaves out what was undone', () => {
    const game = play(start({ mode: 'zen' }), 'hard left right hard');
    game.undo();
    expect(analyseReplay(game.getReplay())).to.include({ pieces: 1, keys: 1, finesseFaults: 0 });
  });

  it('names what is wrong with bad text', () => {
    for (const text of ['', 'nonsense', null, start().getReplay().slice(0, -3)]) {
      expect(() => analyseReplay(text)).to.throw(/^Bad replay: \w/);
    }
  });
});
