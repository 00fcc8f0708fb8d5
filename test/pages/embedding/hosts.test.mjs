// Pages with the libraries, extensions and habits of real sites.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LOADER_SCRIPT } from '../../support/pages.mjs';
import { gameIn, painted, STILL, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const ROOM = 'style="display: block; height: 500px"';
const open = (body, options) => site.open(body, { head: LOADER_SCRIPT, ...options });
const addScript = (page, path) => page.addScriptTag({ url: `/node_modules/${path}` });
const focusOf = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.localName);

async function openReady(body, tag = 'tetris-game') {
  const page = await open(body);
  const game = gameIn(page, tag);
  await game.button('Start').waitFor();
  return { page, game };
}

describe("a page's one-letter shortcuts", () => {
  function noteKeys() {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      document.addEventListener(type, ({ key }) => window.heard.push(key));
  }

  it("hear none of the game's keys on the ready screen, the result or the settings", async () => {
    const { page, game } = await openReady(`<tetris-game menu ${STILL}></tetris-game>`);
    const pressAll = async (...keys) => {
      for (const key of ['p', 'z', 'c', 'ArrowLeft', ...keys]) await page.keyboard.press(key);
    };
    await page.evaluate(noteKeys);
    await game.run((element) => element.focus());
    await pressAll();
    await page.getByLabel('Rules').focus();
    await pressAll('n');
    await game.run((element) => (element.focus(), element.start(), element.stop()));
    await pressAll();
    await game.run((element) => element.reset());
    await game.button('Settings').click();
    await page.getByRole('dialog').waitFor();
    await pressAll('n');
    assert.deepEqual(await page.evaluate(() => window.heard), []);
  });
});

describe('a dialog', () => {
  for (const [what, before] of Object.entries({
    button: '<form method="dialog"><button>Close</button></form>',
    field: '<input>',
  })) {
    it(`gives the focus to a game with autofocus at its first opening, and not to its ${what}`, async () => {
      const page = await open(`<dialog>${before}<tetris-game autofocus ${ROOM}></tetris-game></dialog>`);
      await page.$eval('dialog', (dialog) => dialog.showModal());
      await waitForValue(() => focusOf(page), 'tetris-game');
      await page.keyboard.press('Enter');
      assert.deepEqual(
        [await gameIn(page).status(), await page.$eval('dialog', ({ open }) => open)],
        ['playing', true],
      );
    });
  }
});

describe('focus-trap', () => {
  async function activateTrap(page) {
    await addScript(page, 'tabbable/dist/index.umd.js');
    await addScript(page, 'focus-trap/dist/focus-trap.umd.js');
    await page.evaluate(() => window.focusTrap.createFocusTrap('#trap').activate() && null);
    await waitForValue(() => focusOf(page), 'close');
  }

  async function stopsOf(page, key) {
    const stops = [];
    for (let count = 0; count < 8; count++) {
      await page.keyboard.press(key);
      await painted(page);
      stops.push(await focusOf(page));
    }
    return stops;
  }

  it('keeps the focus when the button that it last saw has gone', async () => {
    const { page, game } = await openReady(
      '<div id="trap"><button id="close">Close</button><tetris-game></tetris-game></div><input>',
    );
    await activateTrap(page);
    await game.button('Start').focus();
    await page.keyboard.press('Enter');
    await game.run((element) => element.stop());
    assert.deepEqual(new Set(await stopsOf(page, 'Tab')), new Set(['tetris-game', 'close']));
  });

  const TAGS = { 'tetris-game': '', 'tetris-versus': '', 'tetris-diagram': 'playable board="XXXX..XXXX"' };
  for (const [tag, attributes] of Object.entries(TAGS)) {
    for (const key of ['Tab', 'Shift+Tab']) {
      it(`lets ${key} reach <${tag}> and leave it again`, async () => {
        const page = await open(
          `<div id="trap"><button id="close">Close</button><${tag} ${attributes}></${tag}></div><input>`,
        );
        await page.getByRole('button', { name: /Start|Play/ }).waitFor();
        await activateTrap(page);
        const stops = await stopsOf(page, key);
        assert.deepEqual([stops[0], new Set(stops)], [tag, new Set([tag, 'close'])]);
      });
    }
  }
});

it('Lenis leaves the wheel to the settings, and keeps it elsewhere', async () => {
  const { page, game } = await openReady(
    `<tetris-game menu style="width: 320px; height: 400px"></tetris-game>${TALL_SPACE}`,
  );
  await addScript(page, 'lenis/dist/lenis.js');
  await page.evaluate(() => void new window.Lenis({ autoRaf: true }));
  await game.button('Settings').click();
  const sections = page.locator('tetris-settings .sections');
  await sections.hover({ position: { x: 4, y: 40 } });
  await page.mouse.wheel(0, 100);
  await waitForValue(() => sections.evaluate(({ scrollTop }) => scrollTop > 0));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await game.button('Done').click();
  await page.mouse.wheel(0, 100);
  await waitForValue(() => page.evaluate(() => scrollY > 0));
});

