import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createBot, createGame, restoreGame, verifyReplay } from 'tetris-game-element/engine';

const RULES = ['standard', 'guideline', 'bomb', 'stages', 'plain'];

/** Plays `count` pieces, and checks that each call locks just one and leaves the next in play. */
function play(game, count) {
  const bot = createBot(game);
  for (let played = 0; played < count; played++) {
    const before = game.snapshot().pieces;
    bot.playPiece();
    const { pieces, piece, status } = game.snapshot();
    expect(pieces).to.equal(before + 1);
    expect(piece === null).to.equal(status === 'over');
  }
  return game.snapshot();
}

function playNew(options, count) {
  return play(createGame({ seed: 'bot', ...options }), count);
}

function repeatRow(row, count) {
  return `${row}/`.repeat(count);
}

describe('the bot', () => {
  for (const rules of RULES) {
    describe(`under ${rules}`, () => {
      for (const mode of ['marathon', 'ultra', 'zen']) {
        it(`clears lines in ${mode}, in an assisted game whose replay verifies`, () => {
          const game = createGame({ rules, mode, seed: 'bot' });
          const snapshot = play(game, 30);
          expect(snapshot.lines).to.be.at.least(4);
          expect(verifyReplay(game.getReplay())).to.deep.include({ ok: true, assisted: true, snapshot });
        });
      }

      it('finishes a sprint', () => {
        const game = createGame({ rules, mode: 'sprint', seed: 'bot' });
        const bot = createBot(game);
        for (let piece = 0; piece < 150; piece++) bot.playPiece();
        expect(verifyReplay(game.getReplay())).to.include({ reason: 'goal' });
      });

      it('plays a puzzle to its last piece', () => {
        const game = createGame({ rules, board: repeatRow('XXXXXX....', 2), queue: 'OO', goal: 'perfect-clear' });
        play(game, 2);
        expect(verifyReplay(game.getReplay())).to.include({ reason: 'goal' });
      });

      it('keeps going from level 30', () => {
        expect(playNew({ rules, startLevel: 30 }, 200).status).to.equal('playing');
      });

      it('plays the same with instant handling and buttons held', () => {
        const game = createGame({ rules, seed: 'bot', handling: { das: 0, arr: 0, softDrop: Infinity } });
        game.press('left');
        game.press('right');
        const expected = createGame({ rules, seed: 'bot' });
        expect(play(game, 20).board).to.eql(play(expected, 20).board);
      });

      it('loses on a hopeless board', () => {
        const game = createGame({ rules, board: repeatRow('.XXXXXXXX./X.XXXXXX.X', 9), queue: 'S'.repeat(20) });
        const bot = createBot(game);
        for (let piece = 0; piece < 20; piece++) bot.playPiece();
        expect(verifyReplay(game.getReplay())).to.have.property('reason').that.is.oneOf(['block-out', 'lock-out']);
      });
    });
  }

  describe('choosing', () => {
    const shaft = repeatRow('XXXXXXXXX.', 4);

    it('takes most of its lines four at a time', () => {
      const game = createGame({ seed: 'bot' });
      let fourRowLines = 0;
      game.on('line-clear', ({ count }) => (fourRowLines += count === 4 ? count : 0));
      const { lines } = play(game, 500);
      expect(fourRowLines / lines).to.be.above(0.6);
    });

    it('swaps for a held piece that fits better', () => {
      expect(playNew({ board: shaft, queue: 'SZSZ', hold: 'I' }, 1)).to.include({ lines: 4, hold: 'S' });
    });

    it('fills the hold even without previews', () => {
      expect(playNew({ previews: 0 }, 1).hold).not.to.equal(null);
    });

    it('plays the piece that it has when hold is used up', () => {
      const game = createGame({ board: shaft, queue: 'IOSZ' });
      game.tap('hold');
      expect(play(game, 1).board.join('')).to.match(/^[.XO]+$/);
    });

    it('slides a piece under an overhang', () => {
      const { board } = playNew({ rules: 'plain', board: 'X....XXXXX/.....XXXXX', queue: 'I' }, 1);
      expect(board.at(-1)).to.equal('IIII.XXXXX');
    });

    it('aims a bomb at the rows that have holes', () => {
      const board = repeatRow('.XX.XX.XXX', 1) + repeatRow('XXX.XXX.XX/.XX.XX.XXX', 2);
      const game = createGame({ rules: 'bomb', board, queue: 'BB', previews: 0, hold: 'B' });
      expect(play(game, 1).board.length).to.be.at.most(2);
    });

    for (const previews of [0, 1, 2]) {
      it(`does not see past ${previews} previews`, () => {
        const boardAfter = (board, queue, shown) =>
          playNew({ rules: 'stages', board, queue, previews: shown }, 1).board.join('/');
        for (const board of ['XX..XXX...', 'X..XX.XXX.', 'XXX...X..X']) {
          for (const type of 'TSLO') {
            const seen = `${type}JZ`.slice(0, previews + 1);
            const boards = [...'IOTSZJL'].map((hidden) => boardAfter(board, seen + hidden, previews));
            expect(new Set(boards).size).to.equal(1);
          }
        }
      });
    }

    it('lets a preview change its move', () => {
      const boards = [...'IOTSZJL'].map((next) => playNew({ rules: 'stages', queue: `T${next}` }, 1).board.join('/'));
      expect(new Set(boards).size).to.be.above(1);
    });
  });

  describe('taking over', () => {
    it('marks the game only once it plays', () => {
      const game = createGame();
      createBot(game);
      expect(verifyReplay(game.getReplay())).to.include({ assisted: false });
    });

    it('waits out the guard after an automatic lock, even at 1 ms a row', () => {
      const game = createGame({ seed: 'bot', startLevel: 30 });
      while (game.snapshot().pieces === 0) game.advance(1);
      const lockedAt = game.snapshot().time;
      expect(play(game, 2).time - lockedAt).to.be.within(100, 150);
    });

    it('plays the next piece when it is called in a clear pause', () => {
      const game = createGame({ board: 'XXX....XXX', queue: 'I' });
      game.tap('hard-drop');
      expect(game.snapshot().piece).to.equal(null);
      expect(play(game, 1).pieces).to.equal(2);
    });

    it('stops when a piece with no lock resets left locks on the way', () => {
      const game = createGame({ rules: 'guideline', startLevel: 20, queue: 'OOOOOOO', hold: 'O' });
      game.tap('hold');
      for (let shift = 0; shift < 15; shift++) game.tap(shift % 2 ? 'left' : 'right');
      expect(play(game, 1).pieces).to.equal(1);
    });

    it('returns when a listener takes its piece back', () => {
      const game = createGame({ mode: 'zen' });
      game.on('piece-lock', () => game.undo());
      createBot(game).playPiece();
      expect(game.snapshot().pieces).to.equal(0);
    });

    it('plays a restored game as it would the original', () => {
      const game = createGame({ seed: 'bot' });
      play(game, 10);
      expect(play(restoreGame(game.getReplay()), 10)).to.eql(play(game, 10));
    });

    it('does nothing to a game that is over', () => {
      const game = createGame();
      game.stop();
      const replay = game.getReplay();
      createBot(game).playPiece();
      expect(game.getReplay()).to.equal(replay);
    });

    it('refuses what is not a game', () => {
      expect(() => createBot({})).to.throw('Bad game');
    });
  });
});
