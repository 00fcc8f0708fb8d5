import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { createBot, createMatch, restoreGame, verifyMatch, verifyReplay } from 'tetris-game-element/engine';
import { calls, check } from '../../support/headless-arbitraries.mjs';
import { pack, seal, unpack } from '../../support/headless-replays.mjs';
import { listen, play, times } from '../../support/headless.mjs';
import { importSources } from '../../support/bundled-source.mjs';

const { reasonOf } = await importSources('core/round/verify-round');

const snapshotsOf = ({ games }) => games.map((game) => game.snapshot());

function endsOf(match) {
  const ends = [];
  match.on('match-over', (detail) => ends.push(detail));
  return ends;
}

/** Two bots at different paces, so that garbage flows. */
function botMatch(seed, turns, afterEachPiece = () => {}, match = createMatch({ seed })) {
  const bots = match.games.map((game) => createBot(game));
  for (let turn = 0; turn < turns; turn++) {
    bots[turn % 3 ? 0 : 1].playPiece();
    afterEachPiece(match);
    match.advance(50);
  }
  return match;
}

function playScript(match, script, seats, slice) {
  script.forEach(([method, argument], index) => {
    if (method !== 'advance') match.games[seats[index]][method](argument);
    else for (const ms of slice(argument)) match.advance(ms);
  });
  return match;
}

describe('a match', () => {
  it('is the same however time is sliced, and verifies as it was played', () => {
    const seats = fc.array(fc.nat(1), { minLength: 90, maxLength: 90 });
    check(30, fc.nat(), fc.integer({ min: 1, max: 30 }), calls(), seats, (seed, startLevel, script, order) => {
      const options = { seed, startLevel, handling: [{ das: 30, arr: 0 }, { softDrop: Infinity }] };
      const [whole, frames] = [(ms) => [ms], (ms) => times((ms * 240) / 1000, 1000 / 240)].map((slice) =>
        playScript(botMatch(seed, 12, undefined, createMatch(options)), script, order, slice),
      );
      expect([frames.getReplay(), snapshotsOf(frames)]).to.eql([whole.getReplay(), snapshotsOf(whole)]);
      expect(verifyMatch(whole.getReplay(), { seed, startLevel }).snapshots).to.eql(snapshotsOf(whole));
      expect(whole.games.map((game) => restoreGame(game.getReplay()).snapshot())).to.eql(snapshotsOf(whole));
    });
  });

  it('accounts for every row: those sent are cancelled, waiting or risen', () => {
    let total = 0;
    check(5, fc.nat(), (seed) => {
      const match = createMatch({ seed });
      const clears = match.games.map((game) => listen(game, 'line-clear'));
      const books = [0, 1].map(() => ({ sent: 0, cancelled: 0, waiting: 0 }));
      botMatch(
        seed,
        200,
        () => {
          const snapshots = snapshotsOf(match);
          if (snapshots[0].status === 'over') return;
          books.forEach((own, seat) => {
            for (const { attack } of clears[seat].splice(0)) {
              const cancelled = Math.min(attack, own.waiting);
              own.cancelled += cancelled;
              own.sent += attack - cancelled;
              total += attack;
            }
          });
          snapshots.forEach(({ board, pieces, lines, incoming }, seat) => {
            const risen = (board.join('').replaceAll('.', '').length + 10 * lines - 4 * pieces) / 9;
            expect(books[1 - seat].sent).to.equal(books[seat].cancelled + incoming + risen);
            books[seat].waiting = incoming;
          });
        },
        match,
      );
    });
    expect(total).to.be.above(100);
  });

  it('deals both seats the same pieces, at a level that never rises', () => {
    const match = createMatch({ seed: 1, startLevel: 3 });
    expect(match.games[0].snapshot()).to.eql(match.games[1].snapshot());
    const [{ lines, level }] = snapshotsOf(botMatch(1, 90, undefined, match));
    expect([lines >= 10, level]).to.eql([true, 3]);
  });

  for (const [winner, how, end] of [
    [1, 'seat 0 tops out', ({ games }) => play(games[0], 'hard*30')],
    [0, 'seat 1 gives up', ({ games }) => games[1].stop()],
    [null, 'both top out at once', (match) => match.advance(1e7)],
  ]) {
    it(`is won by ${winner} when ${how}, and then takes nothing more`, () => {
      const match = createMatch({ seed: 1 });
      const ends = endsOf(match);
      end(match);
      const before = snapshotsOf(match);
      for (const game of match.games) play(game, 'hard').stop();
      match.advance(1000);
      expect([ends, snapshotsOf(match)]).to.eql([
        [{ winner, time: before[0].time, replay: match.getReplay() }],
        before,
      ]);
      expect(verifyMatch(ends[0].replay)).to.deep.include({ isOver: true, winner, snapshots: before });
    });
  }

  it('records what a listener presses, in either seat', () => {
    const match = createMatch({ seed: 1, startLevel: 20 });
    match.games[0].on('piece-lock', () => play(match.games[1], 'left*2 cw'));
    match.games[1].on('piece-lock', () => play(match.games[0], 'right'));
    match.advance(60_000);
    expect(verifyMatch(match.getReplay()).snapshots).to.eql(snapshotsOf(match));
  });

  it('keeps time and garbage to itself, and names a bad option', () => {
    const [game] = createMatch().games;
    expect(() => game.advance(1)).to.throw('match');
    expect(() => game.addGarbage(1)).to.throw('match');
    expect(() => createMatch({ rules: 'bomb' })).to.throw('rules');
    expect(() => createMatch({ handling: [{}] })).to.throw('handling');
  });
});

