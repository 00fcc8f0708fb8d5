import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createGame } from '../../../dist/lib/engine.js';
import { CLASSIC_SCRIPT, documentWith, LOADER_SCRIPT, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';
import { gameIn, painted, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

function record(options, drops = 3) {
  const game = createGame({ seed: 'shared', rules: 'guideline', ...options });
  for (let drop = 0; drop < drops; drop++) {
    game.advance(500);
    game.tap('hard-drop');
  }
  game.stop();
  return { replay: game.getReplay(), score: String(game.snapshot().score) };
}

const { replay: REPLAY, score: SCORE } = record();
const IN_HASH = 'share-url="#replay={replay}"';

const addPage = (body, { path, ...options } = {}) =>
  site.server.add(documentWith(body, options), { path, headers: { 'content-type': 'text/html' } });
const tagWith = (attributes) => `<tetris-game ${attributes}></tetris-game>`;
const figureToBeat = (page, place) => page.locator(`${place} dt:text-is("To beat") + dd`).textContent();
const replaysOn = (page) => page.locator('tetris-game').evaluateAll((games) => games.map(({ replay }) => replay));

async function follow(address, options) {
  const page = await site.visit(address, options);
  await page.locator('tetris-board').first().waitFor();
  return [page, gameIn(page)];
}

/** By key, since a new screen ignores a click that comes at once. */
const press = (game, name) => game.button(name).press('Enter');

async function watchToEnd(game) {
  await game.button('Play your own').waitFor();
  await game.run((element) => {
    element.start();
    element.seek(1e9);
    element.stop();
  });
}

function playAndPause(game) {
  return game.run(async (element) => {
    await element.loaded;
    element.start();
    element.tap('hard-drop');
    element.pause();
    return element.getReplay();
  });
}

for (const [name, head] of Object.entries({ loader: LOADER_SCRIPT, module: MODULE_SCRIPT, classic: CLASSIC_SCRIPT })) {
  describe(`a shared link, under the ${name} script`, () => {
    it("shows its replay first, and leads to the friend's own game", async () => {
      const address = addPage(tagWith(`${IN_HASH} autostart attract storage-key="k"`), { head });
      const init = () => {
        history.replaceState({ mine: 1 }, '');
        window.starts = 0;
        addEventListener('game-start', () => window.starts++);
      };
      const [page, game] = await follow(`${address}?a=b%20c#replay=${REPLAY}`, { init });
      await game.button('Play your own').waitFor();
      assert.deepEqual([await game.status(), await page.evaluate(() => window.starts)], ['ready', 0]);
      assert.equal(await figureToBeat(page, 'tetris-overlay'), SCORE);

      await game.button('Play your own').click();
      assert.equal(await game.status(), 'playing');
      assert.equal(await game.hasFocus(), true);
      assert.equal(await figureToBeat(page, 'tetris-stats'), SCORE);
      assert.deepEqual(await page.evaluate(() => [location.href, history.state]), [`${address}?a=b%20c`, { mine: 1 }]);

      await game.run((element) => element.stop());
      assert.equal(await figureToBeat(page, 'tetris-overlay'), SCORE);
      await press(game, 'Play again');
      assert.equal(await page.evaluate(() => window.starts), 2);
    });

    it('leads to the tag that made it', async () => {
      const init = () => (navigator.clipboard.writeText = async (link) => (window.link = link));
      const tags = tagWith(IN_HASH) + tagWith(IN_HASH) + tagWith(`${IN_HASH} id="last"`);
      const page = await site.visit(addPage(tags, { head }), { init });
      await page.locator('tetris-board').first().waitFor();
      for (const index of [0, 1, 2]) {
        const tag = page.locator('tetris-game').nth(index);
        const replay = await tag.evaluate((game) => (game.start(), game.stop(), game.getReplay()));
        await tag.getByRole('button', { name: 'Copy link' }).press('Enter');
        const [friend] = await follow(await page.evaluate(() => window.link));
        await friend.getByRole('button', { name: 'Play your own' }).waitFor();
        assert.deepEqual(await replaysOn(friend), [null, null, null].with(index, replay));
      }
    });
  });
}

describe('an address', () => {
  const FITTING = [
    ['?r={replay}', `?utm_source=x&r=${REPLAY}&fbclid=1#top`, '?utm_source=x&fbclid=1#top'],
    ['?r={replay}&g=1', `?r=${REPLAY.replaceAll('-', '%2D')}&g=1).`, '?g=1).'],
    ['#{replay}', `?fbclid=1#${REPLAY}.`, '?fbclid=1'],
    ['#r={replay}', `#r%3D${REPLAY}%29`, ''],
    ['#r={replay}', `#r=${REPLAY}?utm_source=x`, '#utm_source=x'],
    ['#/play?r={replay}', `#/play?r=${REPLAY}`, '#/play'],
  ];

  it('fits with what messengers add, and loses only the replay', async () => {
    const page = await site.visit('about:blank');
    for (const [shareUrl, end, rest] of FITTING) {
      const address = addPage(tagWith(`share-url="${shareUrl}"`));
      await page.goto(address + end);
      await gameIn(page).button('Play your own').waitFor();
      assert.deepEqual(await replaysOn(page), [REPLAY], shareUrl);
      await press(gameIn(page), 'Play your own');
      await waitForValue(() => page.url(), address + rest);
    }
  });

  it('may have the replay in its path', async () => {
    const [page, game] = await follow(addPage(tagWith('share-url="/games/{replay}"'), { path: `/games/${REPLAY}` }));
    await press(game, 'Play your own');
    await waitForValue(() => page.url(), `${site.server.origin}/games/`);
  });

  it('does not fit as an anchor, or with another page, site or parameter', async () => {
    const page = await site.visit('about:blank');
    for (const [shareUrl, end] of [
      ['#{replay}', '#prize'],
      ['/other?r={replay}', `?r=${REPLAY}`],
      ['https://example.com/?r={replay}', `?r=${REPLAY}`],
      ['?g=1&r={replay}', `?g=2&r=${REPLAY}`],
      ['?r={replay}', `?other=${REPLAY}`],
    ]) {
      await page.goto(addPage(tagWith(`share-url="${shareUrl}" autostart`)) + end);
      await waitForValue(gameIn(page).status, 'playing');
      assert.deepEqual(await replaysOn(page), [null], shareUrl);
    }
  });

  it('never scrolls the page as it loads, and keeps its replay for a far tag under the loader', async () => {
    for (const head of [MODULE_SCRIPT, LOADER_SCRIPT]) {
      const page = await site.visit(`${addPage(TALL_SPACE + tagWith(IN_HASH), { head })}#replay=${REPLAY}`);
      if (head === MODULE_SCRIPT) await gameIn(page).button('Play your own').waitFor();
      await painted(page);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await gameIn(page).element.scrollIntoViewIfNeeded();
      await gameIn(page).button('Play your own').waitFor();
    }
  });

  it('gets a warning for a site without https://', async () => {
    const page = await site.open(tagWith('share-url="example.com/play?r={replay}"'));
    await waitForValue(() => page.problems.length, 1);
    assert.match(page.problems.pop(), /share-url.*https:/);
  });
});

describe('Play your own', () => {
  it('suits a finger, and shows the score to beat on a small phone', async () => {
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH))}#replay=${REPLAY}`, PHONE);
    assert.ok((await game.button('Play your own').boundingBox()).height >= 44);
    await game.button('Play your own').tap();
    await page.locator('tetris-stats').getByText('To beat').waitFor();
  });

  it('is what Enter does at the end, while the bar plays the replay again', async () => {
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH))}#replay=${REPLAY}`);
    await watchToEnd(game);
    await page.locator('tetris-playback button').first().press('Enter');
    assert.deepEqual(await replaysOn(page), [REPLAY]);
    await watchToEnd(game);
    await game.run((element) => element.focus());
    await page.keyboard.press('Enter');
    assert.deepEqual([await game.status(), await replaysOn(page)], ['playing', [null]]);
  });

  it("is offered for a link that was cut off, in the page's language", async () => {
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH), { lang: 'de' })}#replay=${REPLAY.slice(0, 90)}`);
    await page.locator('tetris-overlay').getByText('Dieser Link ist unvollständig').waitFor();
    await press(game, 'Selbst spielen');
    assert.equal(await game.status(), 'playing');
    assert.equal(await page.getByText('Zu schlagen').count(), 0);
    page.problems.length = 0;
  });

  it('is offered where the page sets the replay from the address, and not for a replay of its own', async () => {
    const script = `<script>document.querySelector('tetris-game').replay = new URLSearchParams(location.search).get('old')</script>`;
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH) + script)}?old=${REPLAY}`);
    await press(game, 'Play your own');
    assert.deepEqual([await game.status(), await page.evaluate(() => location.search)], ['playing', '']);

    const own = record({}, 1).replay;
    await page.goto(`${addPage(tagWith(`${IN_HASH} replay="${own}"`))}#replay=${REPLAY}`);
    await page.locator('tetris-overlay').getByRole('button', { name: 'Watch' }).waitFor();
    assert.deepEqual([await replaysOn(page), await game.button('Play your own').count()], [[own], 0]);
  });

  it("takes a menu to the replay's kind of game, and shows a race's time", async () => {
    const race = record({ mode: 'sprint', goal: 'lines:1', board: 'XXX....XXX', queue: 'I' }, 1).replay;
    const [page, game] = await follow(`${addPage(tagWith(`${IN_HASH} menu storage-key="k"`))}#replay=${race}`);
    await press(game, 'Play your own');
    assert.match(await figureToBeat(page, 'tetris-stats'), /^0:00\.50$/);
  });

  it("brings back the friend's saved game, and counts the replay as no result", async () => {
    const address = addPage(tagWith('share-url="?r={replay}" storage-key="k" mode="zen"'));
    const [page, game] = await follow(address);
    const saved = await playAndPause(game);
    const stored = () => page.evaluate(() => Object.keys(localStorage).sort());
    const before = await stored();
    await page.goto(`${address}?r=${REPLAY}`);
    await watchToEnd(game);
    await page.reload();
    await press(game, 'Play your own');
    assert.deepEqual(await game.run((element) => [element.status, element.getReplay()]), ['paused', saved]);
    assert.deepEqual(await stored(), before);
  });

  for (const storage of ['', 'storage-key="k"']) {
    it(`keeps a game under way when a link opens in its tab, with ${storage || 'no storage'}`, async () => {
      const [page, game] = await follow(addPage(tagWith(`${IN_HASH} ${storage}`)));
      const saved = await playAndPause(game);
      const current = () => game.run((element) => [element.status, element.getReplay()]);
      await page.evaluate((replay) => (location.hash = `replay=${replay}`), REPLAY);
      await game.button('Play your own').waitFor();
      await page.goBack();
      await waitForValue(current, ['paused', saved]);
      await page.goForward();
      await press(game, 'Play your own');
      assert.deepEqual(await current(), ['paused', saved]);
    });
  }

  it('keeps an unsaved game through "Play from here", for the next start', async () => {
    const [page, game] = await follow(addPage(tagWith(IN_HASH)));
    const saved = await playAndPause(game);
    await page.evaluate((replay) => (location.hash = `replay=${replay}`), REPLAY);
    await press(game, 'Play from here');
    await game.run((element) => element.stop());
    await press(game, 'Play again');
    await waitForValue(() => game.run((element) => [element.status, element.getReplay()]), ['paused', saved]);
  });

  it('gives "Play from here" the shared game even at its first moment, and keeps the saved one', async () => {
    const address = addPage(tagWith(`${IN_HASH} storage-key="k" rules="guideline"`));
    const [page, game] = await follow(address);
    const saved = await playAndPause(game);
    await page.goto(`${address}#replay=${REPLAY}`);
    await page.reload();
    await press(game, 'Play from here');
    await painted(page);
    assert.deepEqual(await game.run((element) => [element.status, element.snapshot().pieces]), ['playing', 0]);
    await page.keyboard.press('r');
    await waitForValue(() => game.run((element) => [element.status, element.getReplay()]), ['paused', saved]);
  });

  it('is not needed after "Play from here": the next game is the page\'s', async () => {
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH))}#replay=${REPLAY}`);
    await press(game, 'Play from here');
    await game.run((element) => element.stop());
    await press(game, 'Play again');
    assert.deepEqual([await replaysOn(page), await page.locator('tetris-playback').count()], [[null], 0]);
  });
});

describe('the review of a shared replay', () => {
  it('has the analysis before anything is played, and leads back to the offer', async () => {
    const [page, game] = await follow(`${addPage(tagWith(IN_HASH), { head: LOADER_SCRIPT })}#replay=${REPLAY}`, PHONE);
    await press(game, 'Analysis');
    await page.getByText('Keys/piece').waitFor();
    await page.keyboard.press('Escape');
    await game.button('Play your own').waitFor();
    assert.deepEqual(page.problems, []);
  });
});

it('on a phone, a link opens without a count of faults, and the figure to beat keeps to one line', async () => {
  const address = addPage(tagWith(IN_HASH), { lang: 'de' });
  const [page, game] = await follow(`${address}#replay=${REPLAY}`, PHONE);
  const review = page.locator('tetris-playback .review p');
  assert.equal(await review.textContent(), '');
  await game.run((element) => (element.start(), element.pause()));
  await review.getByText('Finesse-Fehler: 0').waitFor();
  await game.run((element) => element.reset());
  await press(game, 'Selbst spielen');
  const heightOf = async (label) => (await page.locator(`tetris-stats dt:text-is("${label}")`).boundingBox()).height;
  assert.equal(await heightOf('Zu schlagen'), await heightOf('Punkte'));
});
