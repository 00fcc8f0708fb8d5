import { expect } from '@open-wc/testing';
import { choose, mount, place, play, settle } from '../../support/elements.js';
import { play as playHeadless, start } from '../../support/headless.mjs';
import { bestOf, clearLines, GAME, stored } from './visits.js';

async function pausedAt(lines, properties) {
  const game = await mount(GAME, properties);
  clearLines(game, lines);
  game.pause();
  return game;
}

function playOn(game) {
  game.resume();
  play(game, 'hard 300');
  game.pause();
}

const linesSaved = async (properties) => (await mount(GAME, properties)).lines;

describe('a copy of a game that was played on elsewhere', () => {
  for (const [what, leave] of Object.entries({
    'the page is left': () => dispatchEvent(new Event('pagehide')),
    'it is removed': (game) => game.remove(),
    'it runs with no press': (game) => (game.resume(), play(game, '500'), game.pause()),
    'it is stopped': (game) => game.stop(),
    'it is restarted': (game) => game.restart(),
  })) {
    it(`leaves the save alone when ${what}`, async () => {
      const first = await pausedAt(1);
      const second = await mount(GAME);
      playOn(second);
      second.remove();
      leave(first);
      expect(await linesSaved()).to.equal(2);
    });
  }

  it('does not bring back a game that was finished', async () => {
    const first = await pausedAt(1);
    (await mount(GAME)).stop();
    first.remove();
    dispatchEvent(new Event('pagehide'));
    expect((await mount(GAME)).status).to.equal('ready');
  });

  it('catches up when the player comes back to it', async () => {
    const first = await pausedAt(1);
    const second = await mount(GAME);
    playOn(second);
    first.focus();
    expect(first.snapshot()).to.eql(second.snapshot());
    expect(bestOf(await mount(GAME))).to.equal('–');
  });

  it('stays itself when the save is another game', async () => {
    const first = await pausedAt(1, { seed: null });
    await pausedAt(2, { seed: null });
    first.focus();
    expect(first.lines).to.equal(1);
  });
});

describe('where a game is saved', () => {
  it('is the key that it was played under, whatever the page sets later', async () => {
    await pausedAt(3, { storageKey: 'other' });
    const game = await pausedAt(1);
    Object.assign(game, { storageKey: 'other', startLevel: 2 });
    playOn(game);
    expect([await linesSaved(), await linesSaved({ storageKey: 'other' })]).to.eql([2, 3]);
    game.stop();
    game.startLevel = 1;
    game.start();
    expect(game).to.include({ status: 'paused', lines: 3 });
  });

  it('is nowhere once the page has taken the key away', async () => {
    const game = await pausedAt(1);
    const before = stored();
    game.storageKey = null;
    playOn(game);
    game.stop();
    expect(stored()).to.eql(before);
  });

  it('is a key that comes in mid-game, unless another game is saved there', async () => {
    const games = [await pausedAt(1, { storageKey: null }), await pausedAt(2, { storageKey: null })];
    for (const game of games) {
      game.storageKey = 'test';
      playOn(game);
    }
    expect(await linesSaved()).to.equal(2);
  });

  it("is under a restored game's own options, and the page's save stays", async () => {
    const game = await pausedAt(1);
    game.restore(playHeadless(start({ rules: 'guideline' }), 'hard').getReplay());
    playOn(game);
    await settle();
    expect(await linesSaved()).to.equal(1);
    expect((await mount('storage-key="test" rules="guideline" seed="test"')).snapshot().pieces).to.equal(2);
    game.stop();
    game.start();
    expect(game).to.include({ status: 'paused', lines: 1 });
  });

  it('is cleared by the end of a restored copy of itself', async () => {
    const game = await pausedAt(1);
    game.restore(game.getReplay());
    game.stop();
    expect((await mount(GAME)).status).to.equal('ready');
  });

  it('is nowhere for games that a page only shows in turn', async () => {
    const replay = (await pausedAt(2, { storageKey: null })).getReplay();
    const game = await mount(GAME);
    for (let count = 0; count < 2; count++) game.restore(replay);
    game.remove();
    expect(stored()).to.eql({});
  });

  it("is not over another page's save, for a restored game", async () => {
    await pausedAt(2, { startLevel: 5 });
    const game = await mount(GAME);
    game.restore((await pausedAt(0, { startLevel: 5, storageKey: null })).getReplay());
    playOn(game);
    game.stop();
    expect(await linesSaved({ startLevel: 5 })).to.equal(2);
  });
});

describe('a saved game that has not been taken up', () => {
  it("is offered at the player's Start, on a ready screen that is older than it", async () => {
    const older = await mount(GAME);
    await pausedAt(2);
    await choose(older, 'Start');
    expect(older).to.include({ status: 'paused', lines: 2 });
  });

  it('is offered at the start after an early reset()', async () => {
    await pausedAt(2);
    const game = place(`${GAME} autostart`);
    game.reset();
    await settle();
    expect(game.status).to.equal('ready');
    game.start();
    expect(game).to.include({ status: 'paused', lines: 2 });
  });

  for (const [name, value] of Object.entries({ seed: 'today', replay: start().getReplay() })) {
    it(`makes way for a ${name} that a script sets late, and stays saved`, async () => {
      await pausedAt(2);
      const [game, played] = [await mount(GAME), await mount(GAME)];
      playOn(played);
      game[name] = played[name] = value;
      await game.loaded;
      expect([game.status, played.status, await linesSaved()]).to.eql(['ready', 'paused', 3]);
    });
  }
});