/** The well's colour, a grid line's and each piece's in its bottom row, as they are on the screen. */
async function colorsInWell(page, well) {
  const picture = `data:image/png;base64,${(await well.screenshot()).toString('base64')}`;
  return page.evaluate(async (address) => {
    const image = await createImageBitmap(await (await fetch(address)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    const size = Math.round(image.width / 10);
    const at = (x, y) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
    const y = Math.round(size * 17.5);
    return {
      well: at(size * 1.5, y),
      grid: [-1, 0, 1].map((shift) => at(size * 2 + shift, y)),
      pieces: [0, 1, 2, 3, 4, 5, 6].map((column) => at(size * (column + 0.5), size * 19.5)),
    };
  }, picture);
}

function luminanceOf(color) {
  const [red, green, blue] = color.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const contrastOf = (...colors) => Math.max(...colors.map(luminanceOf)) / Math.min(...colors.map(luminanceOf));

describe('Dark Reader', () => {
  for (const theme of ['dark', 'light', 'retro']) {
    it(`leaves the ${theme} theme's pieces at 3:1 against the well, and the grid fainter`, async () => {
      const { page, game } = await openReady(
        `<tetris-game theme="${theme}" mode="zen" queue="O" board="IOTSZJL..."></tetris-game>`,
      );
      await game.run((element) => element.start());
      await game.well.click();
      await addScript(page, 'darkreader/darkreader.js');
      await page.evaluate(() => window.DarkReader.enable({}));
      const textColor = () => game.well.evaluate((canvas) => getComputedStyle(canvas).color);
      await waitForValue(async () => !/\((231, 234, 241|23, 26, 33|252, 252, 252)\)/.test(await textColor()));
      await painted(page);
      const { well, grid, pieces } = await colorsInWell(page, game.well);
      const weakest = Math.min(...pieces.map((piece) => contrastOf(piece, well)));
      assert.ok(weakest >= 3, `A piece has ${weakest}:1.`);
      assert.ok(grid.every((line) => contrastOf(line, well) < 1.5));
    });
  }
});

describe('the loader', () => {
  it('loads a game that is just below the fold of a scrolling box', async () => {
    await openReady(
      `<div style="height: 400px; overflow: auto"><div style="height: 450px"></div><tetris-game ${ROOM}></tetris-game></div>`,
    );
  });

  it('finds a game in a shadow root that is attached later, to a host whose size stays', async () => {
    const page = await open('<div style="height: 600px"></div>');
    await painted(page);
    await page.$eval('div', (host) => (host.attachShadow({ mode: 'open' }).innerHTML = '<tetris-game></tetris-game>'));
    await gameIn(page).button('Start').waitFor();
  });

  it('draws diagrams that nobody has scrolled to, so that they are printed', async () => {
    const page = await open(
      `${TALL_SPACE}<tetris-diagram>XXX....XXX</tetris-diagram><tetris-diagram board="v115@vhAAgH"></tetris-diagram>`,
    );
    await waitForValue(() => page.locator('tetris-diagram svg').count(), 2);
  });
});

describe('printing', () => {
  for (const tag of ['tetris-game', 'tetris-versus']) {
    it(`gives <${tag}> light colours and its wells`, async () => {
      const { page, game } = await openReady(`<${tag}></${tag}>`, tag);
      await game.run((element) => element.start());
      await page.emulateMedia({ media: 'print' });
      await painted(page);
      const { well, grid } = await colorsInWell(page, game.well.first());
      assert.deepEqual(well, [255, 255, 255]);
      assert.ok(grid.every((line) => contrastOf(line, well) < 1.5));
      assert.ok((await game.well.last().boundingBox()).height > 100);
    });
  }
});

it('a canvas has the pixels of the screen under a zoomed ancestor', async () => {
  const { game } = await openReady('<div style="zoom: 1.5"><tetris-game style="width: 400px"></tetris-game></div>');
  await waitForValue(() =>
    game.well.evaluate(
      (canvas) => canvas.width > 0 && Math.abs(canvas.width - canvas.getBoundingClientRect().width) < 0.1,
    ),
  );
});

it('a part follows the id that its game gets later', async () => {
  const { page, game } = await openReady('<tetris-stats for="late"></tetris-stats><tetris-game></tetris-game>');
  const figures = page.locator('[for=late] dd');
  await game.run((element) => (element.id = 'late'));
  await figures.first().waitFor();
  await game.run((element) => (element.id = 'other'));
  await waitForValue(() => figures.count(), 0);
});
