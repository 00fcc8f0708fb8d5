import { expect, fixtureSync } from '@open-wc/testing';
import fc from 'fast-check';
import {
  call,
  catchWarnings,
  choicesOf,
  choose,
  click,
  control,
  easyLines,
  eventually,
} from '../../support/elements.js';
import {
  figuresOf,
  find,
  listen,
  mount,
  mountPlaying,
  namesOf,
  overlayOf,
  place,
  play,
} from '../../support/elements.js';
import { replace, screenOf, settle, termsOf, textOf, type, wellOf } from '../../support/elements.js';
import { calls, ownersOptionsFor } from '../../support/headless-arbitraries.mjs';

describe("an owner's rules", () => {
  for (const [attributes, aim] of Object.entries({
    'mode="sprint" goal="lines:20"': 'Sprint Clear 20 lines, fast Start',
    'mode="sprint" time-limit="3m"': 'Clear 40 lines, fast Time limit: 3 minutes Start',
    'mode="ultra" time-limit="60"': 'Score all you can in 60 seconds Start',
    'rules="plain" time-limit="1:30"': 'Clear all you can in 90 seconds Start',
    'mode="zen" goal="score:5000"': 'Zen Score 5,000 points Start',
  })) {
    it(`are stated for ${attributes}`, async () => {
      expect(screenOf(await mount(attributes))).to.include(aim);
    });
  }

  it('show in the figures and the text twin', async () => {
    const game = await mountPlaying('mode="marathon" goal="lines:5" time-limit="60" columns="5" rows="8" queue="O"');
    play(game, 'hard 1500');
    await settle();
    expect(figuresOf(game)).to.include({ Time: '0:58.5', Lines: '0/5' });
    expect(wellOf(game).textContent).to.include('Column heights: 0, 2, 2, 0, 0.');
    expect(wellOf(game).width / wellOf(game).height).to.equal(5 / 8);
  });

  it('give one warning and the default for each value out of range', async () => {
    const warnings = catchWarnings();
    const game = await mount('time-limit="2" gravity="21" columns="3" rows="41" share-url=" java\tscript:{replay}"');
    expect(game).to.include({ timeLimit: null, gravity: 1, columns: 10, rows: 20, shareUrl: null });
    expect(warnings).to.have.length(5);
  });

  it('give an error with both widths for a board that does not fit', async () => {
    const errors = listen(place('columns="6" board="XXX....XXX"'), 'game-error');
    await settle();
    expect(errors[0].message).to.include('10 cells, not 6');
  });

  it('keep saved games and bests apart', async () => {
    localStorage.clear();
    for (const attributes of ['', 'time-limit="60"', 'gravity="2"', 'rows="21"', 'mode="marathon" goal="lines:9"']) {
      const game = await mount(`storage-key="k" ${easyLines(2)} ${attributes}`);
      expect([game.status, figuresOf(game).Best]).to.eql(['ready', '–']);
      for (let count = 0; count < 2; count++) play((game.restart(), game), 'hard');
      game.pause();
    }
    expect(Object.keys(localStorage).filter((item) => /^tetris-game:k:(game|best):/.test(item))).to.have.length(10);
    localStorage.clear();
  });
});

describe('game-change', () => {
  const valuesOf = ({ status, score, lines, level, hold, next }) => ({ status, score, lines, level, hold, next });

  for (const mode of ['marathon', 'zen']) {
    it(`is never stale, and never repeats itself, in any ${mode}`, () => {
      const samples = fc.sample(fc.tuple(ownersOptionsFor('guideline', mode), calls({ undo: true })), {
        seed: 7,
        numRuns: 15,
      });
      for (const [options, script] of samples) {
        const game = place('', options);
        game.start();
        const early = game.getReplay();
        let shown = valuesOf(game.snapshot());
        let repeats = 0;
        game.addEventListener('game-change', ({ detail }) => {
          if (JSON.stringify(detail) === JSON.stringify(shown)) repeats++;
          shown = detail;
        });
        for (const [method, argument] of [...script, ['restore', early], ['resume'], ['stop'], ['reset']]) {
          call(game, method, argument);
          const heard = shown;
          expect(heard, `after ${method} ${argument}`).to.eql(valuesOf(game.snapshot()));
        }
        expect(repeats).to.equal(0);
      }
    });
  }
});

