import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE } from '../../support/pages.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { coloursOf } from './support/pixels.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const GAME = `<tetris-game seed="1" ${STILL}></tetris-game>`;

const isDrawn = async (game) => (await game.well.evaluate(coloursOf)).length > 2;

describe("a game's size", () => {
  it('is good with no CSS of its own, whatever its parent', async () => {
    const page = await site.open(`<div>${GAME}</div>`);
    const game = gameIn(page);
    for (const style of [
      'display: block',
      'display: flex',
      'display: flex; flex-direction: column; align-items: center',
      'display: grid',
      'display: grid; place-items: center',
      'display: inline-block',
      'display: table',
      'float: left',
      'position: absolute',
    ]) {
      await page.$eval('body > div', (parent, text) => (parent.style = text), style);
      await painted(page);
      const { width, height } = await game.element.boundingBox();
      assert.deepEqual({ style, width, height }, { style, width: 600, height: 600 });
      assert.deepEqual(await game.run(layoutFaults), []);
    }
  });

  for (const css of [
    'tetris-game { height: 340px }',
    'tetris-game { max-height: 340px }',
    'tetris-game { display: block; height: 340px }',
    'body { height: 340px }',
    'body { display: flex; flex-direction: column; height: 340px }',
  ]) {
    it(`fits the height in ${css}`, async () => {
      const page = await site.open(`<style>${css}</style>${GAME}`);
      const game = gameIn(page);
      await painted(page);
      assert.equal((await game.element.boundingBox()).height, 340);
      assert.deepEqual(await game.run(layoutFaults), []);
    });
  }

  for (const style of ['padding: 16px', 'border: 8px solid', 'margin: 24px']) {
    it(`keeps within a phone with ${style}`, async () => {
      const page = await site.open(`<style>tetris-game { ${style} }</style>${GAME}`, PHONE);
      await painted(page);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    });
  }

  it("grows past a given height for a page's own layout that needs more, and only then", async () => {
    const heightWith = async (style) => {
      const page = await site.open(`<tetris-game style="display: block; height: 300px">
        <div slot="layout" style="${style}"><tetris-board style="${style}; width: auto"></tetris-board></div></tetris-game>`);
      await painted(page);
      return (await gameIn(page).element.boundingBox()).height;
    };
    assert.deepEqual([await heightWith('height: 700px'), await heightWith('height: 100%')], [700, 300]);
  });

  it('is nothing while it is hidden', async () => {
    const page = await site.open('<style>tetris-game { display: block }</style><tetris-game hidden></tetris-game>');
    assert.equal(await gameIn(page).element.boundingBox(), null);
  });

  for (const [place, body, show] of [
    ['closed details', `<details id="place">${GAME}</details>`, (details) => (details.open = true)],
    ['a hidden panel', `<div id="place" hidden>${GAME}</div>`, (panel) => (panel.hidden = false)],
  ]) {
    it(`is found when it was created in ${place} and is then shown`, async () => {
      const page = await site.open(body);
      const game = gameIn(page);
      await painted(page);
      await page.$eval('#place', show);
      await game.button('Start').click();
      await waitForValue(() => isDrawn(game));
      assert.deepEqual([await game.status(), await game.run(layoutFaults)], ['playing', []]);
    });
  }

  it('gives the well one pixel for each of the screen, as the pixel ratio changes', async () => {
    const page = await site.open(GAME);
    const game = gameIn(page);
    const cdp = await page.context().newCDPSession(page);
    const measure = (canvas) => ({
      ratio: Math.round((100 * canvas.width) / canvas.getBoundingClientRect().width) / 100,
      hasWholeCells: canvas.width % 10 === 0,
    });
    for (const [step, ratio] of [1, 1.25, 2, 3, 1].entries()) {
      // Emulation reports a new ratio only along with a new size. The game's own box stays as it is.
      const size = { width: 901 + step, height: 720 };
      await cdp.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor: ratio, mobile: false });
      await waitForValue(() => game.well.evaluate(measure), { ratio, hasWholeCells: true });
    }
  });
});

describe("a page's own styles and layout", () => {
  const HOSTILE_SHEETS = {
    'resets and huge inherited text': `
      * { margin: 0; padding: 0; border: 0; box-sizing: content-box; line-height: 4 !important }
      html { font-size: 10px }
      body { font: italic 900 60px serif; color: red; text-transform: lowercase; letter-spacing: 9px; word-spacing: 2em;
        text-align: right; text-indent: 4em; text-shadow: 2px 2px red; white-space: pre; word-break: break-all }
      div, button, canvas, dl, p { display: none !important }`,
    'variables with common names': `
      body { --gap: 90px; --size: 90px; --side: 1; --rows: 3; --columns: 3; --margin: 90px; --below: 90px; --text: red }`,
    'vertical writing': 'main { writing-mode: vertical-rl }',
  };

  async function pictureUnder(css) {
    const page = await site.open(`<style>body { margin: 0 } ${css}</style><main>${GAME}</main>`);
    await painted(page);
    return gameIn(page).element.screenshot();
  }

  for (const [kind, css] of Object.entries(HOSTILE_SHEETS)) {
    it(`change no pixel of the game with ${kind}`, async () => {
      assert.ok((await pictureUnder(css)).equals(await pictureUnder('')));
    });
  }

  it('mirror text under dir="rtl", but not the well or the buttons', async () => {
    const page = await site.open(`<tetris-game dir="rtl" touch-controls board="LLL......."></tetris-game>`);
    const game = gameIn(page);
    const leftOf = async (locator) => (await locator.boundingBox()).x;
    await game.useManualClock();
    await game.play();
    assert.ok((await leftOf(game.button('Left'))) < (await leftOf(game.button('Right'))));
    assert.equal(await page.getByText('Score').evaluate((label) => getComputedStyle(label).direction), 'rtl');
    const startOf = (text, at) =>
      page.getByText(text).evaluate((element, index) => {
        const node = [...element.childNodes].find(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data);
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        return range.getBoundingClientRect().x;
      }, at);
    assert.ok((await startOf('800 ms', 0)) < (await startOf('800 ms', 4)));
    assert.ok((await leftOf(page.getByText('←'))) < (await leftOf(page.getByText('→'))));
    await painted(page);
    const mirrored = await game.well.screenshot();
    await game.run((element) => (element.dir = 'ltr'));
    assert.ok(mirrored.equals(await game.well.screenshot()));
  });

  it('may arrange the parts, which then play', async () => {
    const page = await site.open(`<tetris-game ${STILL}><div slot="layout" style="display: flex">
      <tetris-next></tetris-next><tetris-board></tetris-board><tetris-stats></tetris-stats>
      <tetris-controls></tetris-controls></div></tetris-game>`);
    const game = gameIn(page);
    await game.useManualClock();
    await game.button('Start').click();
    await game.button('Left').click();
    await page.keyboard.press('ArrowLeft');
    await waitForValue(() => isDrawn(game));
    assert.deepEqual([await game.well.count(), await game.column()], [1, 1]);
  });
});