describe('verifyMatch', () => {
  const replay = botMatch('fuzz', 30).getReplay();

  // Players have these. Add a fixture for a new version, and never change this one.
  it('holds a match to what is expected, and tells it from a game', () => {
    expect(verifyMatch(replay, {})).to.include({ ok: true, isOver: false, winner: null, assisted: true });
    expect(verifyMatch(replay, { seed: 'other' }).error).to.include('seed');
    expect(verifyMatch(replay, { startLevel: 2 }).error).to.include('startLevel');
    expect(verifyMatch(createMatch().games[0].getReplay()).error).to.include('TGM2');
    expect(verifyReplay(replay).ok).to.be.false;
  });

  it('says why the round ended', () => {
    const reasonAfter = (end) => {
      const match = createMatch({ seed: 1 });
      end(match);
      return verifyMatch(match.getReplay()).reason;
    };
    expect(reasonAfter(() => {})).to.be.null;
    expect(reasonAfter(({ games }) => games[1].stop())).to.equal('resigned');
    expect(reasonAfter(({ games }) => play(games[0], 'hard*30'))).to.equal('top-out');
    expect(reasonAfter((match) => match.advance(1e7))).to.equal('top-out');
    // Playing out 24 hours would take too long, so the time limit is shortened.
    const match = createMatch({ seed: 1 });
    for (const { state } of match.games) state.setup.timeLimit = 100;
    match.advance(100);
    expect(reasonOf(match)).to.equal('time');
  });

  it('holds each seat to the pace', () => {
    for (const seat of [0, 1]) {
      const match = createMatch({ seed: 1 });
      play(match.games[seat], 'hard*6');
      const text = match.getReplay();
      expect(verifyMatch(text, {}).error).to.match(new RegExp(`^Bad replay: seat ${seat}'s pieces 1 to 6.*pace of 20`));
      expect([verifyMatch(text).ok, verifyMatch(text, {}, { maxPace: Infinity }).ok]).to.eql([true, true]);
    }
    expect(verifyMatch(replay, undefined, { maxPace: 0.1 }).error).to.include('pieces 1 to 20');
  });

  it('holds each seat to a fixed handling', () => {
    const handling = [null, { arr: 0 }];
    const text = createMatch({ handling }).getReplay();
    expect(verifyMatch(text, { handling }, { fixedHandling: true }).ok).to.be.true;
    expect(verifyMatch(text, {}, { fixedHandling: true }).error).to.include('Unexpected handling[1].arr');
    expect(verifyMatch(text, {}).ok).to.be.true;
  });

  it('names a bad limit and an empty seed', () => {
    expect(verifyMatch(replay, {}, { maxPace: 0 }).error).to.match(/^Bad limits/);
    for (const seed of [undefined, null, '']) expect(verifyMatch(replay, { seed }).error).to.match(/^Bad expected/);
  });

  it('refuses an input that comes after the loss, even at the same moment', () => {
    const match = createMatch({ seed: 1 });
    play(match.games[0], 'hard*30');
    const leftAtOnce = 0;
    const longer = pack([...unpack(match.getReplay()), leftAtOnce], 'TGM');
    expect(verifyMatch(longer).error).to.include('inputs after the match ended');
  });

  it('never throws, whatever is done to a text with a right checksum', () => {
    const [, body] = /^TGM1-\d+-(.*).{8}$/.exec(replay);
    const edits = fc.array(fc.tuple(fc.nat(body.length - 1), fc.constantFrom(...'AP_gw8D0', '', 'Dw', '____')), {
      maxLength: 4,
    });
    const outcomes = new Set();
    check(400, edits, (changes) => {
      const changed = changes.reduce((text, [at, mark]) => text.slice(0, at) + mark + text.slice(at + 1), body);
      const { ok, error } = verifyMatch(seal(changed, 1, 'TGM'));
      outcomes.add(ok);
      expect(ok || /^Bad replay: /.test(error), error).to.be.true;
    });
    expect(outcomes.size).to.equal(2);
    for (const text of [undefined, null, 5, {}, '']) expect(verifyMatch(text).ok).to.be.false;
  });
});