describe('reset()', () => {
  it('drops the game with no game-over, and forgets a start while loading', async () => {
    const game = await mountPlaying(easyLines(1));
    play(game, 'hard');
    const events = listen(game);
    game.reset();
    expect([game.status, game.lines, events]).to.eql(['ready', 0, []]);
    game.board = 'v115@vhAAgH';
    game.start();
    game.reset();
    await game.loaded;
    expect(game.status).to.equal('ready');
  });
});

describe('autofocus', () => {
  it('gives the game the keys, unless something else has them', async () => {
    await mount('autofocus="false"');
    const first = await mount('autofocus');
    await mount('autofocus');
    expect(document.activeElement === first).to.be.true;
  });

  it('does so each time that a dialog around it opens', async () => {
    const dialog = fixtureSync('<dialog><button>Close</button><tetris-game autofocus></tetris-game></dialog>');
    await settle();
    dialog.showModal();
    await settle();
    expect(document.activeElement === dialog.lastElementChild).to.be.true;
    dialog.close();
  });
});

describe("the page's content on a screen", () => {
  const CONTENT = `<a slot="ready" href="#logo">Logo</a><p slot="paused">Tip</p>
    <form slot="over"><input style="width: 80px"><button type="button">Again</button></form>`;
  const LAYOUT = '<div slot="layout" style="padding: 30px 90px"><tetris-board></tetris-board></div>';
  const isInside = (inner, outer) => {
    const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
    return a.width > 0 && a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  };

  for (const [layout, children] of Object.entries({ 'the built-in': CONTENT, 'its own': CONTENT + LAYOUT })) {
    it(`is in that card alone, and works, with ${layout} layout`, async () => {
      const game = await mount('', {}, children);
      const shown = () =>
        [...game.children].filter((child) => isInside(child, find(overlayOf(game), '.sheet'))).map(({ slot }) => slot);
      await eventually(() => expect(shown()).to.eql(['ready']));
      expect(isInside(find(overlayOf(game), '.sheet'), find(game, 'tetris-board'))).to.be.true;
      await click(game.querySelector('a'));
      expect([location.hash, game.status]).to.eql(['#logo', 'ready']);
      location.hash = '';

      await choose(game, 'Start');
      await type('p');
      expect(shown()).to.eql(['paused']);
      game.addEventListener('game-over', () => game.querySelector('input').focus());
      await choose(game, 'Stop');
      expect(shown()).to.eql(['over']);
      await type('r', ' ', 'p');
      expect([game.querySelector('input').value, game.status]).to.eql(['r p', 'over']);

      game.querySelector('button').addEventListener('click', () => game.start());
      await type('Tab', 'Enter', ' ');
      expect(game.snapshot()).to.include({ status: 'playing', pieces: 1 });
    });
  }
});

describe('parts with for', () => {
  const PARTS = ['stats', 'next', 'hold', 'controls', 'toolbar'].map(
    (name) => `<tetris-${name} for="g"></tetris-${name}>`,
  );

  it('work before the game is there, and follow the one that replaces it', async () => {
    const parts = fixtureSync(`<div style="width: 320px">${PARTS.join('')}</div>`);
    await settle();
    expect(textOf(parts)).to.equal('');
    const game = await mountPlaying(`id="g" theme="light" ${easyLines(1)}`, { clock: null });
    game.style.cssText = 'position: fixed; top: 0; right: 0; width: 300px';
    await choose(parts, 'Hard drop');
    expect([termsOf(parts).Score, game.status]).to.eql(['100', 'playing']);
    expect(getComputedStyle(find(parts, '.panel')).backgroundColor).to.equal('rgb(249, 250, 252)');
    await choose(parts.lastElementChild, 'Pause');
    expect(game.status).to.equal('paused');

    game.remove();
    await settle();
    expect(textOf(parts)).to.equal('');
    await mount('id="g" start-level="7"');
    await mount('id="other" start-level="9"');
    expect(termsOf(parts).Level).to.equal('7');
    parts.firstElementChild.for = 'other';
    await settle();
    expect(termsOf(parts).Level).to.equal('9');
  });
});

