import { expect } from '@open-wc/testing';
import {
  choose,
  control,
  easyLines,
  eventually,
  find,
  holding,
  lookAtScreen,
  mount,
  preferReducedMotion,
} from '../../support/elements.js';
import { mountPlaying, pick, play, replace, screenOf, settle, type } from '../../support/elements.js';
import { leftOf } from '../../support/headless.mjs';

preferReducedMotion();

describe("a screen with the page's own fields", () => {
  async function resultWith(content) {
    const game = await mountPlaying('mode="zen"', {}, `<form slot="over" onsubmit="return false">${content}</form>`);
    play(game, 'hard');
    game.stop();
    await lookAtScreen();
    return game;
  }

  for (const name of ['Maria', 'ruru', 'urs']) {
    it(`takes "${name}" and Enter into the field, and the result stays`, async () => {
      const game = await resultWith('<input type="hidden"><input name="name">');
      await type(...name, 'Enter');
      expect([game.status, game.snapshot().pieces, find(game, '[name=name]').value]).to.eql(['over', 1, name]);
    });
  }

  it('ignores letters if no field takes text, and Enter still plays again', async () => {
    const game = await resultWith('<input type="checkbox">');
    await type('r', 'u');
    expect([game.status, game.snapshot().pieces]).to.eql(['over', 1]);
    await type('Enter');
    expect(game.status).to.equal('playing');
  });

  it('leaves R alone if the content has no field', async () => {
    const game = await resultWith('<p>Well done</p>');
    await type('r');
    expect(game.status).to.equal('playing');
  });

  it('does the same on the ready screen', async () => {
    const game = await mount('', {}, '<input slot="ready">');
    game.focus();
    await lookAtScreen();
    await type(...'rita');
    expect([game.status, game.querySelector('input').value]).to.eql(['ready', 'rita']);
  });
});

describe('a key event with a stale time stamp', () => {
  it('makes a short tap move one cell', async () => {
    const game = await mountPlaying('queue="O"');
    let now = performance.now();
    game.clock = { now: () => now, schedule: () => () => {} };
    const before = leftOf(game);
    // Time passes with no step of the game, as between two rows of a fall.
    now += 600;
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    replace(Event.prototype, 'timeStamp', {
      get() {
        return get.call(this) - (this.type === 'keydown' ? 600 : 0);
      },
    });
    await holding('ArrowLeft', () => (now += 80));
    await settle();
    expect(leftOf(game)).to.equal(before - 1);
  });
});

describe('the replay of a result', () => {
  async function reviewing() {
    const game = await mountPlaying(easyLines(2));
    play(game, 'hard 3000 hard 3000');
    game.stop();
    await choose(game, 'Watch replay');
    return [game, await control(game, 'Position')];
  }

  it('keeps the keys when the focused button is disabled', async () => {
    const [game] = await reviewing();
    game.pause();
    (await control(game, 'Play from here')).focus();
    game.seek(Infinity);
    await settle();
    await type('Escape');
    expect(screenOf(game)).to.include('Game Over');
  });

  it('stays open while its bar is dragged, to the end too, and then goes on', async () => {
    const [game, bar] = await reviewing();
    bar.dispatchEvent(new PointerEvent('pointerdown'));
    for (const step of [199, 200, 100]) {
      await pick(game, 'Position', step);
      play(game, '500');
      expect(game.status).to.equal('paused');
    }
    bar.dispatchEvent(new PointerEvent('pointerup'));
    expect([game.status, game.snapshot().time]).to.eql(['playing', 3000]);
  });

  it('stays open when a key moves it to the end', async () => {
    const [game] = await reviewing();
    await type('ArrowRight', 'ArrowRight');
    expect(game.status).to.equal('paused');
  });
});

describe('Reset in the settings', () => {
  it('clears a number that was refused', async () => {
    const game = await mount('menu');
    await choose(game, 'Settings');
    const field = await control(game, 'Repeat delay (DAS) (ms)');
    await lookAtScreen();
    await pick(game, 'Repeat delay (DAS) (ms)', 5000);
    await choose(game, 'Reset');
    await eventually(() => expect(field.value).to.equal('170'));
  });
});
