import { expect } from '@open-wc/testing';
import { control, eventually, FUMEN, listen, mount, pick, place, play } from '../../support/elements.js';
import { bestOf, clearLines, finishWith, GAME, slots, useEverything } from './visits.js';

describe('storage of the game in progress', () => {
  for (const [moment, leave] of Object.entries({
    'at a pause': (game) => game.pause(),
    'on removal': (game) => game.remove(),
    'when the page is left': () => dispatchEvent(new Event('pagehide')),
    'at a lock, every ten seconds': (game) => play(game, '10000 hard'),
  })) {
    it(`saves ${moment}, and offers that very game paused`, async () => {
      const first = await mount(GAME);
      clearLines(first, 1);
      play(first, '123');
      leave(first);
      const events = listen(document);
      const second = await mount(GAME);
      expect(second.snapshot()).to.eql({ ...first.snapshot(), status: 'paused' });
      expect(events).to.be.empty;
    });
  }

  for (const [kind, attributes] of Object.entries({
    'a plain game': GAME,
    'a fumen': `storage-key="test" board="${FUMEN}"`,
  })) {
    it(`wins over autostart for ${kind}`, async () => {
      const first = await mount(`${attributes} autostart`);
      play(first, 'hard');
      first.remove();
      const second = await mount(`${attributes} autostart`);
      await eventually(() => expect(second).to.include({ status: 'paused', lines: 1 }));
    });
  }

  it('is offered only for the same options, and outlasts games with others', async () => {
    await useEverything(await mount(GAME));
    const other = await mount(GAME, { startLevel: 2 });
    expect(other.status).to.equal('ready');
    await finishWith(other, 1);
    expect((await mount(GAME)).status).to.equal('paused');
  });

  it('brings back what was picked in the menu', async () => {
    const first = await mount('storage-key="test" menu');
    await pick(first, 'Rules', 'Bomb');
    clearLines(first, 1);
    first.remove();
    const second = await mount('storage-key="test" menu');
    const starts = listen(second, 'game-start');
    expect(second.snapshot()).to.eql(first.snapshot());
    second.restart();
    expect(starts[0].rules).to.equal('bomb');
  });

  for (const [kind, attributes] of Object.entries({ game: GAME, fumen: `storage-key="test" board="${FUMEN}"` })) {
    it(`wins over a start() that comes before the ${kind} is on the screen`, async () => {
      const first = await mount(attributes);
      clearLines(first, 1);
      first.remove();
      const second = place(attributes);
      second.start();
      await second.loaded;
      expect(second).to.include({ status: 'paused', lines: 1 });
    });
  }

  it('wins over a start() that comes before the storage key', async () => {
    await useEverything(await mount(GAME));
    localStorage.setItem('tetris-game:test:settings', '{"version":1,"data":{"handling":{"das":50}}}');
    const game = place(GAME, { storageKey: null });
    game.start();
    game.storageKey = 'test';
    await game.loaded;
    expect(game).to.include({ status: 'paused', lines: 1 });
  });

  it('saves every ten seconds, also when undo has turned the time back', async () => {
    const ZEN = `${GAME} mode="zen"`;
    const game = await mount(ZEN);
    game.start();
    play(game, '600000 hard');
    game.undo();
    play(game, 'left 10000 hard');
    expect((await mount(ZEN)).snapshot()).to.eql({ ...game.snapshot(), status: 'paused' });
  });

  it('keeps the twenty latest for a key, every best, and the games of other keys', async () => {
    const playDay = (seed, storageKey = 'test') => {
      const game = place(GAME, { seed, storageKey });
      clearLines(game, 2);
      clearLines(game, 1);
      game.remove();
    };
    playDay('first', 'test:game');
    for (let day = 0; day < 30; day++) playDay(day);
    playDay(10);
    playDay(30);
    const statusOf = async (seed, storageKey = 'test') => (await mount(GAME, { seed, storageKey })).status;
    expect(Object.keys(localStorage).filter((item) => item.includes('test:game:standard'))).to.have.length(20);
    expect([await statusOf(10), await statusOf(11), await statusOf(12)]).to.eql(['paused', 'ready', 'paused']);
    expect([bestOf(await mount(GAME, { seed: 0 })), await statusOf('first', 'test:game')]).to.eql(['200', 'paused']);
  });

  it('keeps a pick in the menu that was never played, for pages with the same options', async () => {
    const first = await mount('storage-key="test" menu seed="monday"');
    await pick(first, 'Rules', 'Bomb');
    await pick(first, 'Level', '4');
    const second = await mount('storage-key="test" menu seed="tuesday"');
    expect([(await control(second, 'Rules')).value, second.level]).to.eql(['Bomb', 4]);
    expect((await mount('storage-key="test" menu mode="sprint"')).level).to.equal(1);
  });

  for (const method of ['stop', 'restart']) {
    it(`forgets it at ${method}()`, async () => {
      const game = await mount(GAME);
      await useEverything(game);
      expect(slots()).to.include('game');
      game[method]();
      expect(slots()).not.to.include('game');
    });
  }
});
