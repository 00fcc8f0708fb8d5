import { expect } from '@open-wc/testing';
import { createGame, verifyReplay } from '../../../src/entries/engine.js';
import { choose, eventually, find, listen, mount, replace, termsOf, textOf } from '../../support/elements.js';
import { writeReplay } from '../../support/headless-replays.mjs';

const PIECES = 2000;
const HARD_DROP = 4;

/** Each piece takes two seconds and is a finesse fault, so the game lasts over an hour. */
function playZen(pieces) {
  const game = createGame({ mode: 'zen', seed: 1 });
  for (let piece = 0; piece < pieces; piece++) {
    game.advance(2000);
    for (const action of ['left', 'right', 'hard-drop']) game.tap(action);
  }
  game.stop();
  return game.getReplay();
}

const [SHORT, LONG] = [playZen(3), playZen(PIECES)];
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

describe('a long replay', () => {
  let game;

  beforeEach(async () => {
    game = await mount('', { replay: SHORT });
    // Slices are measured by this clock. It runs by calls, so a slice holds the same work on every machine.
    let now = performance.now();
    replace(performance, 'now', { value: () => (now += 0.01) });
  });

  it('lets timers run while it opens, and can then be searched', async () => {
    game.replay = LONG;
    expect(game.status).to.equal('loading');
    await nextTask();
    expect(game.status).to.equal('loading');
    await game.loaded;
    game.seek(1500 * 2000);
    expect(game.snapshot().pieces).to.equal(1500);
    game.seek(PIECES * 2000);
    expect(game.snapshot()).to.eql(verifyReplay(LONG).snapshot);
  });

  it('obeys a start that came while it was opening', async () => {
    game.replay = LONG;
    game.start();
    await game.loaded;
    expect(game.status).to.equal('playing');
  });

  it('makes way at once for a short replay that is set meanwhile', async () => {
    game.replay = LONG;
    expect(game.status).to.equal('loading');
    game.replay = playZen(5);
    expect(game.status).to.equal('ready');
    await nextTask();
    game.seek(PIECES * 2000);
    expect(game.snapshot().pieces).to.equal(5);
  });

  it('reports a fault near its end', async () => {
    const errors = listen(game, 'game-error');
    const inputs = Array(8000).fill([1, HARD_DROP]);
    game.replay = writeReplay({ options: { mode: 'zen', seed: '1' }, time: 7999 }, inputs);
    await game.loaded;
    expect(errors.map(({ message }) => message)).to.eql(['Bad replay: it has inputs after its last moment.']);
  });

  it('lets timers run while it is analysed', async () => {
    game.replay = LONG;
    await game.loaded;
    const countOf = () => textOf(find(find(game, 'tetris-playback'), 'p'));
    await nextTask();
    expect(countOf()).to.equal('Finesse faults: …');
    await choose(game, 'Analysis');
    await eventually(() => expect(termsOf(find(game, 'tetris-analysis'))).to.include({ 'Finesse faults': '2,000' }));
  });

  it('is shown by "Watch replay" once it is open', async () => {
    const own = await mount('mode="zen"');
    own.restore(LONG);
    await choose(own, 'Watch replay');
    await eventually(() => expect(own.status).to.equal('playing'));
    expect(own.snapshot().pieces).to.equal(0);
  });
});
