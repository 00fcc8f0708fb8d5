import { expect } from '@open-wc/testing';
import {
  choose,
  eventually,
  listen,
  mount,
  mountPlaying,
  play,
  replace,
  settle,
  spyOn,
} from '../../support/elements.js';
import { type } from '../../support/elements.js';
import { play as playHeadless, start } from '../../support/headless.mjs';

describe('sound', () => {
  let contexts;
  let notes;

  beforeEach(() => {
    contexts = [];
    notes = spyOn(AudioScheduledSourceNode.prototype, 'start');
    replace(window, 'AudioContext', {
      value: class extends AudioContext {
        constructor(options) {
          super(options);
          contexts.push(this);
        }
      },
    });
  });

  /** The first moves may come before the sounds have loaded. */
  function moveUntilHeard(game) {
    return eventually(() => {
      play(game, 'left right');
      expect(notes).not.to.be.empty;
    });
  }

  it('comes back after the browser has suspended it', async () => {
    const game = await mountPlaying('sound');
    await type('ArrowLeft');
    await moveUntilHeard(game);
    const resumes = spyOn(AudioContext.prototype, 'resume');
    // A machine with no audio device never runs a context, so this plays the browser's part.
    replace(contexts[0], 'state', { value: 'interrupted' });
    contexts[0].dispatchEvent(new Event('statechange'));
    expect(resumes).to.have.length(1);
    await type('ArrowRight');
    expect(resumes.length).to.be.above(1);
  });

  it('has no audio context until the player acts, whatever the page does', async () => {
    const game = await mountPlaying('sound autostart rules="bomb"');
    play(game, 'left hard 1000');
    await settle();
    expect(contexts).to.be.empty;
    await type('ArrowLeft');
    await moveUntilHeard(game);
    expect(contexts).to.have.length(1);
  });

  it('is off without the attribute, until the player switches it on', async () => {
    const game = await mountPlaying();
    await type('ArrowLeft', ' ');
    expect(contexts).to.be.empty;
    await choose(game, 'Mute');
    await moveUntilHeard(game);
  });

  it('stops at M, and comes back at M', async () => {
    const game = await mountPlaying('sound');
    await type('ArrowLeft');
    await moveUntilHeard(game);
    await type('m');
    notes.length = 0;
    await type('x', 'c', ' ');
    expect(notes).to.be.empty;
    await type('m', 'x');
    expect(notes).not.to.be.empty;
  });

  it('is not made by a replay', async () => {
    const game = await mountPlaying('sound');
    await type('ArrowLeft');
    await moveUntilHeard(game);
    game.stop();
    game.replay = playHeadless(start(), '10 cw hold hard 10').getReplay();
    await game.loaded;
    notes.length = 0;
    await type('Enter');
    play(game, '20');
    expect([game.snapshot().pieces, notes.length]).to.eql([1, 0]);
  });

  it('closes its context when the game is removed', async () => {
    const closed = spyOn(Object.getPrototypeOf(AudioContext.prototype), 'close');
    const game = await mountPlaying('sound');
    await type('ArrowLeft');
    await moveUntilHeard(game);
    game.remove();
    expect(closed).to.have.members(contexts);
  });

  it('is done without in a browser that refuses an audio context', async () => {
    let attempts = 0;
    replace(window, 'AudioContext', {
      value: class {
        constructor() {
          attempts++;
          throw new DOMException('No audio', 'NotSupportedError');
        }
      },
    });
    const game = await mount('sound');
    const locks = listen(game, 'piece-lock');
    game.focus();
    await type('Enter', 'p', 'p', ' ');
    expect([attempts, locks.length]).to.eql([1, 1]);
  });

  it('has music under bomb rules, and not under the standard ones', async () => {
    const recordings = spyOn(AudioBufferSourceNode.prototype, 'start');
    const tunes = () => recordings.filter(({ loop, buffer }) => loop && buffer.duration > 10);
    const game = await mountPlaying('sound');
    await type('ArrowLeft');
    await moveUntilHeard(game);
    expect(tunes()).to.be.empty;
    game.rules = 'bomb';
    game.restart();
    await eventually(() => expect(tunes()).to.have.length(1));
  });
});
