import { describe, it } from 'node:test';
import { expect } from 'chai';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { writeReplay } from '../../support/headless-replays.mjs';
import { bottomOf, cellsOf, eventsOf, I_INTO_WELL, listen, play, RULES, start } from '../../support/headless.mjs';
import { times, timeToFall, twoRowsOfOs, well } from '../../support/headless.mjs';

const ONLY_OS = 'O'.repeat(1000);

for (const rules of RULES) {
  describe(`under the ${rules} rules`, () => {
    it('a marathon ends when the stack tops out', () => {
      expect(eventsOf(start({ rules }), 'game-over', '1000000')[0].reason).to.match(/^(block|lock)-out$/);
    });

    it('a sprint ends at 40 lines, on the level where it began', () => {
      const game = start({ rules, mode: 'sprint', queue: ONLY_OS, startLevel: 2 });
      const { level } = game.snapshot();
      const events = listen(game, 'game-over', 'level-up');
      for (let round = 0; round < 20; round++) twoRowsOfOs(game);
      expect(events).to.have.length(1);
      expect(events[0]).to.include({ reason: 'goal', lines: 40, level, mode: 'sprint' });
    });

    it('an ultra ends at exactly two minutes, on the level where it began', () => {
      const game = start({ rules, mode: 'ultra', queue: ONLY_OS });
      const events = listen(game, 'game-over', 'level-up');
      while (!events.length && game.snapshot().time < 110_000) twoRowsOfOs(play(game, '1000'));
      game.advance(119_999 - game.snapshot().time);
      expect(events).to.be.empty;
      play(game, '5000');
      expect(events[0]).to.include({ reason: 'time', time: 120_000, level: 1 });
    });

    it('zen empties the well instead of ending', () => {
      const game = play(start({ rules, mode: 'zen', queue: ONLY_OS }), 'hard*9');
      expect(game.snapshot().board).to.have.length(18);
      expect(play(game, 'hard').snapshot()).to.deep.include({ status: 'playing', board: [], pieces: 10 });
    });

    for (const options of [{ mode: 'zen' }, { mode: 'puzzle', goal: 'lines:1' }]) {
      const begin = () => start({ rules, queue: 'TT', startLevel: 20, ...options });

      it(`${options.mode} spawns in view, with no gravity and no automatic lock`, () => {
        expect(cellsOf(play(begin(), '100000'))).to.eql(cellsOf(start({ queue: 'T' })));
        const game = play(begin(), `+soft 100000 ${'left right '.repeat(20)} soft soft 100000`);
        expect([bottomOf(game), game.snapshot().pieces]).to.eql([0, 0]);
        expect(play(game, 'hard').snapshot().pieces).to.equal(1);
      });

      it(`${options.mode} soft drops a row every 40 ms`, () => {
        const game = play(begin(), '999 +soft');
        expect([bottomOf(game), timeToFall(game), timeToFall(game)]).to.eql([17, 40, 40]);
      });
    }
  });
}

describe('a puzzle', () => {
  const reasonAfter = (options, script) => eventsOf(start(options), 'game-over', script)[0]?.reason;
  const SLOT = ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX'];

  it('is what a goal gives, under the guideline rules', () => {
    const [over] = eventsOf(start({ goal: 'lines:1', queue: 'T' }), 'game-over', 'hard');
    expect(over).to.include({ mode: 'puzzle', rules: 'guideline', reason: 'out-of-pieces' });
  });

  it('counts lines in all', () => {
    const options = { board: well(8), queue: 'III', goal: 'lines:5' };
    expect(reasonAfter(options, I_INTO_WELL)).to.be.undefined;
    expect(reasonAfter(options, `${I_INTO_WELL} ${I_INTO_WELL}`)).to.equal('goal');
  });

  it('needs a full T-spin of just the rows that it names', () => {
    expect(reasonAfter({ board: SLOT, queue: 'T', goal: 't-spin:2' }, 'cw sonic cw hard')).to.equal('goal');
    expect(reasonAfter({ board: SLOT, queue: 'T', goal: 't-spin:1' }, 'cw sonic cw hard')).to.equal('out-of-pieces');
    const mini = { board: '.XXXXXXXXX', queue: 'T', goal: 't-spin:1' };
    expect(reasonAfter(mini, 'sonic left*3 cw hard')).to.equal('out-of-pieces');
  });

  it('needs an empty well for a perfect clear', () => {
    const options = { queue: 'I', goal: 'perfect-clear' };
    expect(reasonAfter({ ...options, board: times(4, '.XXXXXXXXX') }, I_INTO_WELL)).to.equal('goal');
    expect(reasonAfter({ ...options, board: well(4) }, I_INTO_WELL)).to.equal('out-of-pieces');
  });

  it('previews only its own pieces, and plays the held one last', () => {
    const game = start({ goal: 'lines:1', queue: 'TI', hold: 'O' });
    expect(game.snapshot().next).to.eql(['I']);
    expect(eventsOf(game, 'piece-lock', 'hard*5').map(({ type }) => type)).to.eql(['T', 'I', 'O']);
  });

  it('does not hold its only piece, but swaps it for a held one', () => {
    expect(play(start({ goal: 'lines:1', queue: 'T' }), 'hold').snapshot().hold).to.be.null;
    expect(play(start({ goal: 'lines:1', queue: 'T', hold: 'O' }), 'hold').snapshot().hold).to.equal('T');
  });
});

describe('an instant soft drop without gravity', () => {
  const OPTIONS = { mode: 'zen', seed: 'test', queue: 'O', handling: { softDrop: 'Infinity' } };
  const TAP_SOFT_DROP = [0, 2];

  it('goes to the floor in a new game, also when that is restored', () => {
    const game = play(start(OPTIONS), 'soft');
    expect([bottomOf(game), bottomOf(restoreGame(game.getReplay()))]).to.eql([0, 0]);
  });

  it('is reported as a replay of format 1 states it', () => {
    expect(verifyReplay(writeReplay({ options: OPTIONS }, [])).options.handling.softDrop).to.equal(Infinity);
  });

  it('stays at one row when garbage is added to a game of format 1', () => {
    const game = restoreGame(writeReplay({ options: OPTIONS }, [TAP_SOFT_DROP]));
    game.addGarbage(1);
    expect(restoreGame(game.getReplay()).snapshot()).to.eql(game.snapshot());
  });

  it('takes one row in a replay of format 1, also when that is played on and saved again', () => {
    const game = play(restoreGame(writeReplay({ options: OPTIONS }, [TAP_SOFT_DROP])), 'soft');
    expect([bottomOf(game), bottomOf(restoreGame(game.getReplay())), bottomOf(game.clone())]).to.eql([16, 16, 16]);
  });
});
