import { describe, it } from 'node:test';
import { expect } from 'chai';
import { restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { EVENTS, eventsOf, I_INTO_WELL, listen, play, sorted, start, times, well } from '../../support/headless.mjs';

const namesOf = (events) => events.map(({ name }) => name);

describe('events', () => {
  it('describe a lock and a split clear', () => {
    const game = start({ board: ['.XXXXXXXXX', '.XXXXXXXX.', '.XXXXXXXXX'], queue: 'I' });
    const events = listen(game);
    play(game, I_INTO_WELL);
    const [lock, clear] = events;
    expect(sorted(lock.cells).join(' ')).to.equal('0,0 0,1 0,2 0,3');
    expect(lock).to.include({ type: 'I', count: 2, spin: 'none' });
    const bonuses = { spin: 'none', combo: 0, backToBack: false, perfect: false, attack: 1 };
    const totals = { score: 300, lines: 2, level: 1 };
    expect(clear).to.eql({ name: 'line-clear', count: 2, rows: [0, 2], points: 300, ...bonuses, ...totals });
  });

  it('come in order at a lock, and the rows of a finished game leave at once', () => {
    const game = start({ rules: 'stages', board: well(4), queue: 'I', goal: 'lines:4' });
    const events = listen(game);
    play(game, I_INTO_WELL);
    expect(namesOf(events)).to.eql(EVENTS);
    expect(game.snapshot()).to.deep.include({ status: 'over', board: ['.........X'], piece: null });
  });

  it('give the result, with a replay that proves it', () => {
    const game = play(start({ seed: 7, rules: 'guideline', queue: 'I', startLevel: 3 }), 'hard 250');
    const events = listen(game);
    game.stop();
    const { replay, ...result } = events[0];
    const totals = { score: 38, lines: 0, level: 3, time: 250, pieces: 1 };
    const setup = { seed: '7', rules: 'guideline', mode: 'marathon', assisted: false };
    expect(result).to.eql({ name: 'game-over', reason: 'stopped', ...totals, ...setup });
    expect(verifyReplay(replay)).to.deep.include({ reason: 'stopped', snapshot: game.snapshot() });
  });

  it('end with one game-over, after which nothing changes', () => {
    const game = start();
    const overs = listen(game, 'game-over');
    const { time } = play(game, '1000000').snapshot();
    const replay = game.getReplay();
    play(game, 'hard +left 1000').stop();
    expect([overs.length, game.snapshot().time, game.getReplay()]).to.eql([1, time, replay]);
  });

  it('announce a game that was over from the start at the first call', () => {
    const game = start({ board: times(20, '....X.....') });
    expect(game.snapshot().status).to.equal('over');
    expect(eventsOf(game, 'game-over', '0 0').map(({ reason }) => reason)).to.eql(['block-out']);
  });

  it('do not repeat the past of a restored game', () => {
    const over = restoreGame(play(start(), '1000000').getReplay());
    expect(eventsOf(over, 'game-over', '10 hard')).to.be.empty;
  });
});

describe('a listener', () => {
  it('sees the moment of its event, inside a long advance', () => {
    const game = play(start({ queue: 'OT' }), 'sonic');
    const seen = [];
    game.on('piece-lock', () => seen.push(game.snapshot()));
    game.advance(5000);
    expect([seen[0].time, seen[0].pieces, seen[0].piece.type]).to.eql([500, 1, 'T']);
  });

  it('hears nothing once it has unsubscribed, even in the middle of a delivery', () => {
    const game = start();
    const heard = [];
    game.on('piece-lock', () => heard.push('first') && unsubscribe());
    const unsubscribe = game.on('piece-lock', () => heard.push('second'));
    play(game, 'hard');
    expect(heard).to.eql(['first']);
  });

  it('that throws is logged, and harms neither the game nor the others', () => {
    const game = start();
    const error = new Error('from a listener');
    game.on('piece-lock', () => {
      throw error;
    });
    const events = listen(game);
    const logged = [];
    const original = console.error;
    console.error = (thrown) => logged.push(thrown);
    try {
      play(game, 'hard hard');
    } finally {
      console.error = original;
    }
    expect([logged, events.length]).to.eql([[error, error], 2]);
  });

  it('may act at once, and the events that it causes wait their turn', () => {
    const game = start({ board: 'XXX....XXX', queue: 'I' });
    let status;
    game.on('piece-lock', () => {
      game.stop();
      status = game.snapshot().status;
    });
    const events = listen(game);
    play(game, 'hard');
    expect([status, ...namesOf(events)]).to.eql(['over', 'piece-lock', 'line-clear', 'game-over']);
  });

  it('may play and advance, and the replay holds what it did', () => {
    const game = start();
    game.on('piece-lock', () => play(game, 'left*2 cw 30.5'));
    play(game, '60000');
    expect(restoreGame(game.getReplay()).snapshot()).to.eql(game.snapshot());
  });

  it('may undo the piece that lost a puzzle', () => {
    const game = start({ goal: 'lines:1', queue: 'T' });
    game.on('game-over', () => game.undo());
    expect(eventsOf(game, 'game-over', 'hard hard')).to.have.length(2);
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 0 });
  });

  it('cannot change the game through what it is given', () => {
    const game = start({ board: 'XXX....XXX', queue: 'I' });
    game.on('line-clear', ({ rows }) => rows.pop());
    play(game, 'hard').snapshot().board.pop();
    expect(game.snapshot().board).to.have.length(1);
    expect(play(game, '280').snapshot().board).to.be.empty;
  });
});
