import { expect } from '@open-wc/testing';
import {
  control,
  easyLines,
  figuresOf,
  holding,
  legendOf,
  listen,
  mount,
  mountPlaying,
} from '../../support/elements.js';
import { namesOf, play, screenOf, settle, type } from '../../support/elements.js';
import { bottomOf, leftOf, play as playHeadless, start } from '../../support/headless.mjs';

const T_GAME = 'rules="guideline" queue="TO" seed="test"';
const rotationOf = (game) => game.snapshot().piece.rotation;

/** The test browsers have one layout, so other keyboards are played by events. Gives whether the game took the key. */
function typeOnLayout(game, init) {
  const send = (name) => game.dispatchEvent(new KeyboardEvent(name, { ...init, bubbles: true, cancelable: true }));
  const isTaken = !send('keydown');
  send('keyup');
  return isTaken;
}

describe('real keys', () => {
  it('play to a line clear, a level up and Game Over, and then again', async () => {
    const game = await mount(easyLines(10));
    const events = listen(game);
    const drop = async () => {
      await type(' ');
      play(game, '300');
    };
    game.focus();
    await type('Enter');
    await drop();
    expect(figuresOf(game)).to.include({ Score: '100', Lines: '1', Level: '1' });
    for (let count = 1; count < 10; count++) await drop();
    expect(figuresOf(game)).to.include({ Score: '1,000', Lines: '10', Level: '2' });
    for (let count = 0; count < 20 && game.status === 'playing'; count++) await drop();
    expect(screenOf(game)).to.include('Game Over').and.include('Score 1,000 Lines 10 Level 2');
    expect([...new Set(namesOf(events))]).to.eql(['game-start', 'piece-lock', 'line-clear', 'level-up', 'game-over']);

    await type(' ');
    expect(game.status).to.equal('over');
    await type('Enter');
    expect(game).to.include({ status: 'playing', score: 0 });
  });

  for (const [action, ...keys] of [
    ['left', 'ArrowLeft'],
    ['right', 'ArrowRight'],
    ['soft-drop', 'ArrowDown'],
    ['hard-drop', ' '],
    ['rotate-cw', 'ArrowUp', 'x'],
    ['rotate-ccw', 'z'],
    ['rotate-180', 'a'],
    ['hold', 'c', 'Shift'],
  ]) {
    it(`${keys.map((key) => `"${key}"`).join(' or ')} does ${action}`, async () => {
      const game = await mountPlaying(T_GAME);
      const untouched = game.snapshot();
      game.tap(action);
      const expected = game.snapshot();
      expect(expected).not.to.eql(untouched);
      for (const key of keys) {
        game.restart();
        await type(key);
        expect(game.snapshot()).to.eql(expected);
      }
    });
  }

  it('P pauses and resumes, Escape only pauses, and Enter resumes', async () => {
    const game = await mountPlaying();
    const statuses = [];
    for (const key of ['p', 'p', 'Escape', 'Escape', 'Enter']) {
      await type(key);
      statuses.push(game.status);
    }
    expect(statuses).to.eql(['paused', 'playing', 'paused', 'paused', 'playing']);
  });

  it('R restarts at any time', async () => {
    const game = await mount();
    const starts = listen(game, 'game-start');
    game.focus();
    await type('r', 'r', 'p', 'r');
    game.stop();
    await type('r');
    expect(starts).to.have.length(4);
  });

  it('M switches the sound, and U takes back a piece', async () => {
    const game = await mountPlaying('mode="zen"');
    const mute = await control(game, 'Mute');
    expect(mute).to.have.attribute('aria-pressed', 'true');
    await type('m', ' ', ' ', 'u');
    expect(mute).to.have.attribute('aria-pressed', 'false');
    expect(game.snapshot().pieces).to.equal(1);
  });

  it("repeat a held direction by the game's time, until it is released", async () => {
    const game = await mountPlaying('queue="T"');
    const columns = [];
    await holding('ArrowRight', () => {
      for (const ms of [169, 1, 44, 1]) {
        game.clock.advance(ms);
        columns.push(leftOf(game));
      }
    });
    play(game, '500');
    expect([...columns, leftOf(game)]).to.eql([4, 5, 5, 6, 6]);
  });

  it('soft drop for as long as the key is down', async () => {
    const game = await mountPlaying('queue="T"');
    const top = bottomOf(game);
    await holding('ArrowDown', () => play(game, '200'));
    const reached = bottomOf(game);
    play(game, '200');
    expect(reached).to.be.at.most(top - 5);
    expect(bottomOf(game)).to.equal(reached);
  });

  it('Shift+Tab only moves the focus', async () => {
    const game = await mountPlaying(T_GAME);
    const before = game.snapshot();
    const button = document.createElement('button');
    game.before(button);
    await holding('Shift', () => type('Tab'));
    expect(document.activeElement === button).to.be.true;
    expect(game.snapshot()).to.eql(before);
  });

  it('Shift+Tab takes the hold back, but not the time that Shift was down', async () => {
    const game = await mountPlaying(`${T_GAME} mode="sprint"`);
    game.before(document.createElement('button'));
    await holding('Shift', async () => {
      play(game, '5000');
      await type('Tab');
    });
    expect(game.snapshot()).to.eql(playHeadless(start({ rules: 'guideline', queue: 'TO' }), '5000').snapshot());
  });

  it('Shift+Tab leaves the hold if the piece would have locked without it', async () => {
    const game = await mountPlaying(T_GAME);
    game.before(document.createElement('button'));
    game.tap('sonic-drop');
    await holding('Shift', async () => {
      play(game, '2000');
      await type('Tab');
    });
    expect(game.snapshot()).to.include({ hold: 'T', time: 2000, pieces: 0 });
  });

  it('reach only the game that has the focus', async () => {
    const other = await mountPlaying(T_GAME);
    const game = await mountPlaying(T_GAME);
    await type('ArrowLeft');
    expect([leftOf(other), leftOf(game)]).to.eql([3, 2]);
  });
});

