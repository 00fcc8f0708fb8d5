import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { call, easyLines, eventually, findAll, mount, mountPlaying, pictureOf, play } from '../../support/elements.js';
import { listen, replace, settle, type } from '../../support/elements.js';
import { calls, optionsFor, run } from '../../support/headless-arbitraries.mjs';
import { RULES, start } from '../../support/headless.mjs';

/** Gives the set of timers and frames that are waiting to run. */
function trackAlarms() {
  const waiting = new Set();
  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [realSet, realClear] = [window[set].bind(window), window[clear].bind(window)];
    const trackedSet = (callback, ms) => {
      const id = realSet((time) => {
        if (set !== 'setInterval') waiting.delete(`${set} ${id}`);
        callback(time);
      }, ms);
      waiting.add(`${set} ${id}`);
      return id;
    };
    replace(window, set, { value: trackedSet });
    replace(window, clear, { value: (id) => (waiting.delete(`${set} ${id}`), realClear(id)) });
  }
  return waiting;
}

describe('under the real clock', () => {
  it('a timer or frame waits only while the game is being played', async () => {
    const alarms = trackAlarms();
    const game = await mount(easyLines(3), { clock: null });
    expect([...alarms], 'ready').to.be.empty;
    for (const method of ['pause', 'stop', 'remove']) {
      game.restart();
      // The clear starts an animation, which must end with the play too.
      game.tap('hard-drop');
      await settle();
      expect(alarms.size, 'playing').to.equal(1);
      game[method]();
      await settle();
      expect([...alarms], method).to.be.empty;
    }
  });

  it('pieces fall and lock by themselves', async () => {
    const game = await mountPlaying('start-level="30"', { clock: null });
    const locks = listen(game, 'piece-lock');
    await eventually(() => expect(locks).not.to.be.empty);
  });
});

describe('under a manual clock', () => {
  it('no time is lost when a test waits for a frame between two steps', async () => {
    const game = await mountPlaying(easyLines(2));
    for (const script of ['left hard 700', 'hard 700', '100']) {
      play(game, script);
      await settle();
    }
    expect(game.snapshot().time).to.equal(1500);
  });

  for (const rules of RULES) {
    it(`random play under ${rules}, drawn at each step, is the headless game`, async () => {
      for (const [options, script] of fc.sample(fc.tuple(optionsFor(rules, 'marathon'), calls()), {
        seed: 1,
        numRuns: 2,
      })) {
        const game = await mountPlaying('', options);
        for (const [method, argument] of script) await call(game, method, argument);
        expect(game.snapshot()).to.eql(run(start(options), script).snapshot());
      }
    });
  }
});

describe('moving a piece', () => {
  it('repaints the well, and updates no template', async () => {
    const game = await mountPlaying('queue="T"');
    // The first key tells the game that a player is there, which every part hears of.
    await type('ArrowRight');
    const updated = [];
    for (const element of [game, ...findAll(game, '*')]) {
      element.addController?.({ hostUpdated: () => updated.push(element.localName) });
    }
    const pictures = new Set([pictureOf(game)]);
    for (const move of [() => type('ArrowLeft'), () => type('x'), () => type('ArrowDown'), () => play(game, '800')]) {
      await move();
      await settle();
      pictures.add(pictureOf(game));
    }
    expect(pictures.size).to.equal(5);
    expect(updated).to.be.empty;

    await type(' ');
    expect(updated).to.include('tetris-next');
  });
});
