import { expect } from '@open-wc/testing';
import { createGame, restoreGame, verifyReplay } from 'tetris-game-element/engine';
import { easyLines, FUMEN, listen, mountPlaying, namesOf, place, play } from '../../support/elements.js';
import { screenOf, settle } from '../../support/elements.js';
import { leftOf, play as playHeadless } from '../../support/headless.mjs';

const STATUSES = ['loading', 'ready', 'playing', 'paused', 'over'];
const SAVED = playHeadless(createGame({ seed: 'saved', rules: 'guideline' }), 'left hard 1234 +right');

/** A zen game, which has a piece to take back once it has begun. */
function gameThatIs(status) {
  const game = place(`mode="zen" seed="test" board="${status === 'loading' ? FUMEN : ''}"`);
  if (status === 'loading' || status === 'ready') return game;
  game.start();
  game.tap('hard-drop');
  if (status === 'paused') game.pause();
  if (status === 'over') game.stop();
  return game;
}

const STARTS = ['playing', 'game-start'];
const STOPS = ['over', 'game-over'];

/** For each call, where it acts: the status and the events that it leads to. */
const CALLS = [
  ['start', undefined, { ready: STARTS, over: STARTS }],
  ['restart', undefined, { ready: STARTS, playing: STARTS, paused: STARTS, over: STARTS }],
  ['pause', undefined, { playing: ['paused', 'game-pause'] }],
  ['resume', undefined, { paused: ['playing', 'game-resume'] }],
  ['stop', undefined, { playing: STOPS, paused: STOPS }],
  ['tap', 'hard-drop', { playing: ['playing', 'piece-lock'] }],
  ['press', 'left', { playing: ['playing'] }],
  ['undo', undefined, { playing: ['playing'], paused: ['paused'], over: ['playing'] }],
  ['seek', 100, {}],
  ['restore', SAVED.getReplay(), Object.fromEntries(STATUSES.map((status) => [status, ['paused']]))],
];

describe('in each status', () => {
  for (const [method, argument, outcomes] of CALLS) {
    it(`${method}() acts when ${Object.keys(outcomes).join(', ') || 'there is a replay'}, and only then`, () => {
      for (const status of STATUSES) {
        const game = gameThatIs(status);
        const [before, events] = [game.snapshot(), listen(game)];
        game[method](argument);
        expect([game.status, ...namesOf(events)], status).to.eql(outcomes[status] ?? [status]);
        if (outcomes[status]) expect(game.snapshot(), status).not.to.eql(before);
        else expect(game.snapshot(), status).to.eql(before);
      }
    });
  }

  for (const status of STATUSES) {
    it(`${status} shows in snapshot(), :state() and getReplay(), and focus() works`, () => {
      const game = gameThatIs(status);
      game.focus();
      expect(document.activeElement === game).to.be.true;
      expect(game.snapshot().status).to.equal(status);
      // The oldest supported browsers have no custom states.
      if (CSS.supports('selector(:state(ready))')) {
        expect(STATUSES.filter((state) => game.matches(`:state(${state})`))).to.eql([status]);
      }
      expect(game.getReplay() === null).to.equal(status === 'loading' || status === 'ready');
    });
  }
});

describe('the methods', () => {
  it('play the same game as the engine', () => {
    const script = 'cw +left 300 -left hard 900 hold +soft 200 -soft right*2 sonic 700';
    const game = place('seed="same" rules="guideline" start-level="5"');
    game.start();
    play(game, script);
    const headless = playHeadless(createGame({ seed: 'same', rules: 'guideline', startLevel: 5 }), script);
    expect(game.snapshot()).to.eql(headless.snapshot());
    expect(verifyReplay(game.getReplay()).snapshot).to.eql(headless.snapshot());
  });

  it('work before the element is on a page', () => {
    const game = Object.assign(document.createElement('tetris-game'), { clock: place().clock, mode: 'ultra' });
    game.focus();
    game.start();
    play(game, '120000');
    expect(game.status).to.equal('over');
  });

  it('let no time pass in a pause, and leave nothing held after it', () => {
    const game = place('queue="T"');
    game.start();
    play(game, '+left 100');
    game.pause();
    play(game, '5000');
    game.resume();
    play(game, '400');
    expect([game.snapshot().time, leftOf(game)]).to.eql([500, 2]);
  });

  it('name a bad action, and the game goes on', () => {
    const game = gameThatIs('playing');
    expect(() => game.tap('jump')).to.throw('jump');
    game.tap('hard-drop');
    expect(game.snapshot().pieces).to.equal(2);
  });

  it('undo nothing in a marathon', () => {
    const game = place(easyLines(1));
    game.start();
    game.tap('hard-drop');
    game.undo();
    expect(game.lines).to.equal(1);
  });
});

describe('restore()', () => {
  it('gives that very game, paused, to play on with nothing held', () => {
    const game = gameThatIs('playing');
    game.restore(SAVED.getReplay());
    expect(game.snapshot()).to.eql({ ...SAVED.snapshot(), status: 'paused' });
    const locks = listen(game, 'piece-lock');
    game.resume();
    play(game, '500 hard');
    expect(game.snapshot()).to.eql(playHeadless(restoreGame(SAVED.getReplay()), '-right 500 hard').snapshot());
    expect(locks).to.have.length(1);
  });

  it('shows the result of a finished game, with no event', () => {
    const game = place();
    const events = listen(game);
    game.restore(gameThatIs('over').getReplay());
    expect([game.status, events]).to.eql(['over', []]);
  });

  it("is followed by the page's own game", () => {
    const game = place('rules="plain"');
    const starts = listen(game, 'game-start');
    game.restore(SAVED.getReplay());
    game.restart();
    expect(starts[0].rules).to.equal('plain');
  });

  it('reports bad text, and keeps the current game', async () => {
    const game = await mountPlaying();
    const [before, events] = [game.snapshot(), listen(game)];
    for (const text of [null, '', 42, SAVED.getReplay().slice(0, -3)]) game.restore(text);
    await settle();
    expect(game.snapshot()).to.eql(before);
    expect(namesOf(events)).to.eql(Array(4).fill('game-error'));
    expect(screenOf(game)).to.include(events[3].message).and.include('replay');
  });
});
