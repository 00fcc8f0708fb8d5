import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createBot, createGame, restoreGame } from 'tetris-game-element/engine';
import {
  choose,
  control,
  find,
  listen,
  mount,
  mountPlaying,
  play,
  screenOf,
  settle,
  textOf,
} from '../../support/elements.js';
import { check } from '../../support/headless-arbitraries.mjs';

/** A game by the bot, long enough to have many bookmarks, with its snapshot after each piece. */
function record(options, pieces, pause = 0) {
  const game = createGame({ seed: 'test', ...options });
  const bot = createBot(game);
  const snapshots = [game.snapshot()];
  for (let piece = 0; piece < pieces; piece++) {
    game.advance(pause);
    if (piece % 40 === 7) game.addGarbage(1);
    bot.playPiece();
    snapshots.push(game.snapshot());
  }
  return { game, snapshots, replay: game.getReplay() };
}

const seenIn = (game) => ({ ...game.snapshot(), status: 'playing' });

describe('a replay to study', () => {
  for (const rules of ['guideline', 'bomb', 'classic']) {
    it(`shows the same game under ${rules}, in whatever order its moments are sought`, async () => {
      const { snapshots, replay } = record({ rules, mode: 'ultra', timeLimit: '1h' }, 200, 30);
      const game = await mount(`replay="${replay}"`);
      check(20, fc.array(fc.nat(snapshots.length - 2), { minLength: 5 }), (pieces) => {
        for (const piece of pieces) {
          game.seek(snapshots[piece].time + 29);
          const restored = restoreGame(game.getReplay()).snapshot();
          expect(seenIn(game))
            .to.eql(restored)
            .and.deep.include({ pieces: piece, board: snapshots[piece].board, next: snapshots[piece].next });
        }
      });
    });
  }

  it('shows its length, and steps by piece even where no time passes between them', async () => {
    const { snapshots, replay } = record({ rules: 'guideline' }, 3);
    const game = await mount(`replay="${replay}"`);
    const [back, forwards] = [await control(game, 'Previous piece'), await control(game, 'Next piece')];
    for (const [button, piece] of [
      [forwards, 1],
      [forwards, 2],
      [back, 1],
      [back, 0],
      [back, 0],
      [forwards, 1],
    ]) {
      button.click();
      expect(game.snapshot()).to.eql({ ...snapshots[piece], status: 'paused' });
    }
    const longer = await mount(`replay="${record({}, 70, 1000).replay}"`);
    expect(textOf(find(longer, 'tetris-playback'))).to.match(/\b0:00 \/ 1:1\d/);
  });

  it('steps to a piece that locked by itself, and pauses there', async () => {
    const recorded = createGame({ startLevel: 30 });
    recorded.advance(3000);
    const game = await mount(`replay="${recorded.getReplay()}"`);
    game.start();
    for (let step = 0; step < 2; step++) await choose(game, 'Next piece');
    expect(game.snapshot()).to.include({ pieces: 2, status: 'paused' });
    game.seek(game.snapshot().time - 1);
    expect(game.snapshot().pieces).to.equal(1);
  });

  it('ends on its result, and has nothing to play on from there', async () => {
    const { replay } = record({ mode: 'sprint', goal: 'lines:4' }, 30, 500);
    const game = await mount(`replay="${replay}"`);
    game.seek(Infinity);
    await settle();
    expect(screenOf(game)).to.match(/^You win! Time 0:\d\d\.\d\d Score \S+ Lines 4/);
    expect((await control(game, 'Play from here')).disabled).to.be.true;
  });

  it("does not replace the player's saved game when it is played on", async () => {
    localStorage.clear();
    const own = await mountPlaying('storage-key="test"');
    play(own, 'hard');
    own.pause();
    const game = await mount(`storage-key="test" replay="${record({}, 5, 100).replay}"`);
    game.seek(250);
    await choose(game, 'Play from here');
    play(game, 'hard');
    game.pause();
    expect((await mount('storage-key="test"')).snapshot()).to.eql(own.snapshot());
  });

  it("is played on from any moment as the player's own, assisted game", async () => {
    const recorded = createGame({ mode: 'zen', seed: 'test' });
    for (let piece = 0; piece < 4; piece++) {
      recorded.advance(1000);
      recorded.tap('hard-drop');
    }
    const game = await mount(`replay="${recorded.getReplay()}"`);
    const ends = listen(game, 'game-over');
    game.seek(2500);
    await choose(game, 'Play from here');
    game.undo();
    play(game, 'left hard hard hard hard');
    game.stop();
    expect(ends[0]).to.include({ pieces: 5, assisted: true });
    expect(game.matches(':focus-within')).to.be.true;
  });
});

describe('undo in a long game', () => {
  it('goes back through every piece, and its replay plays on from there', () => {
    const { game, snapshots } = record({ mode: 'zen' }, 300, 10);
    for (let piece = 299; piece >= 0; piece--) {
      game.undo();
      expect(game.snapshot()).to.eql(snapshots[piece]);
      if (piece % 50) continue;
      game.tap('hard-drop');
      expect(restoreGame(game.getReplay()).snapshot()).to.eql(game.snapshot());
      game.undo();
    }
  });
});
