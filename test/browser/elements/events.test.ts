import { expect, fixtureSync } from '@open-wc/testing';
import { verifyReplay } from 'tetris-game-element/engine';
import { easyLines, listen, namesOf, place, play, replace } from '../../support/elements.js';
import { sorted } from '../../support/headless.mjs';

/** One hard drop from the lock that clears a line, raises the level and ends the game. */
function beforeLastLock() {
  const game = place(`${easyLines(10)} goal="lines:10" rules="standard"`);
  game.start();
  for (let count = 0; count < 9; count++) play(game, 'hard 300');
  return game;
}

describe('events', () => {
  it('tell of a start, a pause and a resumption', () => {
    const game = place('rules="bomb" mode="ultra" start-level="3"', { seed: 42 });
    const events = listen(game);
    game.start();
    game.pause();
    game.resume();
    game.remove();
    expect(events).to.eql([
      { name: 'game-start', seed: '42', rules: 'bomb', mode: 'ultra', level: 3 },
      { name: 'game-pause', reason: 'player' },
      { name: 'game-resume' },
      { name: 'game-pause', reason: 'detached' },
    ]);
  });

  it('come in order at a lock, each with its detail', () => {
    const game = beforeLastLock();
    const events = listen(game);
    game.tap('hard-drop');
    const [{ cells, ...lock }, clear, levelUp, { replay, ...over }] = events;
    const totals = { score: 1000, lines: 10, level: 2 };
    const bonuses = { spin: 'none', combo: 9, backToBack: false, perfect: true, attack: 10 };
    const setup = { seed: 'test', rules: 'standard', mode: 'puzzle', assisted: false };
    expect(lock).to.eql({ name: 'piece-lock', type: 'I', count: 1, spin: 'none' });
    expect(sorted(cells)).to.eql([3, 4, 5, 6].map((x) => [x, 0]));
    expect(clear).to.eql({ name: 'line-clear', count: 1, rows: [0], points: 100, ...bonuses, ...totals });
    expect(levelUp).to.eql({ name: 'level-up', level: 2 });
    expect(over).to.eql({ name: 'game-over', reason: 'goal', time: 2700, pieces: 10, ...totals, ...setup });
    expect(verifyReplay(replay).snapshot).to.eql(game.snapshot());
  });

  it('bubble out of shadow roots', () => {
    const host = fixtureSync('<div></div>');
    const game = place();
    host.attachShadow({ mode: 'closed' }).append(game);
    const events = listen(host.parentElement);
    game.start();
    game.stop();
    expect(namesOf(events)).to.eql(['game-start', 'game-over']);
  });

  it('tell of a board that leaves no room for the first piece', () => {
    const game = place(`board="${Array(22).fill('.XXXXXXXXX').join('/')}"`);
    const events = listen(game);
    game.start();
    expect(namesOf(events)).to.eql(['game-start', 'game-over']);
    expect([events[1].reason, game.status]).to.eql(['block-out', 'over']);
  });
});

describe('a listener', () => {
  it('sees the game as it is after the whole lock', () => {
    const game = beforeLastLock();
    let seen;
    game.addEventListener('piece-lock', () => (seen = [game.score, game.lines, game.level, game.status]));
    game.tap('hard-drop');
    expect(seen).to.eql([1000, 10, 2, 'over']);
  });

  it('sees the moment of its event, however far the clock is advanced', () => {
    const game = place('mode="marathon" seed="test"');
    game.start();
    game.tap('sonic-drop');
    game.addEventListener('piece-lock', () => game.pause());
    play(game, '60000');
    expect(game.snapshot()).to.include({ status: 'paused', time: 500, pieces: 1 });
  });

  for (const [method, status, caused] of [
    ['pause', 'paused', ['game-pause']],
    ['stop', 'over', ['game-over']],
    ['restart', 'playing', ['game-start']],
    ['undo', 'playing', []],
  ]) {
    it(`can call ${method}(), which acts at once while its events wait their turn`, () => {
      const game = place(`${easyLines(2)} mode="zen"`);
      game.start();
      let seen;
      game.addEventListener('piece-lock', () => (game[method](), (seen = [game.status, game.lines])));
      const events = listen(game);
      game.tap('hard-drop');
      expect(seen).to.eql([status, status === 'playing' ? 0 : 1]);
      expect(namesOf(events)).to.eql(['piece-lock', 'line-clear', ...caused]);
    });
  }

  it('can start again when the game is over, and resume when it is paused', () => {
    const game = place();
    game.addEventListener('game-over', () => game.start());
    game.addEventListener('game-pause', () => game.resume());
    const events = listen(game);
    game.start();
    game.pause();
    game.stop();
    play(game, '100');
    expect(namesOf(events)).to.eql(['game-start', 'game-pause', 'game-resume', 'game-over', 'game-start']);
    expect(game.snapshot()).to.include({ status: 'playing', time: 100 });
  });

  it('can play a whole game, a piece at each lock', () => {
    const game = place('rules="guideline" seed="test"');
    for (const name of ['game-start', 'piece-lock']) game.addEventListener(name, () => game.tap('hard-drop'));
    const events = listen(game);
    game.start();
    expect(namesOf(events)).to.eql(['game-start', ...Array(game.snapshot().pieces).fill('piece-lock'), 'game-over']);
  });

  it('can change a detail without changing the game', () => {
    const [game, twin] = [place(easyLines(2)), place(easyLines(2))];
    game.addEventListener('line-clear', ({ detail }) => detail.rows.fill(1).push(0));
    game.addEventListener('piece-lock', ({ detail }) => detail.cells.forEach((cell) => cell.fill(9)));
    for (const each of [game, twin]) {
      each.start();
      play(each, 'hard 300');
    }
    expect(game.snapshot()).to.eql(twin.snapshot());
  });

  it('harms neither the game nor other listeners when it throws', () => {
    const errors = [];
    const { onerror } = window;
    // The test runner would take the errors for its own.
    replace(console, 'error', { value() {} });
    window.onerror = (message) => errors.push(message) > 0;
    const game = beforeLastLock();
    game.addEventListener('piece-lock', () => JSON.parse('{'));
    const events = listen(game);
    game.tap('hard-drop');
    window.onerror = onerror;
    expect(errors).to.have.length(1);
    expect(namesOf(events)).to.eql(['piece-lock', 'line-clear', 'level-up', 'game-over']);
  });
});
