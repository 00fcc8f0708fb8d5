import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PHONE, serve } from '../../support/pages.mjs';
import { fingersOn } from './support/fingers.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { coloursOf, styleOf } from './support/pixels.mjs';
import { gameIn, painted, STILL, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="#010203"/></svg>';
const [PICTURE_COLOUR, THEME_T] = ['rgb(1, 2, 3)', 'rgb(167, 101, 230)'];
const addPicture = (server) => server.add(PICTURE, { path: '/cell.svg', headers: { 'content-type': 'image/svg+xml' } });

async function openWith(css, options) {
  const page = await site.open(`<style>tetris-game { ${css} }</style><tetris-game ${STILL}></tetris-game>`, options);
  const game = gameIn(page);
  return { page, game, shows: async (colour) => (await game.well.evaluate(coloursOf)).includes(colour) };
}

async function previewShows(page, colour) {
  return (await page.locator('tetris-next canvas').evaluate(coloursOf)).includes(colour);
}

/** Runs in the page. Lists in `window.images` each image that a script gives an address. */
function recordImages() {
  const { set } = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  window.images = [];
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    set(address) {
      window.images.push(this);
      set.call(this, address);
    },
  });
}

describe('pictures', () => {
  it('draw the cells of the well and the previews, also when they are set later', async () => {
    addPicture(site.server);
    const { page, game, shows } = await openWith('--tetris-image-i: url(/cell.svg)');
    await waitForValue(() => previewShows(page, PICTURE_COLOUR));
    assert.equal(await shows(PICTURE_COLOUR), false);
    const data = `url("data:image/svg+xml,${encodeURIComponent(PICTURE)}")`;
    await game.run((element, url) => element.style.setProperty('--tetris-image-t', url), data);
    await waitForValue(() => shows(PICTURE_COLOUR));
  });

  it('may come from another origin', async (test) => {
    const other = await serve();
    test.after(() => other.close());
    const { page, game } = await openWith(`--tetris-image-t: url('${addPicture(other)}')`);
    await page.waitForLoadState('networkidle');
    await painted(page);
    const local = await openWith(`--tetris-image-t: url('${addPicture(site.server)}')`);
    await waitForValue(() => local.shows(PICTURE_COLOUR));
    assert.ok((await game.well.screenshot()).equals(await local.game.well.screenshot()));
  });

  for (const [situation, css] of [
    ['one fails', '--tetris-image-t: url(data:image/png,broken)'],
    ['one is given as a colour', '--tetris-piece-t: url(data:image/png,broken)'],
    ['one is no url', '--tetris-image-t: red; --tetris-image-well: 3px'],
  ]) {
    it(`leave the colours when ${situation}`, async () => {
      // The colours also show while a picture loads. So the test waits for all, and then has the game drawn again.
      const good = `--tetris-image-i: url(${addPicture(site.server)})`;
      const { page, game, shows } = await openWith(`${css}; ${good}`, { init: recordImages });
      await waitForValue(() => previewShows(page, PICTURE_COLOUR));
      await waitForValue(() => page.evaluate(() => window.images.every(({ complete }) => complete)));
      await game.run((element) => element.style.setProperty('--tetris-image-i', 'none'));
      await waitForValue(() => previewShows(page, PICTURE_COLOUR), false);
      await painted(page);
      assert.ok(await shows(THEME_T));
    });
  }

  it('lie behind the well', async () => {
    const { game } = await openWith(`--tetris-image-well: url(${addPicture(site.server)})`);
    assert.match(await styleOf(game.well, 'background-image'), /cell\.svg/);
  });
});

describe("the main button's label", () => {
  it('shows with a clear well, and takes --tetris-on-accent', async () => {
    const clear = await openWith('--tetris-well: transparent');
    assert.match(await styleOf(clear.game.button('Start'), 'color'), /^color\(srgb 0\.0\d+ 0\.0\d+ 0\.0\d+\)$/);
    const own = await openWith('--tetris-on-accent: rgb(1, 2, 3)');
    assert.equal(await styleOf(own.game.button('Start'), 'color'), 'rgb(1, 2, 3)');
  });
});

describe('a well of another size', () => {
  const SIZES = [
    [4, 8],
    [6, 30],
    [24, 12],
    [4, 40],
    [24, 8],
    [24, 40],
    [13, 13],
  ];

  for (const [screen, options] of Object.entries({ 'a wide page': {}, 'a small phone': PHONE })) {
    it(`fits ${screen} in every status`, async () => {
      const games = SIZES.flatMap(([columns, rows]) =>
        ['guideline', 'plain'].map(
          (rules) => `<tetris-game rules="${rules}" time-limit="60" columns="${columns}" rows="${rows}"></tetris-game>`,
        ),
      );
      const page = await site.open(games.join(''), options);
      await page.evaluate(`window.layoutFaults = ${layoutFaults}`);
      const faults = [];
      for (const method of ['reset', 'start', 'pause', 'stop']) {
        await page.$$eval('tetris-game', (all, name) => all.forEach((game) => game[name]()), method);
        await painted(page);
        const find = (all) =>
          all.flatMap((game) => window.layoutFaults(game).map((fault) => `${game.columns}×${game.rows}: ${fault}`));
        faults.push(...(await page.$$eval('tetris-game', find)));
      }
      assert.deepEqual([...new Set(faults)], []);
    });
  }

  it('keeps the piece under the finger', async () => {
    const page = await site.open(`<tetris-game ${STILL} columns="24" rows="12"></tetris-game>`, PHONE);
    const game = gameIn(page);
    await page.waitForLoadState('networkidle');
    await game.play();
    await painted(page);
    await (await fingersOn(page)).drag(game.well, { right: (8.2 * (await game.well.boundingBox()).width) / 24 });
    assert.equal(await game.column(), 18);
  });
});

it('a phone shares the link of a result', async () => {
  const init = () => (navigator.share = async ({ url }) => (window.shared = url));
  const page = await site.open('<tetris-game share-url="https://example.com/#{replay}"></tetris-game>', {
    ...PHONE,
    init,
  });
  const game = gameIn(page);
  const replay = await game.run((element) => (element.start(), element.stop(), element.getReplay()));
  await game.button('Share').click();
  assert.equal(await page.evaluate(() => window.shared), `https://example.com/#${replay}`);
});
