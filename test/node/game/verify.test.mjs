import { describe, it } from 'node:test';
import { expect } from 'chai';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { HUNDRED_HOURS, writeReplay } from '../../support/headless-replays.mjs';
import { eventsOf, leftOf, listen, play, RULES, start, times } from '../../support/headless.mjs';

describe('a restored game', () => {
  it('has its buttons held and its fraction of a millisecond', () => {
    const game = restoreGame(play(start({ queue: 'O' }), '+left 169.5').getReplay());
    expect([leftOf(game), leftOf(play(game, '0.5'))]).to.eql([3, 2]);
  });

  it('keeps an infinite soft drop', () => {
    const replay = start({ handling: { softDrop: Infinity } }).getReplay();
    expect(verifyReplay(replay).options.handling.softDrop).to.equal(Infinity);
  });
});

describe('verifying against expected options', () => {
  const verify = (played, expected) => verifyReplay(start(played).getReplay(), expected);

  it('passes an unfinished game, with no reason', () => {
    expect(verify({}, { seed: 'test' })).to.include({ ok: true, reason: null, assisted: false });
  });

  it('leaves the handling free, and the seed unless it is given', () => {
    expect(verify({ handling: { arr: 0 } }, { handling: { arr: 50 } }).ok).to.be.true;
    expect(verify({}, { seed: 'other' }).error).to.match(/seed.*"test".*"other"/);
    expect(verify({}, { seed: 0 }).ok).to.be.false;
  });

  it('fails for a seed that was looked up and not found', () => {
    for (const seed of [undefined, null, '', ' ']) expect(verify({}, { seed }).error).to.match(/^Bad expected: seed/);
  });

  it('compares what the options mean, not how they are written', () => {
    const played = { seed: 42, queue: 't, i', board: '#_________', previews: 3 };
    expect(verify(played, { seed: '42', queue: 'TI', board: 'X.........', rules: 'Standard' }).ok).to.be.true;
  });

  const OTHERS = { rules: 'bomb', mode: 'zen', startLevel: 2, previews: 6, board: 'X.........', queue: 'I', hold: 'I' };
  for (const [name, value] of Object.entries(OTHERS)) {
    it(`fails when only one side sets ${name}`, () => {
      expect(verify({ [name]: value }, { seed: 'test' }).error).to.include(`Unexpected ${name}`);
      expect(verify({}, { [name]: value }).error).to.include(`Unexpected ${name}`);
    });
  }

  it('fails for another goal', () => {
    expect(verify({ queue: 'I', goal: 'lines:1' }, { queue: 'I', goal: 'lines:2' }).error).to.include('goal');
  });

  it('fails, and does not throw, when they are bad', () => {
    expect(verify({}, { sead: 'test' }).error).to.include('"sead"');
    expect(verify({}, null).ok).to.be.false;
  });
});