describe('other keyboards', () => {
  for (const [layout, key, code, rotation] of [
    ['AZERTY', 'z', 'KeyW', 3],
    ['AZERTY', 'a', 'KeyQ', 2],
    ['QWERTZ', 'z', 'KeyY', 3],
    ['QWERTZ', 'y', 'KeyZ', 3],
    ['Russian', 'я', 'KeyZ', 3],
    ['Russian', 'ч', 'KeyX', 1],
    ['Dvorak', 'x', 'KeyB', 1],
    ['Caps Lock', 'Z', 'KeyZ', 3],
  ]) {
    it(`${layout}: "${key}" at ${code} turns the piece to rotation ${rotation}`, async () => {
      const game = await mountPlaying(T_GAME);
      typeOnLayout(game, { key, code });
      expect(rotationOf(game)).to.equal(rotation);
    });
  }

  it('the letter typed wins over the job of its position', async () => {
    const game = await mountPlaying(T_GAME);
    typeOnLayout(game, { key: 'p', code: 'KeyR' });
    expect(game.status).to.equal('paused');
  });

  it("a page's key goes by position, and the legend learns its letter", async () => {
    const game = await mountPlaying(T_GAME, { keys: { 'rotate-cw': ['KeyW'] } });
    typeOnLayout(game, { key: 'z', code: 'KeyW' });
    await settle();
    expect(rotationOf(game)).to.equal(1);
    expect(legendOf(game).Rotate).to.equal('Z');
  });

  it("shortcuts go to the browser, and the system's key repeat moves nothing", async () => {
    const game = await mountPlaying(T_GAME);
    for (const modifier of ['ctrlKey', 'altKey', 'metaKey']) {
      expect(typeOnLayout(game, { key: 'z', code: 'KeyZ', [modifier]: true }), modifier).to.be.false;
    }
    expect(typeOnLayout(game, { key: 'z', code: 'KeyZ', repeat: true })).to.be.true;
    expect(rotationOf(game)).to.equal(0);
  });
});

describe('a held key whose repeats are not marked', () => {
  it('drops one piece, and the next press another', async () => {
    const game = await mountPlaying();
    for (const name of ['keydown', 'keydown', 'keydown', 'keyup', 'keydown']) {
      game.dispatchEvent(new KeyboardEvent(name, { key: ' ', code: 'Space', bubbles: true }));
    }
    expect(game.snapshot().pieces).to.equal(2);
  });
});

describe('a modifier key that has a job', () => {
  for (const [modifier, label] of [
    ['Control', 'Ctrl'],
    ['Alt', 'Alt'],
  ]) {
    it(`${modifier} acts, and so do the moves pressed with it, but not the rest`, async () => {
      const game = await mountPlaying(T_GAME, { keys: { 'rotate-ccw': [`${modifier}Left`] } });
      const flags = { ctrlKey: modifier === 'Control', altKey: modifier === 'Alt' };
      const init = { key: modifier, code: `${modifier}Left`, ...flags, bubbles: true };
      game.dispatchEvent(new KeyboardEvent('keydown', init));
      expect(typeOnLayout(game, { key: 'ArrowLeft', code: 'ArrowLeft', ...flags })).to.be.true;
      expect(typeOnLayout(game, { key: 'r', code: 'KeyR', ...flags })).to.be.false;
      await settle();
      expect([rotationOf(game), leftOf(game), legendOf(game)['Rotate left']]).to.eql([3, 2, label]);
    });
  }
});

describe('the legend', () => {
  it('lists what the rule set and the mode have', async () => {
    const shared = { Move: '← →', 'Soft drop': '↓', Rotate: '↑', 'Rotate left': 'Z', 'Hard drop': 'Space', Hold: 'C' };
    expect(legendOf(await mount())).to.eql({ ...shared, Pause: 'P' });
    expect(legendOf(await mount('rules="guideline" mode="zen"'))).to.eql({ ...shared, 'Half turn': 'A', Undo: 'U' });
    expect(legendOf(await mount('rules="plain"'))).not.to.have.any.keys('Hard drop', 'Hold');
  });

  it('follows the bindings, as the hint does', async () => {
    const game = await mount();
    game.focus();
    game.keys = { left: ['KeyJ'], 'sonic-drop': ['Digit1'], hold: [], start: ['Space'] };
    await settle();
    expect(legendOf(game)).to.include({ Move: 'J →', 'Sonic drop': '1' }).and.not.have.property('Hold');
    expect(screenOf(game)).to.include('Press Space');
    await type(' ', ' ');
    expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
  });
});

describe('two keys for one action', () => {
  it('hold it until both are up', async () => {
    const game = await mountPlaying(T_GAME, { keys: { left: ['ArrowLeft', 'KeyJ'] } });
    await holding('ArrowLeft', async () => {
      await type('j');
      play(game, '300');
    });
    expect(leftOf(game)).to.equal(0);
  });
});
