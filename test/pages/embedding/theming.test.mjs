import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { coloursOf, pictureOf, styleOf } from './support/pixels.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const EVERY_COLOUR = `${STILL} seed="1" board="IOTSZJLX.."`;

async function openGame(attributes, options) {
  const page = await site.open(`<tetris-game ${attributes}></tetris-game>`, options);
  const game = gameIn(page);
  await painted(page);
  return { page, game, frame: game.element.getByRole('application') };
}

describe('the CSS properties', () => {
  const ON_CANVAS = ['grid', 'garbage', ...[...'iotszjl'].map((letter) => `piece-${letter}`)];

  for (const [owner, selector] of Object.entries({ 'the element': 'tetris-game', 'an ancestor': 'html' })) {
    it(`win over the theme as soon as they are set on ${owner}`, async () => {
      const { page, game, frame } = await openGame(`${EVERY_COLOUR} theme="retro"`);
      const set = (name, value) =>
        page.$eval(selector, (element, pair) => element.style.setProperty(...pair), [`--tetris-${name}`, value]);
      for (const [at, name] of ON_CANVAS.entries()) {
        const colour = `rgb(${at + 1}, 100, 200)`;
        await set(name, colour);
        await waitForValue(async () => (await game.well.evaluate(coloursOf)).includes(colour));
      }
      for (const [name, locator, property, value] of [
        ['background', frame, 'background-color', 'rgb(1, 2, 3)'],
        ['panel', page.locator('tetris-stats .panel'), 'background-color', 'rgb(4, 5, 6)'],
        ['line', page.locator('tetris-stats .panel'), 'outline-color', 'rgb(7, 8, 9)'],
        ['well', game.well.locator('..'), 'background-color', 'rgb(10, 11, 12)'],
        ['text', page.locator('tetris-stats dd').first(), 'color', 'rgb(13, 14, 15)'],
        ['accent', game.button('Start'), 'background-color', 'rgb(16, 17, 18)'],
        ['font', game.button('Start'), 'font-family', 'cursive'],
      ]) {
        await set(name, value);
        assert.equal(await styleOf(locator, property), value, name);
      }
    });
  }

  it('reach the previews, in any colour syntax, and even when set while the game was hidden', async () => {
    const { page, game } = await openGame(STILL);
    await game.run((element) => (element.hidden = true));
    await painted(page);
    await game.run((element) => {
      element.style.setProperty('--tetris-piece-o', 'color-mix(in srgb, hsl(0 100% 50%) 20%, black)');
      element.hidden = false;
    });
    await waitForValue(async () =>
      (await page.locator('tetris-next canvas').evaluate(coloursOf)).includes('rgb(51, 0, 0)'),
    );
  });
});

describe('the parts', () => {
  it('can each be styled from the page', async () => {
    const { page, game } = await openGame('touch-controls');
    await game.button('Left').waitFor();
    for (const part of ['board', 'next', 'hold', 'stats', 'controls', 'overlay', 'button']) {
      await page.addStyleTag({ content: `tetris-game::part(${part}) { order: 7 }` });
      const elements = page.locator(part === 'button' ? 'button' : `tetris-${part}`);
      const orders = await elements.evaluateAll((all) => all.map((element) => getComputedStyle(element).order));
      assert.deepEqual(new Set(orders), new Set(['7']), part);
    }
  });
});

describe('the themes', () => {
  async function lookOf({ page, game, frame }) {
    await painted(page);
    await waitForValue(() => game.well.evaluate((canvas) => canvas.getAnimations().length), 0);
    await painted(page);
    return `${await styleOf(frame, 'background-color')} ${await pictureOf(game.well)}`;
  }

  it('each look different, and auto follows the system between dark and light', async () => {
    const view = await openGame(EVERY_COLOUR);
    const looks = {};
    for (const theme of ['dark', 'light', 'retro', 'contrast']) {
      await view.game.run((game, name) => (game.theme = name), theme);
      looks[theme] = await lookOf(view);
    }
    assert.equal(new Set(Object.values(looks)).size, 4);
    await view.game.run((game) => (game.theme = 'auto'));
    for (const colorScheme of ['dark', 'light']) {
      await view.page.emulateMedia({ colorScheme });
      await waitForValue(async () => (await lookOf(view)) === looks[colorScheme]);
    }
  });
});

describe("the system's preferences", () => {
  /** How many different pictures the well shows in the moments after a hard drop. */
  async function picturesAfterDrop(reducedMotion) {
    const { game } = await openGame(STILL, { reducedMotion });
    await game.useManualClock();
    await game.play();
    await game.run((element) => element.tap('hard-drop'));
    const pictures = new Set();
    for (let step = 0; step < 4; step++) {
      pictures.add(await pictureOf(game.well));
      await game.advance(50);
    }
    return pictures.size;
  }

  it('leave no trail under reduced motion', async () => {
    assert.ok((await picturesAfterDrop('no-preference')) > 1);
    assert.equal(await picturesAfterDrop('reduce'), 1);
  });

  it('stop the attract play under reduced motion', async () => {
    const { page, game } = await openGame('attract');
    await game.useManualClock();
    const moves = async () => {
      const before = await pictureOf(game.well);
      await game.advance(2000);
      return before !== (await pictureOf(game.well));
    };
    await waitForValue(moves, true);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await waitForValue(moves, false);
  });

  for (const colorScheme of ['light', 'dark']) {
    it(`keep the pieces, their patterns and the main button legible under ${colorScheme} forced colours`, async () => {
      const { page, game } = await openGame('board="TTTTTTTTT."', { forcedColors: 'active', colorScheme });
      assert.ok((await game.well.evaluate(coloursOf)).includes(await styleOf(page.locator('body'), 'color')));
      const opacityInMiddleOfT = await game.well.evaluate((canvas) => {
        const half = canvas.width / 20;
        return canvas.getContext('2d').getImageData(half, canvas.height - half, 1, 1).data[3];
      });
      assert.equal(opacityInMiddleOfT, 0);
      // The browser backs all text with the system's background colour.
      const backing = await styleOf(game.well.locator('..'), 'background-color');
      assert.notEqual(await styleOf(game.button('Start'), 'color'), backing);
    });
  }
});
