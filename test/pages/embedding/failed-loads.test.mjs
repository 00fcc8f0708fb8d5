// The browser here remembers a failed import, as most do.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { documentWith, LOADER_SCRIPT, PHONE } from '../../support/pages.mjs';
import { gameIn, painted, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const UNSAVED = 'This game could not be saved.';

/** Opens a page under the loader. `route` decides on each request that matches, until `mend` is called. */
async function open(body, pattern, route, { lang, ...options } = {}) {
  const page = await site.open('', { head: '', ...options });
  const load = () => page.goto(site.server.add(documentWith(body, { head: LOADER_SCRIPT, lang })));
  // The browser itself logs each failed request.
  page.on('console', () => (page.problems = page.problems.filter((problem) => !problem.includes('503'))));
  await page.route(pattern, route);
  await load();
  return { page, game: gameIn(page), mend: () => page.unroute(pattern) };
}

const refuse = (route) => route.fulfill({ status: 503 });

function refuseOnce() {
  let count = 0;
  return (route) => (count++ ? route.continue() : refuse(route));
}

function stall() {
  const waiting = [];
  return Object.assign((route) => waiting.push(route), {
    end: () => Promise.all(waiting.map((route) => route.continue())),
  });
}

const goOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

it('this browser remembers a failed import', async () => {
  const { page } = await open('', '**/testing.js', refuseOnce());
  const tryImport = () => page.evaluate(() => import('/dist/browser/testing.js').then(Boolean, () => false));
  assert.deepEqual([await tryImport(), await tryImport()], [false, false]);
});

describe('a chunk of the game that gets one 503', () => {
  for (const [chunk, pattern] of Object.entries({
    game: /game-\w{8}\.js/,
    registry: /registry-/,
    options: /options-/,
  })) {
    it(`leaves everything working once the browser is back online, for ${chunk}`, async () => {
      const { page, game } = await open('', pattern, refuseOnce());
      await page.evaluate(() => {
        document.body.innerHTML = '<tetris-game rules="bomb" storage-key="k"></tetris-game>';
        return new Promise((resolve) => addEventListener('game-error', () => resolve()));
      });
      await goOnline(page);
      await game.button('Start').click();
      for (const key of ['Space', 'p']) await page.keyboard.press(key);
      await game.button('Settings').click();
      await page.getByRole('dialog').waitFor();
      await waitForValue(async () => Object.keys(await stored(page)), ['tetris-game:k:game:bomb|marathon|1|2|||||']);

      await page.evaluate(() => (document.body.innerHTML = '<tetris-versus></tetris-versus>'));
      await gameIn(page, 'tetris-versus').button('Start').waitFor();
    });
  }
});

describe('storage whose code does not come', () => {
  const GAME = '<tetris-game storage-key="k" seed="s"></tetris-game>';

  /** Saves a game of two pieces, and reloads with the storage's chunk held by `route`. */
  async function reloadWithSave(route) {
    const { page, game, mend } = await open(GAME, '**/storage-*', (first) => first.continue());
    await game.button('Start').click();
    for (const key of ['Space', 'Space', 'p']) await page.keyboard.press(key, { delay: 120 });
    await page.route('**/storage-*', route);
    await page.reload();
    return { page, game, mend, saved: await stored(page) };
  }

  for (const how of ['fails', 'stalls']) {
    it(`lets the player play unsaved when it ${how}, and the save stays`, async () => {
      const stalled = stall();
      const { page, game, mend, saved } = await reloadWithSave(how === 'fails' ? refuse : stalled);
      await game.element.getByText(UNSAVED).waitFor();
      await game.button('Start').click();
      await page.keyboard.press('Space');
      await stalled.end();
      await mend();
      await goOnline(page);
      await page.waitForLoadState('networkidle');
      await game.run((element) => (element.resume(), element.tap('left'), element.pause()));
      assert.equal((await game.snapshot()).pieces, 1);
      await game.element.getByText(UNSAVED).waitFor();
      assert.deepEqual(await stored(page), saved);
      await page.reload();
      await game.button('Resume').waitFor();
      assert.equal((await game.snapshot()).pieces, 2);
    });
  }

  it('offers the save after all, if nothing was played in the meantime', async () => {
    const stalled = stall();
    const { game } = await reloadWithSave(stalled);
    await game.element.getByText(UNSAVED).waitFor();
    await stalled.end();
    await game.button('Resume').waitFor();
    assert.equal((await game.snapshot()).pieces, 2);
  });

  it('stores the best and the settings from the meantime when it does come', async () => {
    const stalled = stall();
    const { page, game } = await open(
      '<tetris-game storage-key="k" board="XXX....XXX" queue="I"></tetris-game>',
      '**/storage-*',
      stalled,
    );
    await game.button('Start').click();
    for (const key of ['m', 'Space']) await page.keyboard.press(key);
    await game.run((element) => element.stop());
    await stalled.end();
    const kinds = async () =>
      Object.keys(await stored(page))
        .map((item) => item.split(':')[2])
        .sort();
    await waitForValue(kinds, ['best', 'history', 'replay', 'settings']);
  });
});

describe('a language', () => {
  const GAME = `<tetris-game time-limit="60" messages='{"label": "Bloques"}'></tetris-game>`;

  /** Notes each text that the screen ever holds. */
  function noteScreens() {
    window.screens = new Set();
    const find = (root, tag) => root?.shadowRoot?.querySelector(tag);
    setInterval(() => {
      const overlay = find(find(document.querySelector('tetris-game'), 'tetris-board'), 'tetris-overlay');
      window.screens.add(find(overlay, '.sheet')?.textContent.replace(/\s+/g, ' ').trim() ?? '');
    }, 5);
  }
  const screensOf = async (page) => (await page.evaluate(() => [...window.screens])).join('\n');

  for (const [how, route] of Object.entries({
    'is slow': (request) => setTimeout(() => request.continue(), 1500),
    'fails once': refuseOnce(),
  })) {
    it(`that ${how} shows no English first`, async () => {
      const { page, game } = await open(GAME, '**/es-*', route, { lang: 'es', init: noteScreens });
      await game.element.getByText('60 segundos').waitFor();
      await painted(page);
      assert.match(await screensOf(page), /60 segundos/);
      assert.doesNotMatch(await screensOf(page), /Score|Start|Loading|seconds/);
    });
  }

  it('that keeps failing gives plain English, and is asked for again', async () => {
    const { page, game, mend } = await open(GAME, '**/es-*', refuse, { lang: 'es' });
    await game.element.getByText('Score all you can in 60 seconds').waitFor();
    await mend();
    await goOnline(page);
    await game.element.getByText('60 segundos').waitFor();
    assert.deepEqual(page.problems.splice(0), ['<tetris-game>: Could not load the language.']);
  });
});

it('touch buttons that fail can be tried again', async () => {
  const { page, game } = await open('<tetris-game></tetris-game>', '**/tetris-buttons-*', refuseOnce(), PHONE);
  await game.button('Try again').tap();
  await page.getByRole('button', { name: 'Hard drop' }).waitFor();
});

it("judges the page's messages once all the texts are there", async () => {
  const { page, game } = await open(
    `<tetris-game messages='{"start": "Go", "sttart": "?"}'></tetris-game>`,
    '**/none',
    refuse,
  );
  await waitForValue(() => page.problems.length, 1);
  assert.match(page.problems.pop(), /"sttart" is no message/);
  await game.button('Start').waitFor();
});
