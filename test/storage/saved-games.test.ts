import { expect } from '@open-wc/testing';
import { eventually, FUMEN, listen, mount, pick, play } from '../support/elements.js';
import { clearLines, finishWith, GAME, slots, useEverything } from './visits.js';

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
