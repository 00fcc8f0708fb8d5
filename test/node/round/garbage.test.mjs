import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createBot, restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { eventsOf, I_INTO_WELL, listen, play, start, times, well } from '../../support/headless.mjs';

const holesOf = (game) => game.snapshot().board.flatMap((row) => (/^X*\.X*$/.test(row) ? row.indexOf('.') : []));

describe('attack', () => {
  for (const [attacks, options, script] of [
    ...[0, 1, 2, 4].map((attack, index) => [[attack], { board: well(index + 1), queue: 'I' }, I_INTO_WELL]),
    [[4], { board: ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'], queue: 'T' }, 'cw sonic cw hard'],
    [[0], { board: ['.XXXXXXXXX'], queue: 'T' }, 'sonic left*3 cw hard'],
    [[4, 5, 6], { board: well(12), queue: 'III' }, `${I_INTO_WELL} `.repeat(3)],
    [[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 10], { board: times(14, 'XXX....XXX'), queue: 'I'.repeat(14) }, 'hard*14'],
  ]) {
    it(`is ${attacks.join(', ')} for ${options.queue} on ${options.board.length} rows`, () => {
      const clears = eventsOf(start({ rules: 'guideline', ...options }), 'line-clear', script);
      expect(clears.map(({ attack }) => attack)).to.eql(attacks);
    });
  }
});

describe('added garbage', () => {
  it('waits, and rises eight rows at a time after a piece that clears nothing', () => {
    const game = start({ board: 'XXX....XXX', queue: 'IOO', rows: 30 });
    game.addGarbage(3, 0);
    game.addGarbage(7, 9);
    expect(play(game, 'hard 300').snapshot()).to.deep.include({ incoming: 0, board: [] });
    game.addGarbage(3, 0);
    game.addGarbage(7, 9);
    expect([play(game, 'hard').snapshot().incoming, ...holesOf(game)]).to.eql([2, 0, 0, 0, 9, 9, 9, 9, 9]);
    expect(play(game, 'hard').snapshot().incoming).to.equal(0);
  });

  it('is cancelled oldest first, and does not rise after a clear', () => {
    const game = start({ rules: 'guideline', board: well(3), queue: 'IO' });
    game.addGarbage(2, 4);
    game.addGarbage(1, 7);
    expect([play(game, I_INTO_WELL).snapshot().incoming, ...holesOf(game)]).to.eql([1]);
    expect(holesOf(play(game, 'hard'))).to.eql([7]);
  });

  it('ends the game when the next piece has no room', () => {
    const game = start({ board: times(12, 'XXXXXXXXX.') });
    game.addGarbage(8);
    expect(eventsOf(game, 'game-over', 'hard')[0].reason).to.equal('block-out');
  });

  it('is recorded, but a server that expects options refuses it', () => {
    const game = start();
    game.addGarbage(2);
    game.addGarbage(9, 3);
    const replay = play(game, '100 hard').getReplay();
    expect(restoreGame(replay).snapshot()).to.eql(game.snapshot());
    expect([replay.slice(0, 4), verifyReplay(replay).ok]).to.eql(['TGR2', true]);
    expect([replay, start().getReplay()].map((text) => verifyReplay(text).addedGarbage)).to.eql([true, false]);
    expect(verifyReplay(replay, {}).error).to.include('garbage');
  });

  it('throws for a bad count or hole, and changes nothing', () => {
    const game = start();
    const before = game.getReplay();
    for (const values of [[0], [101], [1.5], ['2'], [], [1, 10], [1, -1], [1, null], [1, NaN]]) {
      expect(() => game.addGarbage(...values), String(values)).to.throw('Bad garbage');
    }
    expect(game.getReplay()).to.equal(before);
  });

  it('leaves the pieces that a seed deals as they are', () => {
    const [plain, fed] = [0, 1].map((rows) => {
      const game = start({ mode: 'zen', rules: 'bomb', startLevel: 30 });
      const locks = listen(game, 'piece-lock');
      while (locks.length < 60) play((rows && game.addGarbage(rows), game), 'hard 2500');
      return locks.map(({ type }) => type);
    });
    expect(fed).to.eql(plain);
  });
});

describe('dig', () => {
  it('keeps nine rows with wandering holes in the well until eighteen have come, and ends at the last', () => {
    const game = start({ mode: 'dig' });
    const bot = createBot(game);
    const greyRows = () => game.snapshot().board.filter((row) => row.includes('X'));
    const holes = () => greyRows().map((row) => row.search(/[^X]/));
    let [before, dug] = [9, 0];
    game.on('line-clear', ({ rows }) => (dug += rows.filter((y) => y < before).length));
    for (let lines = 0; game.snapshot().status === 'playing'; bot.playPiece()) {
      if (game.snapshot().lines === lines) expect(greyRows()).to.have.length(Math.min(9, 18 - dug));
      expect(holes().some((hole, index) => hole === holes()[index + 1])).to.be.false;
      [before, lines] = [greyRows().length, game.snapshot().lines];
    }
    expect([dug, game.snapshot().level, verifyReplay(game.getReplay(), { mode: 'dig' }).reason]).to.eql([
      18,
      1,
      'goal',
    ]);
  });

  it('starts with fewer rows for a smaller goal or a low well', () => {
    const heights = [{ goal: 'garbage:4' }, { rows: 8 }].map(
      (options) => start({ mode: 'dig', ...options }).snapshot().board.length,
    );
    expect(heights).to.eql([4, 4]);
  });

  it("in a puzzle counts the board's grey rows, and no others", () => {
    const game = start({ goal: 'garbage:1', board: 'LLL....JJJ/XXX....XXX', queue: 'III' });
    expect(play(game, 'hard').snapshot().status).to.equal('over');
    const other = start({ goal: 'garbage:1', board: 'XXX....XXX/LLL....JJJ', queue: 'III' });
    expect(play(other, 'hard').snapshot()).to.include({ status: 'playing', lines: 1 });
  });
});
