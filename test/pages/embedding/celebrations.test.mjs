import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { LOADER_SCRIPT } from '../../support/pages.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const wellOf = (rows) => Array(rows).fill('XXXXXXXXX.').join('/');
const INTO_THE_WELL = ['rotate-cw', 'right', 'right', 'right', 'right', 'hard-drop'];

/** Runs in the page. Animations stand still, so that a test finds them however slow the machine is. */
function freezeAnimations() {
  const { animate } = Element.prototype;
  performance.now = () => window.now ?? 0;
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args);
    animation.pause();
    return animation;
  };
}

async function open(attributes, options) {
  const body = `<tetris-game ${attributes}></tetris-game>`;
  const page = await site.open(body, { head: LOADER_SCRIPT, init: freezeAnimations, ...options });
  const game = gameIn(page);
  await waitForValue(game.status, 'ready');
  await game.useManualClock();
  await game.play();
  const title = page.locator('tetris-callout .name');
  /** It is `gap` milliseconds since the last moment. */
  async function play(actions, gap = 1000) {
    await page.evaluate((ms) => (window.now = (window.now ?? 0) + ms), gap);
    await game.run((element, all) => all.forEach((action) => element.tap(action)), actions);
    await game.advance(500);
    await title.waitFor({ state: 'attached' });
    await painted(page);
    return {
      title: await title.textContent(),
      fontSize: await title.evaluate((element) => parseFloat(getComputedStyle(element).fontSize)),
      tiles: await page.locator('tetris-callout i').count(),
    };
  }
  return { page, game, play };
}

describe('a feat', () => {
  it('gets a moment that grows with it', async () => {
    const moments = [];
    for (const attributes of [
      `queue="I" board="X........./${wellOf(1)}"`,
      `queue="I" board="X........./${wellOf(4)}"`,
      `queue="I" board="${wellOf(4)}"`,
    ]) {
      moments.push(await (await open(attributes)).play(INTO_THE_WELL));
    }
    const [single, four, perfect] = moments;
    assert.deepEqual(
      moments.map(({ title }) => title),
      ['Single', 'Tetris', 'Perfect clear'],
    );
    assert.ok(single.tiles === 0 && four.tiles > 0 && perfect.tiles > four.tiles);
    assert.ok(four.fontSize > 1.5 * single.fontSize && perfect.fontSize > four.fontSize);
  });

  it('may be a T-spin', async () => {
    const { play } = await open('rules="guideline" queue="T" board="XXXX....../XXX...XXXX/XXXX.XXXXX"');
    const { title, tiles } = await play(['rotate-cw', 'sonic-drop', 'rotate-cw', 'hard-drop']);
    assert.deepEqual([title, tiles > 0], ['T-Spin Double', true]);
  });

  it('may be a new level', async () => {
    const { play } = await open(`queue="III" board="X........./${wellOf(10)}"`);
    await play(INTO_THE_WELL);
    const before = await play(INTO_THE_WELL);
    const { title, tiles } = await play(INTO_THE_WELL);
    assert.deepEqual([title, tiles > before.tiles], ['Level 2', true]);
  });

  it('may be a new best, as it is passed and on the result', async () => {
    const { page, game, play } = await open(`queue="II" board="X........./${wellOf(8)}"`);
    const tiles = () => page.locator('tetris-callout i').count();
    assert.equal((await play(INTO_THE_WELL)).title, 'Tetris');
    await game.run((element) => element.restart());
    assert.equal((await play(INTO_THE_WELL)).title, 'Tetris');
    const passed = await play(INTO_THE_WELL);
    assert.equal(passed.title, 'New best!');
    await page.evaluate(() => (window.now += 1000));
    await game.run((element) => element.stop());
    await waitForValue(async () => (await tiles()) > passed.tiles);
  });

  it('is only named if it follows another at once, so that nothing flashes', async () => {
    const { play } = await open(`queue="II" board="X........./${wellOf(8)}"`);
    const first = await play(INTO_THE_WELL);
    assert.deepEqual(await play(INTO_THE_WELL, 300), first);
  });

  it('is as large under reduced motion, where nothing moves', async () => {
    const { page, play } = await open(`queue="I" board="X........./${wellOf(4)}"`, { reducedMotion: 'reduce' });
    const { fontSize, tiles } = await play(INTO_THE_WELL);
    const animated = await page
      .locator('tetris-callout')
      .evaluate(({ shadowRoot }) =>
        shadowRoot.getAnimations().flatMap(({ effect }) => Object.keys(effect.getKeyframes()[0])),
      );
    assert.deepEqual([fontSize > 30, tiles, animated.includes('opacity')], [true, 0, true]);
    assert.deepEqual(
      animated.filter((property) => /scale|translate|rotate/.test(property)),
      [],
    );
  });
});

it('under guideline all of a new piece is painted', async () => {
  const { page, game } = await open('rules="guideline" queue="O"');
  await painted(page);
  const rowsPainted = await game.well.evaluate((canvas) => {
    const cell = canvas.width / 10;
    const { data } = canvas.getContext('2d').getImageData(4.5 * cell, 0, 1, 3 * cell);
    return [0.5, 1.5, 2.5].map((row) => data[4 * Math.floor(row * cell) + 3] === 255);
  });
  assert.deepEqual(rowsPainted, [true, true, false]);
});
