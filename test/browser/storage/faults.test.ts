import { expect } from '@open-wc/testing';
import { catchWarnings, choose, legendOf, listen, mount, replace, screenOf, type } from '../../support/elements.js';
import { bestOf, clearLines, finishWith, GAME, isMuted, slots, stored, useEverything } from './visits.js';

describe('storage that fails', () => {
  const refusal = (name) => () => {
    throw new DOMException('Refused', name);
  };

  for (const [fault, cause] of Object.entries({
    blocked: () => replace(window, 'localStorage', { get: refusal('SecurityError') }),
    missing: () => replace(window, 'localStorage', { value: null }),
    full: () => replace(Storage.prototype, 'setItem', { value: refusal('QuotaExceededError') }),
  })) {
    it(`by being ${fault} stops nothing, and is reported once`, async () => {
      cause();
      const warnings = catchWarnings();
      const game = await mount(GAME);
      const errors = listen(game.parentElement, 'storage-error');
      await useEverything(game);
      expect([game.status, game.lines, bestOf(game), await isMuted(game)]).to.eql(['paused', 1, '200', false]);
      expect([errors.length, warnings.length]).to.eql([1, 1]);
      expect(warnings[0])
        .to.include(errors[0].message)
        .and.match(fault === 'full' ? /is full/ : /blocks/);
      expect(screenOf(game)).to.include('could not be saved');
    });
  }

  for (const [fault, spoil] of Object.entries({
    'cut short': (text) => text.slice(0, -5),
    'of the wrong shape': () => '{"version":1,"data":{"score":"high"}}',
    'not a record': () => 'null',
    'of a later version': (text) => JSON.stringify({ ...JSON.parse(text), version: 2 }),
  })) {
    it(`with data that is ${fault} ignores it, and only Reset removes what is damaged`, async () => {
      const first = await mount(GAME);
      await useEverything(first);
      first.remove();
      expect(slots()).to.have.members(['settings', 'best', 'game', 'history', 'replay']);
      for (const [key, text] of Object.entries(stored())) localStorage.setItem(key, spoil(text));
      const spoilt = stored();

      catchWarnings();
      const game = await mount(GAME);
      const errors = listen(game, 'storage-error');
      expect([game.status, bestOf(game), await isMuted(game)]).to.eql(['ready', '–', true]);
      await useEverything(game);
      await finishWith(game, 3);
      expect(bestOf(game)).to.equal('300');
      expect(stored()).to.eql(spoilt);
      expect(errors).to.have.length(1);

      clearLines(game, 1);
      game.pause();
      await choose(game, 'Settings');
      await choose(game, 'Reset');
      await choose(game, 'Left: ←');
      await type('j');
      const next = await mount(GAME);
      const isMended = fault !== 'of a later version';
      expect([next.status, legendOf(next).Move]).to.eql(isMended ? ['paused', 'J →'] : ['ready', '← →']);
      if (!isMended) expect(stored()).to.eql(spoilt);
    });
  }

  it('saves the game at the next chance once there is room again', async () => {
    catchWarnings();
    const { setItem } = Storage.prototype;
    replace(Storage.prototype, 'setItem', { value: refusal('QuotaExceededError') });
    const game = await mount(GAME);
    await useEverything(game);
    replace(Storage.prototype, 'setItem', { value: setItem });
    dispatchEvent(new Event('pagehide'));
    expect(await mount(GAME)).to.include({ status: 'paused', lines: 1 });
    expect(screenOf(game)).not.to.include('could not be saved');
  });
});
