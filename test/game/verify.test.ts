import { expect } from '@open-wc/testing';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import fixtures from '../fixtures/replays-v1.json';
import { HUNDRED_HOURS } from '../support/headless-replays.mjs';
import { eventsOf, leftOf, listen, play, RULES, start } from '../support/headless.js';

describe('version 1 replays', () => {
  it('are kept for every rule set', () => {
    expect(fixtures.map(({ result }) => result.options.rules)).to.include.members(RULES);
  });

  for (const { name, replay, result } of fixtures) {
    it(`give the same result for good: ${name}`, () => {
      expect(verifyReplay(replay)).to.eql(result);
    });
  }
});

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
