import { expect, fixture } from '@open-wc/testing';
import { createGame } from 'tetris-game-element/engine';
import { OPTION_READERS } from '../../../src/core/game/options.js';
import { catchWarnings, listen, mount, namesOf, place, play, settle, spyOn } from '../../support/elements.js';

const FLAGS = ['menu', 'sound', 'autostart', 'attract'];

/** For each attribute: its property, its default, a value as a page may write it, and how that reads back. */
const ATTRIBUTES = {
  seed: ['seed', null, 'Any text', 'Any text'],
  'start-level': ['startLevel', 1, ' 30 ', 30],
  rules: ['rules', 'standard', ' GuideLine ', 'guideline'],
  mode: ['mode', 'marathon', 'ZEN\n', 'zen'],
  previews: ['previews', null, '0', 0],
  board: ['board', null, 'xx__######', 'xx__######'],
  queue: ['queue', null, 't, i, o', 't, i, o'],
  hold: ['hold', null, ' t ', 'T'],
  goal: ['goal', null, ' T-Spin:2 ', 't-spin:2'],
  replay: ['replay', null, 'text', 'text'],
  theme: ['theme', 'dark', ' Retro', 'retro'],
  'touch-controls': ['touchControls', 'auto', ' OFF ', 'off'],
  'storage-key': ['storageKey', null, 'Mine', 'Mine'],
};

/** For each attribute that has a fallback: a bad value, and part of what is allowed. */
const BAD_VALUES = {
  seed: ['s'.repeat(201), '200 characters'],
  'start-level': ['31', '1 to 30'],
  rules: ['arcade', 'standard, guideline, bomb, stages, plain, classic'],
  mode: ['race', 'marathon, sprint, ultra, zen, puzzle'],
  previews: ['2.5', '0 to 6'],
  hold: ['Q', 'I, O, T'],
  theme: ['pink', 'dark, light, auto, retro, contrast'],
  'touch-controls': ['maybe', 'auto, on, off'],
};

