import { expect } from '@open-wc/testing';
import { mount, replace } from '../support/elements.js';
import { bestOf, finishWith, GAME, isMuted, slots, stored, useEverything } from './visits.js';

describe('storage that fails', () => {
  const refusal = (name) => () => {
    throw new DOMException('Refused', name);
  };

  for (const [fault, cause] of Object.entries({
    blocked: () => replace(window, 'localStorage', { get: refusal('SecurityError') }),
    missing: () => replace(window, 'localStorage', { value: null }),
    full: () => replace(Storage.prototype, 'setItem', { value: refusal('QuotaExceededError') }),
  })) {
    it(`by being ${fault} stops nothing`, async () => {
      cause();
      const game = await mount(GAME);
      await useEverything(game);
      expect([game.status, game.lines, bestOf(game), await isMuted(game)]).to.eql(['paused', 1, '200', false]);
    });
  }

  for (const [fault, spoil] of Object.entries({
    'cut short': (text) => text.slice(0, -5),
    'of the wrong shape': () => '{"version":1,"data":{"score":"high"}}',
    'not a record': () => 'null',
    'of a later version': (text) => JSON.stringify({ ...JSON.parse(text), version: 2 }),
  })) {
    it(`with data that is ${fault} ignores it, and leaves it in place`, async () => {
      const first = await mount(GAME);
      await useEverything(first);
      first.remove();
      expect(slots()).to.have.members(['settings', 'best', 'game']);
      for (const [key, text] of Object.entries(stored())) localStorage.setItem(key, spoil(text));
      const spoilt = stored();

      const game = await mount(GAME);
      expect([game.status, bestOf(game), await isMuted(game)]).to.eql(['ready', '–', true]);
      await useEverything(game);
      await finishWith(game, 3);
      expect(bestOf(game)).to.equal('300');
      expect(stored()).to.eql(spoilt);
    });
  }
});