describe('verifying within limits', () => {
  const verifyPace = (script, maxPace) =>
    verifyReplay(play(start({ mode: 'zen' }), script).getReplay(), { mode: 'zen' }, { maxPace });
  const pieces = (count, gap) => `${gap} hard `.repeat(count);

  it('allows just the pace that is given', () => {
    expect(verifyPace(pieces(45, 200), 5).ok).to.be.true;
    expect(verifyPace(pieces(45, 199), 5).error).to.match(/pieces 1 to 20 took 3980 ms.*pace of 5 a second/);
  });

  it('finds 20 fast pieces anywhere in a slow game, and lets 19 pass', () => {
    const burst = (count) => pieces(7, 5000) + pieces(count, 0) + pieces(7, 5000);
    expect(verifyPace(burst(20), 5).error).to.include('pieces 8 to 27 took 0 ms');
    expect(verifyPace(burst(19), 5).ok).to.be.true;
  });

  it('counts pieces that lock by themselves', () => {
    const sides = '+left 1200 -left +right 1200 -right ';
    const game = play(start({ startLevel: 30, queue: 'O'.repeat(30) }), sides.repeat(20));
    expect(verifyReplay(game.getReplay(), undefined, { maxPace: 0.1 }).error).to.include('pieces 1 to 20');
  });

  it('judges a game of 5 to 19 pieces as a whole, up to its last lock', () => {
    for (const count of [5, 19]) {
      expect(verifyPace(pieces(count, 200), 5).ok).to.be.true;
      expect(verifyPace(`${pieces(count, 199)} 60000`, 5).error).to.include(`Bad replay: pieces 1 to ${count} took`);
    }
    expect(verifyPace(pieces(4, 0), 5).ok).to.be.true;
    expect(verifyPace(pieces(18, 0) + pieces(1, 3800), 5).ok).to.be.true;
  });

  it('allows 20 pieces a second by default, if anything is expected', () => {
    const replayAt = (gap) => play(start(), pieces(6, gap)).getReplay();
    expect(verifyReplay(replayAt(50), {}).ok).to.be.true;
    expect(verifyReplay(replayAt(49), {}).error).to.include('pace of 20 a second');
    expect(verifyReplay(replayAt(49), {}, { maxPace: undefined }).ok).to.be.false;
    expect(verifyReplay(replayAt(0), {}, { maxPace: Infinity }).ok).to.be.true;
    expect(verifyReplay(replayAt(0)).ok).to.be.true;
  });

  it('refuses a 40-line sprint in no time by default', () => {
    const options = { rules: 'guideline', mode: 'sprint', queue: 'O'.repeat(100) };
    const pair = 'left*4 hard left*2 hard hard right*2 hard right*4 hard ';
    const replay = play(start(options), pair.repeat(20)).getReplay();
    expect(verifyReplay(replay)).to.include({ reason: 'goal' }).and.nested.include({ 'snapshot.time': 0 });
    expect(verifyReplay(replay, options).error).to.include('pace of 20 a second');
  });

  it('has no default pace in zen, in a puzzle or for an assisted game, but keeps one that is given', () => {
    const puzzle = { goal: 'lines:9', queue: 'OOOOOO' };
    const assisted = writeReplay({ assisted: true }, times(6, [0, 4]));
    for (const [replay, expected] of [
      ...[{ mode: 'zen' }, puzzle].map((options) => [play(start(options), pieces(6, 0)).getReplay(), options]),
      [assisted, {}],
    ]) {
      expect(verifyReplay(replay, expected).ok).to.be.true;
      expect(verifyReplay(replay, expected, { maxPace: 20 }).error).to.include('pace');
    }
  });

  it("compares a fixed handling with the expected one, over the rule set's", () => {
    const verify = (handling, expected, fixedHandling = true) =>
      verifyReplay(start({ rules: 'bomb', handling }).getReplay(), expected, { fixedHandling });
    expect(verify({}, { rules: 'bomb' }).ok).to.be.true;
    expect(verify({ softDrop: Infinity }, { rules: 'bomb', handling: { softDrop: Infinity } }).ok).to.be.true;
    expect(verify({ arr: 0 }, { rules: 'bomb' }).error).to.equal('Unexpected handling.arr: the replay has 0, not 45.');
    expect(verify({}, { rules: 'bomb', handling: { das: 100 } }).error).to.include('handling.das');
    expect(verify({ arr: 0 }, undefined).error).to.include('handling.arr');
    expect(verify({ arr: 0 }, { rules: 'bomb' }, false).ok).to.be.true;
  });

  it('names a bad limit, and does not throw', () => {
    const errorFor = (limits) => verifyReplay(start().getReplay(), {}, limits).error;
    for (const maxPace of [0, -1, NaN, 'fast', null, {}]) {
      expect(errorFor({ maxPace })).to.match(/^Bad limits: maxPace is .*above 0/);
    }
    expect(errorFor({ fixedHandling: 'no' })).to.match(/^Bad limits: fixedHandling/);
    expect(errorFor({ maxpace: 5 })).to.match(/^Bad limits: "maxpace" is not one of/);
    for (const limits of [null, 5, []]) expect(errorFor(limits)).to.equal('Bad limits: expected an object.');
  });

  it('compares the options before it plays the game', () => {
    const unplayable = writeReplay({ options: { seed: 'test', handling: { arr: 0 } } }, [[5, 0]]);
    expect(verifyReplay(unplayable, {}).error).to.include('inputs after its last moment');
    expect(verifyReplay(unplayable, { mode: 'ultra' }).error).to.include('Unexpected mode');
    expect(verifyReplay(unplayable, {}, { fixedHandling: true }).error).to.include('Unexpected handling');
  });
});

describe('the limits', () => {
  for (const rules of RULES) {
    it(`stop a game at 100 hours under the ${rules} rules`, () => {
      const [over] = eventsOf(start({ rules, mode: 'zen' }), 'game-over', '+left +soft 1e300');
      expect(over).to.include({ reason: 'stopped', time: HUNDRED_HOURS });
      expect(verifyReplay(over.replay).reason).to.equal('stopped');
    });
  }

  it('stop a game before its replay outgrows 4,000,000 characters, even with the longest options', () => {
    const board = 'X........./'.repeat(23);
    const game = start({ mode: 'zen', seed: '\u0001'.repeat(200), queue: 'T'.repeat(1000), board });
    const overs = listen(game, 'game-over');
    for (let input = 0; input < 3_000_000 && !overs.length; input++) game.tap('rotate-180');
    expect(overs[0].reason).to.equal('stopped');
    expect(overs[0].replay.length).to.be.within(3_900_000, 4_000_000);
    expect(verifyReplay(overs[0].replay).reason).to.equal('stopped');
  });
});
