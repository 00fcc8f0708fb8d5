import { expect } from '@open-wc/testing';
import version1 from '../../fixtures/storage-v1.json';
import additions from '../../fixtures/storage-v1-additions.json';
import {
  choose,
  control,
  easyLines,
  legendOf,
  mount,
  pick,
  play,
  settle,
  spyOn,
  type,
} from '../../support/elements.js';
import { bestOf, GAME, isMuted, stored, useEverything } from './visits.js';

describe('storage', () => {
  it('is not touched without storage-key, though a best lasts as long as the element', async () => {
    const calls = ['getItem', 'setItem', 'removeItem'].map((name) => spyOn(Storage.prototype, name));
    const game = await mount(easyLines(4));
    await useEverything(game);
    expect(bestOf(game)).to.equal('200');
    expect(calls.flat()).to.be.empty;
  });

  it('gets nothing from a visitor who never plays', async () => {
    const game = await mount(`${GAME} autostart`);
    play(game, '20000');
    dispatchEvent(new Event('pagehide'));
    play(game, '600000');
    expect(game).to.include({ status: 'over', lines: 4 });
    expect(stored()).to.eql({});
  });

  it('keeps each key to itself, also when the key changes', async () => {
    await useEverything(await mount(GAME));
    const game = await mount(`storage-key="other" ${easyLines(4)}`);
    expect([game.status, bestOf(game), await isMuted(game)]).to.eql(['ready', '–', true]);
    game.storageKey = 'test';
    await settle();
    expect([game.status, bestOf(game), await isMuted(game)]).to.eql(['paused', '200', false]);
  });

  // Players have this in their browsers. Add a fixture for a new version, and never change this one.
  it('written by version 1 still loads', async () => {
    for (const [key, record] of Object.entries(version1)) localStorage.setItem(key, JSON.stringify(record));
    expect(bestOf(await mount('storage-key="blog" mode="sprint" rules="guideline"'))).to.equal('1:23.45');
    const game = await mount('storage-key="blog" seed="42" board="XXX....XXX" queue="IO"');
    expect(game.snapshot()).to.deep.include({ status: 'paused', time: 1500, score: 100, pieces: 2 });
    expect([bestOf(game), legendOf(game).Move, await isMuted(game)]).to.eql(['12,300', 'J →', false]);
    await choose(game, 'Settings');
    const valueOf = async (name) => (await control(game, name)).getAttribute('aria-valuetext');
    const sliders = await Promise.all(['Repeat delay (DAS)', 'Soft drop', 'Effects', 'Music'].map(valueOf));
    const switches = await Promise.all(['Ghost piece', 'Piece patterns'].map((name) => control(game, name)));
    expect(sliders).to.eql(['100 ms', 'Instant', '40 %', '25 %']);
    expect(switches.map(({ checked }) => checked)).to.eql([false, true]);
  });

  it("with a menu's pick, a pad's buttons and an owner's options still loads", async () => {
    for (const [key, record] of Object.entries(additions)) localStorage.setItem(key, JSON.stringify(record));
    expect((await mount('storage-key="blog" menu')).level).to.equal(4);
    const game = await mount('storage-key="blog" time-limit="60" columns="6" seed="42"');
    expect([game.status, game.snapshot().pieces, bestOf(game), await isMuted(game)]).to.eql([
      'paused',
      1,
      '900',
      false,
    ]);
  });
});

describe('storage of settings', () => {
  it('brings back what the player chose, until a reset', async () => {
    const first = await mount(`${GAME} menu`);
    await choose(first, 'Settings');
    await pick(first, 'Soft drop', 99);
    await choose(first, 'Left: ←');
    await type('j');
    first.remove();

    const second = await mount(`${GAME} menu`);
    expect(legendOf(second).Move).to.equal('J →');
    await choose(second, 'Settings');
    expect(await control(second, 'Soft drop')).to.have.attribute('aria-valuetext', 'Instant');
    await choose(second, 'Reset');
    expect(legendOf(await mount(GAME)).Move).to.equal('← →');
  });

  it('merges the choices made in two games', async () => {
    const [first, second] = [await mount(`${GAME} menu`), await mount(GAME)];
    await choose(first, 'Settings');
    await choose(first, 'Left: ←');
    await type('j');
    second.focus();
    await type('m');
    const third = await mount(GAME);
    expect([legendOf(third).Move, await isMuted(third)]).to.eql(['J →', false]);
  });
});
