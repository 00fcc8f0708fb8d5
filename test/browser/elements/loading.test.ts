import { expect } from '@open-wc/testing';
import { choicesOf, FUMEN, listen, mount, mountPlaying, namesOf, place, screenOf } from '../../support/elements.js';
import { catchWarnings, settle } from '../../support/elements.js';

describe('a fumen board', () => {
  it('is loading until it has given its cells and pieces', async () => {
    const game = place(`board="https://example.com/?${FUMEN}" previews="2"`);
    expect(game.status).to.equal('loading');
    await game.loaded;
    expect(game.snapshot()).to.deep.include({ status: 'ready', board: ['LLL....SSS'], next: ['O', 'T'], hold: 'S' });
  });

  it("yields to the element's own queue and hold", async () => {
    const game = await mountPlaying(`board="${FUMEN}" queue="Z" hold="J"`);
    expect([game.snapshot().piece.type, game.snapshot().hold]).to.eql(['Z', 'J']);
  });

  it('gives a puzzle its pieces, with no error on the way', async () => {
    const game = place(`goal="lines:1" board="${FUMEN}"`);
    const events = listen(game);
    await game.loaded;
    game.start();
    game.tap('hard-drop');
    await settle();
    expect(namesOf(events)).to.eql(['game-start', 'piece-lock', 'line-clear', 'game-over']);
  });

  for (const method of ['start', 'restart']) {
    it(`remembers ${method}() while it loads`, async () => {
      const game = place(`board="${FUMEN}"`);
      const events = listen(game);
      game[method]();
      expect(game.status).to.equal('loading');
      await game.loaded;
      expect([game.status, namesOf(events)]).to.eql(['playing', ['game-start']]);
    });
  }

  for (const [calls, status] of [
    [['start', 'stop'], 'ready'],
    [['start', 'pause'], 'paused'],
    [['start', 'pause', 'resume'], 'playing'],
    [['pause', 'stop', 'start'], 'playing'],
  ]) {
    it(`is ${status} after ${calls.join(', ')} while it loads`, async () => {
      const game = place(`board="${FUMEN}"`);
      for (const method of calls) game[method]();
      await game.loaded;
      await settle();
      expect(game.status).to.equal(status);
    });
  }

  it('has autostarted by the time that it has loaded', async () => {
    const game = place(`board="${FUMEN}" autostart`);
    await game.loaded;
    expect(game.status).to.equal('playing');
  });

  it('is forgotten when the board changes while it loads', async () => {
    const game = place(`board="${FUMEN}"`);
    const { loaded } = game;
    game.board = 'X.........';
    await loaded;
    await mount(`board="${FUMEN}"`);
    expect(game.snapshot()).to.deep.include({ status: 'ready', board: ['X.........'], hold: null });
  });
});

describe('a board with full rows', () => {
  for (const [board, rows] of [
    ['3/XXXXXXXXXX/XXX....XXX/GGGGGGGGGG', 'row 1, row 3'],
    ['v115@RhC8DeM8JeAgH', 'row 2'],
  ]) {
    it(`names them once for ${board}`, async () => {
      const warnings = catchWarnings();
      const game = await mountPlaying(`board="${board}"`);
      game.previews = 1;
      await settle();
      expect(game.snapshot().board).to.eql(['XXX....XXX']);
      expect(warnings).to.eql([`<tetris-game>: Full rows are removed from the board: ${rows}, counted from the top.`]);
    });
  }

  it('is not warned of when it cannot be read', async () => {
    const warnings = catchWarnings();
    await mount('board="XXX"');
    expect(warnings).to.be.empty;
  });
});

describe('a game that cannot be made', () => {
  for (const [attributes, cause, mend] of [
    ['board="XXXX..XXXX/XXX"', /row 2/, { board: 'XXXX..XXXX' }],
    ['board="v115@x"', /fumen/, { board: null }],
    ['queue="TIQ"', /queue.*Q/, { queue: 'TI' }],
    ['replay="nonsense"', /replay/, { replay: null }],
    ['goal="win" queue="I"', /goal "win".*perfect-clear/, { goal: 'Perfect Clear' }],
    ['goal="win" mode="sprint"', /goal "win"/, { goal: null }],
    ['goal="lines:1"', /needs pieces/, { queue: 'I' }],
    ['mode="puzzle" queue="I"', /goal/, { goal: 'lines:1' }],
  ]) {
    it(`says why for ${attributes}, and works once that is mended`, async () => {
      const game = place(attributes);
      const events = listen(game.parentElement);
      await game.loaded;
      await settle();
      game.start();
      game.restart();
      game.theme = 'light';
      await settle();
      expect(namesOf(events)).to.eql(['game-error']);
      expect(events[0].message).to.match(cause);
      expect(screenOf(game)).to.include(events[0].message);
      expect([game.status, choicesOf(game)]).to.eql(['ready', []]);

      Object.assign(game, mend);
      await settle();
      expect(choicesOf(game)).to.eql(['Start']);
      game.start();
      expect(namesOf(events)).to.eql(['game-error', 'game-start']);
    });
  }

  it('leaves a game in play alone', async () => {
    const game = await mountPlaying();
    const events = listen(game);
    game.queue = '?';
    await settle();
    game.tap('hard-drop');
    expect(namesOf(events)).to.eql(['game-error', 'piece-lock']);
  });

  it('autostarts once it is mended', async () => {
    const game = await mount('autostart queue="?"');
    expect(game.status).to.equal('ready');
    game.queue = 'T';
    await settle();
    expect(game.status).to.equal('playing');
  });

  it('tells the page only once it is on the page', async () => {
    const page = place().parentElement;
    const events = listen(page);
    const game = Object.assign(document.createElement('tetris-game'), { queue: '?' });
    await settle();
    page.append(game);
    await settle();
    expect(namesOf(events)).to.eql(['game-error']);
  });
});