describe('a result', () => {
  async function finished(attributes = '') {
    const game = await mountPlaying(`${easyLines(1)} ${attributes}`);
    play(game, '1000 hard 1000');
    game.stop();
    await settle();
    return game;
  }

  for (const [way, leave] of Object.entries({
    'at its end': (game) => play(game, '1500'),
    'by Back': (game) => choose(game, 'Back'),
    'by Escape': () => type('Escape'),
  })) {
    it(`can be watched, and comes back ${way}`, async () => {
      const game = await finished();
      const [result, { height }, events] = [game.snapshot(), game.getBoundingClientRect(), listen(game)];
      const replay = game.getReplay();
      await choose(game, 'Watch replay');
      await control(game, 'Position');
      play(game, '500');
      expect(game.snapshot()).to.include({ status: 'playing', time: 500, lines: 0 });
      expect(game.getBoundingClientRect().height).to.equal(height);
      game.startLevel = 5;
      expect(game.getReplay()).to.equal(replay);
      await leave(game);
      await settle();
      expect([game.snapshot(), namesOf(events)]).to.eql([result, []]);
      expect(screenOf(game)).to.include('New best');
    });
  }

  it('has no link without share-url', async () => {
    expect(choicesOf(await finished())).to.eql(['Play again', 'Analysis', 'Watch replay']);
  });

  it('copies its link, or shows it where that is refused', async () => {
    const copied = [];
    const writeText = async (text) => (copied.push(text) === 1 ? undefined : Promise.reject(new Error()));
    replace(navigator, 'clipboard', { value: { writeText } });
    const game = await finished('share-url="/play?replay={replay}"');
    const link = `${location.origin}/play?replay=${game.getReplay()}`;
    await choose(game, 'Copy link');
    expect(copied).to.eql([link]);
    await choose(game, 'Link copied');
    expect((await control(game, 'Link')).value).to.equal(link);
  });
});

describe('attract play for an owner', () => {
  it("starts from the page's board, in its well", async () => {
    const game = await mount(`attract columns="4" rows="30" board="${'X.../'.repeat(20)}"`);
    game.scrollIntoView();
    const before = wellOf(game).toDataURL();
    await eventually(async () => {
      play(game, '500');
      await settle();
      expect(Number(figuresOf(game).Lines)).to.be.above(0);
      // The corner is empty for a moment when its row clears.
      const well = wellOf(game);
      const [, , , alpha] = well.getContext('2d').getImageData(well.width / 8, well.height * 0.98, 1, 1).data;
      expect([before === well.toDataURL(), well.width / well.height, alpha]).to.eql([false, 4 / 30, 255]);
    });
  });

  it('leaves a puzzle in view', async () => {
    const game = await mount('attract');
    game.scrollIntoView();
    await eventually(async () => {
      play(game, '5000');
      await settle();
      expect(Number(figuresOf(game).Lines)).to.be.above(0);
    });
    Object.assign(game, { goal: 'lines:1', queue: 'I', board: 'XXX....XXX' });
    await settle();
    const before = wellOf(game).toDataURL();
    play(game, '9000');
    await settle();
    expect([wellOf(game).toDataURL() === before, figuresOf(game).Lines]).to.eql([true, '0']);
  });
});
