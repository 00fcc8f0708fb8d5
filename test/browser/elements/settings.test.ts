import { expect } from '@open-wc/testing';
import { choose, control, find, holding, legendOf, mountPlaying, pick, pictureOf } from '../../support/elements.js';
import { play, settle, textOf, type } from '../../support/elements.js';
import { leftOf } from '../../support/headless.mjs';

async function changeSettings(game, change) {
  game.pause();
  await choose(game, 'Settings');
  await control(game, 'Done');
  await change();
  await choose(game, 'Done');
  game.resume();
  await settle();
}

async function rebind(game, name, key) {
  await choose(game, name);
  await type(key);
}

describe('the settings', () => {
  it("rebind a key at once, over the page's choice", async () => {
    const game = await mountPlaying('queue="T"', { keys: { left: ['KeyH'] } });
    await changeSettings(game, () => rebind(game, 'Left: H', 'j'));
    await type('h', 'ArrowLeft', 'j');
    expect([leftOf(game), legendOf(game).Move]).to.eql([2, 'J →']);
  });

  it('take a key from its old job, without doing that job', async () => {
    const game = await mountPlaying('queue="T"');
    await changeSettings(game, async () => {
      await rebind(game, 'Left: ←', 'r');
      await control(game, 'Restart: –');
      await rebind(game, 'Right: →', 'r');
      await control(game, 'Left: –');
      expect(game.status).to.equal('paused');
    });
    await type('r');
    expect(leftOf(game)).to.equal(4);
  });

  it('give a command a second key, which may be Ctrl', async () => {
    const game = await mountPlaying('queue="T"');
    await changeSettings(game, async () => {
      await rebind(game, 'Left: Add a second key', 'Control');
      await control(game, 'Left: ← Ctrl');
    });
    await type('Control', 'ArrowLeft');
    expect(leftOf(game)).to.equal(1);
  });

  it('say which commands are left with no key', async () => {
    const game = await mountPlaying();
    const warning = () => textOf(find(find(game, 'tetris-settings'), '[role=alert]'));
    await changeSettings(game, async () => {
      expect(warning()).to.equal('');
      await rebind(game, 'Left: ←', 'r');
      expect(warning()).to.equal('No key is left for: Restart');
      await rebind(game, 'Restart: –', 'n');
      expect(warning()).to.equal('');
    });
  });

  it('let Escape call off a rebinding, and then close them', async () => {
    const game = await mountPlaying();
    game.pause();
    await choose(game, 'Settings');
    await rebind(game, 'Left: ←', 'Escape');
    await control(game, 'Left: ←');
    await type('Escape');
    expect([game.status, !find(game, '[role=dialog]')]).to.eql(['paused', true]);
    await type('Enter');
    expect(game.status).to.equal('playing');
  });

  it("change the handling from the next game, over the page's", async () => {
    const game = await mountPlaying('queue="T"', { handling: { das: 300, arr: 0 } });
    const columnAfter100ms = async () => {
      await holding('ArrowLeft', () => play(game, '100'));
      return leftOf(game);
    };
    await changeSettings(game, () => pick(game, 'Repeat delay (DAS)', 50));
    expect(await columnAfter100ms()).to.equal(2);
    game.restart();
    expect(await columnAfter100ms()).to.equal(0);
    expect(game.handling.das).to.equal(300);
  });

  for (const name of ['Ghost piece', 'Piece patterns']) {
    it(`switch "${name}", until they are reset`, async () => {
      const game = await mountPlaying('queue="T"');
      const before = pictureOf(game);
      await changeSettings(game, () => choose(game, name));
      expect(pictureOf(game) === before).to.be.false;
      await changeSettings(game, () => choose(game, 'Reset'));
      expect(pictureOf(game) === before).to.be.true;
    });
  }

  it("reset to the page's keys and handling", async () => {
    const game = await mountPlaying('', { keys: { left: ['KeyH'] }, handling: { das: 300 } });
    await changeSettings(game, async () => {
      await rebind(game, 'Left: H', 'j');
      await pick(game, 'Repeat delay (DAS)', 50);
      await choose(game, 'Reset');
      expect((await control(game, 'Repeat delay (DAS)')).value).to.equal('300');
    });
    expect(legendOf(game).Move).to.equal('H →');
  });

  it('open with a visible focus, and no game key works behind them', async () => {
    const game = await mountPlaying('queue="T"');
    await type(' ', 'p', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
    const [reset, done] = [await control(game, 'Reset'), await control(game, 'Done')];
    expect(done.matches(':focus-visible')).to.be.true;
    await holding('Shift', () => type('Tab'));
    expect(reset.matches(':focus-visible')).to.be.true;
    await type('r', 'p', 'u');
    game.focus();
    await type('r');
    expect([game.snapshot().pieces, game.status, done.matches(':focus')]).to.eql([1, 'paused', true]);
    await type('Escape', 'Enter');
    expect([game.snapshot().pieces, game.status]).to.eql([1, 'playing']);
  });

  it('have no hidden stop before them', async () => {
    const game = await mountPlaying();
    const before = game.parentElement.insertBefore(document.createElement('input'), game);
    game.pause();
    await choose(game, 'Settings');
    await control(game, 'Done');
    await holding('Shift', () => type('Tab', 'Tab'));
    expect(document.activeElement === before).to.be.true;
  });

  it('close when the page resumes the game', async () => {
    const game = await mountPlaying();
    game.pause();
    await choose(game, 'Settings');
    await control(game, 'Done');
    game.resume();
    await settle();
    await type(' ');
    expect([game.snapshot().pieces, !find(game, '[role=dialog]')]).to.eql([1, true]);
  });
});
