import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../../support/page-queries.mjs';
import { styleOf } from './support/pixels.mjs';
import { gameIn, ONE_LINE_AWAY, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

async function violationsOn(page) {
  await painted(page);
  return axeViolations(page);
}

/** Each screen, and the way to it from the one before. */
const TOUR = {
  ready: (game) => game.element.getByLabel('Rules').waitFor(),
  playing: async (game) => {
    await game.play();
    await game.run((element) => ['hold', 'hard-drop'].forEach((action) => element.tap(action)));
  },
  paused: (game) => game.run((element) => element.pause()),
  settings: async (game) => {
    await game.button('Settings').click();
    await game.button('Done').waitFor();
  },
  over: async (game) => {
    await game.button('Done').click();
    await game.run((element) => element.stop());
  },
  analysis: async (game) => {
    await game.run((element) => {
      Object.assign(element, { queue: 'I'.repeat(10), board: Array(10).fill('XXX....XXX').join('/') });
      for (const wait of [300, 400]) {
        element.restart();
        for (let line = 0; line < 10; line++) {
          element.tap('hard-drop');
          element.clock.advance(wait);
        }
        element.stop();
      }
    });
    await game.button('Analysis').press('Enter');
    await game.element.getByRole('columnheader', { name: 'Best' }).waitFor();
  },
  playback: async (game) => {
    await game.run((element) => (element.replay = element.getReplay()));
    await game.element.getByRole('slider').waitFor();
  },
  error: async (game) => {
    await game.run((element) => (element.replay = 'unreadable'));
    await game.run((element) => element.loaded);
  },
  loading: async (game) => {
    await game.element.page().route('**/dist/browser/*', () => {});
    await game.run((element) => Object.assign(element, { replay: null, board: 'v115@vhAAgH' }));
    assert.equal(await game.status(), 'loading');
  },
};

describe('axe-core', () => {
  for (const theme of ['dark', 'light', 'auto', 'retro', 'contrast']) {
    it(`finds no violation on any screen of the ${theme} theme`, async () => {
      const page = await site.open(
        `<main><h1>Tetris</h1><tetris-game theme="${theme}" menu touch-controls storage-key="k"></tetris-game></main>`,
        { viewport: { width: 900, height: 900 } },
      );
      const game = gameIn(page);
      await game.useManualClock();
      const found = [];
      for (const [screen, reach] of Object.entries(TOUR)) {
        await reach(game);
        found.push(...(await violationsOn(page)).map((violation) => `${screen}: ${violation}`));
      }
      assert.deepEqual(found, []);
    });
  }
});

describe('a player without a mouse or a screen', () => {
  it('sees where the focus is, also under forced colours', async () => {
    for (const forcedColors of ['none', 'active']) {
      const page = await site.open('<tetris-game seed="1"></tetris-game>', { forcedColors });
      const game = gameIn(page);
      for (const stop of [game.well.locator('..'), game.button('Start')]) {
        await page.keyboard.press('Tab');
        assert.deepEqual(
          [await styleOf(stop, 'outline-style'), await styleOf(stop, 'outline-width')],
          ['solid', '2px'],
        );
      }
    }
  });

  it("finds the piece and the stack in the browser's accessibility tree", async () => {
    const page = await site.open(`<tetris-game ${ONE_LINE_AWAY}></tetris-game>`);
    const devTools = await page.context().newCDPSession(page);
    const finds = (words) =>
      waitForValue(async () => {
        const { nodes } = await devTools.send('Accessibility.getFullAXTree');
        return nodes.some(({ ignored, name }) => !ignored && name?.value === words);
      });
    await gameIn(page).play();
    await page.keyboard.press('ArrowRight');
    await finds('I in columns 5 to 8. Lands on row 2 at 5, 6, 7, 8.');
    await finds('Column heights: 0, 0, 0, 0, 1, 1, 1, 1, 1, 1. Open cells: row 1 at 1, 2, 3, 4.');
  });

  it('hears the piece, the clear and the pause', async () => {
    const page = await site.open(`<tetris-game ${ONE_LINE_AWAY}></tetris-game>`);
    const hears = (words) => waitForValue(async () => (await page.getByRole('status').textContent()).includes(words));
    await gameIn(page).useManualClock();
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
    await hears('I in columns 4 to 7');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space']) await page.keyboard.press(key);
    await hears('Single');
    await page.keyboard.press('p');
    await hears('Paused');
  });
});