describe('attributes', () => {
  for (const [attribute, [property, fallback, written, read]] of Object.entries(ATTRIBUTES)) {
    it(`${attribute} reads back what the page set, or else ${fallback}`, () => {
      const game = document.createElement('tetris-game');
      expect(game[property]).to.equal(fallback);
      game.setAttribute(attribute, written);
      expect(game[property]).to.equal(read);
      game.removeAttribute(attribute);
      expect(game[property]).to.equal(fallback);
      game[property] = written;
      expect(game[property]).to.equal(read);
      game[property] = undefined;
      expect(game[property]).to.equal(fallback);
    });
  }

  it('takes an empty value as not set, but a bare touch-controls as on', async () => {
    const warnings = catchWarnings();
    const game = await mount(Object.keys(ATTRIBUTES).join('=" " '));
    for (const [property, fallback] of Object.values(ATTRIBUTES)) {
      expect(game[property], property).to.equal(property === 'touchControls' ? 'on' : fallback);
    }
    expect(warnings).to.be.empty;
  });

  for (const flag of FLAGS) {
    it(`${flag} is on when present, unless a template wrote it out as off`, () => {
      const game = document.createElement('tetris-game');
      const readAs = (value) => (game.setAttribute(flag, value), game[flag]);
      expect(game[flag]).to.be.false;
      expect(['false', ' OFF ', '0', 'No'].filter(readAs)).to.be.empty;
      expect(['', flag, 'true', '1'].filter(readAs)).to.have.length(4);
      game[flag] = false;
      expect(game[flag]).to.be.false;
    });
  }

  it('adds no attribute to itself', async () => {
    const game = await mount('', { seed: 1, theme: 'light', menu: true, startLevel: 3 });
    game.focus();
    for (const method of ['start', 'pause', 'stop']) {
      game[method]();
      await settle();
    }
    expect(game.getAttributeNames()).to.be.empty;
  });

  it('deals the same pieces for a seed as text, as a number and in the engine', () => {
    const { piece, next } = createGame({ seed: '42', previews: 6 }).snapshot();
    for (const game of [place('seed="42" previews="6"'), place('previews="6"', { seed: 42 })]) {
      game.start();
      expect(game.snapshot()).to.deep.include({ piece, next });
    }
  });

  it('draws a new seed for each game unless one is given', () => {
    const seedsOf = (game) => {
      const starts = listen(game, 'game-start');
      for (let count = 0; count < 3; count++) game.restart();
      return new Set(starts.map(({ seed }) => seed));
    };
    expect(seedsOf(place()).size).to.equal(3);
    expect([...seedsOf(place('seed="a"'))]).to.eql(['a']);
  });

  it('resolves five of them once, and makes one game', async () => {
    const five = { rules: 'guideline', mode: 'ultra', 'start-level': '4', previews: '2', queue: 'TIO' };
    // Each game without a seed draws one.
    const [readings, games] = [spyOn(OPTION_READERS, 'startLevel'), spyOn(Math, 'random')];
    const attributes = Object.entries(five).map(([name, value]) => `${name}="${value}"`);
    const written = await fixture(`<tetris-game ${attributes.join(' ')}></tetris-game>`);
    expect([readings.length, games.length, written.level]).to.eql([1, 1, 4]);

    const set = await mount();
    readings.length = games.length = 0;
    for (const [name, value] of Object.entries(five)) set.setAttribute(name, value);
    await settle();
    expect([readings.length, games.length, set.level]).to.eql([1, 1, 4]);
  });

  it('makes a guideline puzzle of a goal, unless the page says otherwise', () => {
    expect(place('goal="lines:1" queue="I"')).to.include({ rules: 'guideline', mode: 'puzzle' });
    expect(place('goal="lines:1" queue="I" rules="plain"')).to.include({ rules: 'plain', mode: 'puzzle' });
  });

  it('applies options at once while ready', () => {
    const game = place();
    Object.assign(game, { startLevel: 7, previews: 2, board: 'tt......XX', queue: 'szo', hold: 'l' });
    expect(game.snapshot()).to.deep.include({ level: 7, board: ['TT......XX'], next: ['Z', 'O'], hold: 'L' });
  });

  for (const [status, method] of Object.entries({ playing: 'start', paused: 'pause', over: 'stop' })) {
    it(`keeps options for the next game while ${status}`, () => {
      const game = place();
      game.start();
      play(game, 'hard');
      game[method]();
      const before = game.snapshot();
      Object.assign(game, { startLevel: 7, rules: 'guideline', queue: 'O' });
      expect(game.snapshot()).to.eql(before);
      game.restart();
      expect([game.level, game.snapshot().piece.type, game.snapshot().next.length]).to.eql([7, 'O', 5]);
    });
  }

  it('judges options together, in whatever order they are set', async () => {
    const warnings = catchWarnings();
    const options = Object.entries({ hold: 'B', queue: 'BI', mode: 'puzzle', goal: 'lines:1', rules: 'bomb', seed: 1 });
    const games = [await mount(), await mount()];
    const errors = games.map((game) => listen(game, 'game-error'));
    Object.assign(games[0], Object.fromEntries(options));
    Object.assign(games[1], Object.fromEntries(options.toReversed()));
    await settle();
    expect([...warnings, ...errors.flat()]).to.be.empty;
    expect(games[0].snapshot()).to.eql(games[1].snapshot()).and.include({ hold: 'B' });
  });

  it('autostarts once, after the page has set its options and listeners, without the focus', async () => {
    const game = place('autostart', { startLevel: 4 });
    const events = listen(game);
    await settle();
    expect(events).to.have.length(1);
    expect(events[0]).to.include({ name: 'game-start', level: 4 });
    expect(game.matches(':focus-within')).to.be.false;
    game.stop();
    game.startLevel = 5;
    await settle();
    expect(namesOf(events)).to.eql(['game-start', 'game-over']);
  });
});

describe('a bad attribute', () => {
  for (const [attribute, [value, allowed]] of Object.entries(BAD_VALUES)) {
    it(`${attribute} gives one warning and the default`, async () => {
      const [property, fallback] = ATTRIBUTES[attribute];
      const warnings = catchWarnings();
      const game = await mount(`${attribute}="${value}"`);
      game.sound = true;
      game.start();
      await settle();
      expect(game).to.include({ [property]: fallback, status: 'playing' });
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(attribute).and.include(value.slice(0, 20)).and.include(allowed);
    });
  }

  it('is no worse as a property of a type that makes no sense', async () => {
    const warnings = catchWarnings();
    const names = Object.keys(BAD_VALUES).map((attribute) => ATTRIBUTES[attribute][0]);
    for (const value of [Symbol('odd'), Object.create(null), NaN, [2]]) {
      const game = await mount('', Object.fromEntries(names.map((name) => [name, value])));
      for (const [property, fallback] of Object.values(ATTRIBUTES)) expect(game[property], property).to.equal(fallback);
    }
    expect(warnings).to.have.length(4 * names.length);
  });
});
