import { describe, it } from 'node:test';
import { expect } from 'chai';
import { createGame, verifyReplay } from 'tetris-game-element/engine';
import { play, RULES, start } from '../../support/headless.mjs';

const resolved = (options) => verifyReplay(createGame(options).getReplay()).options;

describe('options', () => {
  it('have defaults, which null and empty text also give', () => {
    const defaults = {
      ...{ rules: 'standard', mode: 'marathon', seed: 's', startLevel: 1, previews: 3 },
      ...{ board: null, queue: null, hold: null, goal: null, handling: { das: 170, arr: 45, dcd: 0, softDrop: 20 } },
    };
    expect(resolved({ seed: 's' })).to.eql(defaults);
    expect(resolved({ seed: 's', rules: null, mode: ' ', board: '', previews: undefined })).to.eql(defaults);
  });

  it('ignore case and surrounding spaces in keywords', () => {
    const options = resolved({ rules: ' Bomb ', mode: 'PUZZLE', goal: ' Lines: 4 ', hold: 'b ', startLevel: '30' });
    expect(options).to.include({ rules: 'bomb', mode: 'puzzle', goal: 'lines:4', hold: 'B', startLevel: 30 });
  });

  for (const [goal, spellings] of Object.entries({
    'perfect-clear': ['Perfect Clear', 'perfect_clear', 'PerfectClear', 'all clear', 'PC'],
    't-spin:2': ['tspin:2', 'T spin 2', 'T\u2011Spin Double', 'TSD'],
    't-spin:1': ['t-spin single', 'tss'],
    't-spin:3': ['t-spin triple', 'TST'],
    'lines:4': ['lines 4', 'lines=4', 'lines-4', 'line:4', '4 Lines', 'clear 4 lines', 'lines：４'],
  })) {
    it(`read ${goal} as people write it`, () => {
      for (const text of spellings) expect(resolved({ goal: text, queue: 'T' }).goal, text).to.equal(goal);
    });
  }

  it('do not guess at a goal', () => {
    for (const goal of ['lines', 'lines:-4', 'lines 1.5', 'lines 4 5', 't-spin', '2 t-spins', 't-spin mini', '2 pc']) {
      expect(() => createGame({ goal, queue: 'T' }), goal).to.throw(/Bad goal/);
    }
  });

  it("merge the handling over the rule set's", () => {
    const { handling } = resolved({ rules: 'bomb', handling: { das: 1000, arr: 16.7 } });
    expect(handling).to.eql({ das: 1000, arr: 17, dcd: 0, softDrop: 3 });
  });

  it('show from no previews to six', () => {
    expect([0, 6].map((previews) => start({ previews }).snapshot().next.length)).to.eql([0, 6]);
  });

  it('take a held piece under every rule set', () => {
    for (const rules of RULES) expect(start({ rules, hold: 'T' }).snapshot().hold).to.equal('T');
  });

  for (const [options, message] of [
    [{ rules: 'nes' }, /rules "nes".*standard, guideline/],
    [{ rules: 'constructor' }, /Bad rules/],
    [{ mode: 4 }, /mode 4.*marathon/],
    [{ seed: 'x'.repeat(201) }, /seed.*200 characters/],
    [{ seed: NaN }, /seed NaN/],
    [{ startLevel: 0 }, /startLevel 0.*1 to 30/],
    [{ startLevel: 31 }, /startLevel 31/],
    [{ startLevel: 1.5 }, /startLevel 1.5/],
    [{ startLevel: true }, /startLevel true/],
    [{ previews: 7 }, /previews 7.*0 to 6/],
    [{ hold: 'TT' }, /hold "TT"/],
    [{ hold: 'B' }, /hold "B"/],
    [{ goal: 'lines:0', queue: 'T' }, /goal "lines:0"/],
    [{ goal: 'TSD', queue: 'T', rules: 'plain' }, /goal "TSD": the plain rules never count a T-spin/],
    [{ goal: 't-spin:1', queue: 'T', rules: 'stages' }, /the stages rules never count a T-spin/],
    [{ goal: 't-spin:0', queue: 'T', rules: 'classic' }, /the classic rules never count a T-spin/],
    [{ goal: 't-spin:4', queue: 'T' }, /goal "t-spin:4"/],
    [{ goal: 'lines:1' }, /Missing queue/],
    [{ mode: 'puzzle', queue: 'T' }, /Missing goal/],
    [{ handling: { das: 1001 } }, /handling.*das is 1001.*0 to 1000/],
    [{ handling: { arr: -1 } }, /arr is -1/],
    [{ handling: { dcd: NaN } }, /dcd is NaN/],
    [{ handling: { softDrop: 0.5 } }, /softDrop is 0.5.*1 or more/],
    [{ handling: { sdf: 5 } }, /"sdf" is not one of/],
    [{ handling: 'fast' }, /handling "fast"/],
    [{ level: 5 }, /Unknown option "level"/],
    ['guideline', /Bad options/],
    [['guideline'], /Bad options/],
  ]) {
    it(`refuse with ${message}`, () => {
      expect(() => createGame(options)).to.throw(message);
    });
  }
});

describe('calls', () => {
  it('refuse a bad action, time or event by name, and leave the game as it was', () => {
    const game = start();
    for (const method of ['tap', 'press', 'release']) expect(() => game[method]('jump')).to.throw(/action "jump"/);
    for (const time of [-1, NaN, Infinity, '5', undefined]) expect(() => game.advance(time)).to.throw(/Bad time/);
    expect(() => game.on('clear', () => {})).to.throw(/event "clear"/);
    expect(() => game.on('line-clear')).to.throw(/Bad listener/);
    expect(game.getReplay()).to.equal(start().getReplay());
  });

  it('carry fractions of a millisecond over', () => {
    expect(play(start(), '0.75').snapshot().time).to.equal(0);
    expect(play(start(), '0.75*4').snapshot().time).to.equal(3);
    expect(play(start(), `${1000 / 60}*60`).snapshot().time).to.equal(1000);
  });

  it('never turn time back after a slice just short of a millisecond', () => {
    const game = play(start(), '0.999999');
    const { time } = game.snapshot();
    expect(play(game, '0').snapshot().time).to.equal(time);
  });
});
