import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { describe, it } from 'node:test';
import { createGame, restoreGame } from 'tetris-game-element/engine';
import { fetched } from '../../support/page-queries.mjs';
import { CLASSIC_SCRIPT, LOADER_SCRIPT, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';
import { gameIn, painted, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const ROOM = 'style="display: block; height: min(600px, 90svh)"';
const FAILURE = 'A part of the game did not load.';

const open = (body, options) => site.open(body, { head: LOADER_SCRIPT, ...options });

/** As the manual tells a script to. */
function arrival(page, tag = 'tetris-game') {
  return page.$eval(tag, async (element) => {
    await customElements.whenDefined(element.localName);
    await element.loaded;
  });
}

async function openGame(attributes = '', options) {
  const page = await open(`<tetris-game ${ROOM} ${attributes}></tetris-game>`, options);
  await arrival(page);
  return { page, game: gameIn(page) };
}

/** Without their hashes. */
async function filesLoadedBy(page) {
  await painted(page);
  const urls = await fetched(page);
  return urls.map((url) => basename(url).replace(/(-[\w-]{8})?\.js.*$/, '')).sort();
}

/** Holds back or refuses the chunks that match. Gives a function that lets them through again. */
async function block(page, pattern, { stalls = false } = {}) {
  const waiting = [];
  await page.route(pattern, (route) => (stalls ? waiting.push(route) : route.fulfill({ status: 404 })));
  return async () => {
    for (const route of waiting) await route.continue();
    await page.unroute(pattern);
    page.problems = page.problems.filter((problem) => !problem.includes('404'));
  };
}

const rulesOf = (replay) => restoreGame(replay).options.rules;
const rulesIn = async (game) => rulesOf(await game.run((element) => element.getReplay()));

function replayOf(options) {
  const game = createGame({ seed: 'loader', ...options });
  game.tap('hard-drop');
  return game.getReplay();
}

describe('the loader', () => {
  it('fetches nothing until a tag comes near the screen, and then only the game', async () => {
    const page = await open(`${TALL_SPACE}<tetris-game ${ROOM}></tetris-game>`);
    assert.deepEqual(await filesLoadedBy(page), ['loader']);
    await page.evaluate(() => scrollTo(0, 3000 - innerHeight - 100));
    await arrival(page);
    const game = gameIn(page);
    await game.play();
    for (const key of ['Space', 'p']) await page.keyboard.press(key);
    await game.button('Stop').click();
    assert.equal((await game.snapshot()).pieces, 1);
    assert.deepEqual(await filesLoadedBy(page), ['game', 'game-load', 'loader', 'registry']);
  });

  for (const [place, body, step] of [
    ['that is added later', '', () => (document.body.innerHTML = '<p><tetris-game></tetris-game></p>')],
    [
      'in a closed section, once that opens',
      '<details><tetris-game></tetris-game></details>',
      () => (document.querySelector('details').open = true),
    ],
    [
      "that is added to another component's shadow root",
      '<div><template shadowrootmode="open"><p></p></template></div>',
      () => (document.querySelector('div').shadowRoot.innerHTML = '<tetris-game></tetris-game>'),
    ],
    [
      'in a component that is defined later',
      '<x-card></x-card>',
      () =>
        customElements.define(
          'x-card',
          class extends HTMLElement {
            connectedCallback() {
              this.attachShadow({ mode: 'open' }).innerHTML = '<tetris-game></tetris-game>';
            }
          },
        ),
    ],
    [
      'far below, once one of its parts is shown',
      `<tetris-stats for="game" hidden></tetris-stats>${TALL_SPACE}<tetris-game id="game"></tetris-game>`,
      () => (document.querySelector('tetris-stats').hidden = false),
    ],
  ]) {
    it(`loads a game ${place}`, async () => {
      const page = await open(body);
      assert.deepEqual(await filesLoadedBy(page), ['loader']);
      await page.evaluate(step);
      await gameIn(page).button('Start').waitFor();
    });
  }

  it('fetches no game for diagrams', async () => {
    const page = await open('<tetris-diagram board="XXX....XXX"></tetris-diagram>');
    await page.locator('tetris-diagram svg').first().waitFor();
    assert.deepEqual(await filesLoadedBy(page), ['diagram', 'loader', 'registry']);
  });

  it('plays a match, and brings it back after a reload', async () => {
    const page = await open('<tetris-versus opponent="player" storage-key="k"></tetris-versus>');
    await arrival(page, 'tetris-versus');
    const match = gameIn(page, 'tetris-versus');
    await match.run((element) => (element.start(), element.tap('hard-drop', 1), element.pause()));
    await page.reload();
    await arrival(page, 'tetris-versus');
    const { status, games } = await match.snapshot();
    assert.deepEqual([status, games[1].pieces], ['paused', 1]);
  });

  for (const [builds, head] of Object.entries({
    'a version in its address, twice': LOADER_SCRIPT + LOADER_SCRIPT.replace('.js', '.js?ver=1'),
    'the module': LOADER_SCRIPT + MODULE_SCRIPT,
    'the classic script': LOADER_SCRIPT + CLASSIC_SCRIPT,
  })) {
    it(`plays with ${builds}`, async () => {
      const { page, game } = await openGame('menu', { head });
      await page.getByLabel('Rules').selectOption('Bomb');
      await game.play();
      assert.equal(await rulesIn(game), 'bomb');
    });
  }

  it('has a match that plays when the module came after its game', async () => {
    const { page } = await openGame();
    await page.evaluate(async () => {
      await import('/dist/browser/tetris-game.js');
      document.body.innerHTML = '<tetris-versus></tetris-versus>';
    });
    await gameIn(page, 'tetris-versus').button('Start').waitFor();
  });

  it('leaves the text in the tag if the game does not arrive, says so, and tries again when back online', async () => {
    const page = await open('');
    const unblock = await block(page, '**/game-*');
    const message = await page.evaluate(() => {
      document.body.innerHTML = '<tetris-game>No game</tetris-game>';
      return new Promise((resolve) => addEventListener('game-error', ({ detail }) => resolve(detail.message)));
    });
    assert.deepEqual([message, await page.innerText('body')], ['Could not load <tetris-game>.', 'No game']);
    await unblock();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await gameIn(page).button('Start').waitFor();
  });
});

describe('options under the loader', () => {
  for (const [attributes, options, files] of [
    ['rules="standard" mode="sprint" columns="6" start-level="3"', { mode: 'sprint', columns: 6, startLevel: 3 }, []],
    ['rules="classic" start-level="0"', { rules: 'classic', startLevel: 0 }, ['options']],
    ['rules="Bomb" time-limit="1:30"', { rules: 'bomb', timeLimit: 90 }, ['options']],
    ['goal="pc" board="XXX....XXX" queue="I"', { goal: 'pc', board: 'XXX....XXX', queue: 'I' }, ['options']],
    ['storage-key="k"', {}, ['options', 'storage']],
  ]) {
    it(`give the engine's game for ${attributes}, and load what that needs`, async () => {
      const { page, game } = await openGame(`seed="s" ${attributes}`);
      await game.useManualClock();
      assert.equal(
        await game.run((element) => (element.start(), element.getReplay())),
        createGame({ seed: 's', ...options }).getReplay(),
      );
      const loaded = await filesLoadedBy(page);
      assert.deepEqual(
        loaded.filter((file) => ['options', 'storage'].includes(file)),
        files,
      );
    });
  }

  it('read back as they were set while they load, and a start is remembered', async () => {
    const { game } = await openGame();
    const seen = await game.run(async (element) => {
      element.rules = 'guideline';
      element.start();
      const before = [element.status, element.rules];
      await element.loaded;
      return [...before, element.status];
    });
    assert.deepEqual([...seen, await rulesIn(game)], ['loading', 'guideline', 'playing', 'guideline']);
  });

  it('leave a game in play as it is, and apply to the next', async () => {
    const { game } = await openGame('seed="s"');
    const seen = await game.run(async (element) => {
      element.start();
      element.tap('hard-drop');
      element.rules = 'plain';
      await element.loaded;
      return [element.status, element.snapshot().pieces];
    });
    assert.deepEqual([...seen, await rulesIn(game)], ['playing', 1, 'standard']);
    await game.run((element) => element.restart());
    assert.equal(await rulesIn(game), 'plain');
  });

  for (const [after, status] of [
    ['start', 'paused'],
    ['resume', 'playing'],
  ]) {
    it(`let restore() wait for them, and a ${after}() after it leaves the game ${status}`, async () => {
      const { game } = await openGame();
      const restore = async (element, [replay, call]) => {
        element.restore(replay);
        element[call]();
        await element.loaded;
        return element.snapshot();
      };
      const snapshot = await game.run(restore, [replayOf({ rules: 'stages' }), after]);
      assert.deepEqual([snapshot.status, await rulesIn(game)], [status, 'stages']);
    });
  }

  it('refuse a bad replay as ever, and the game in play stays', async () => {
    const { game } = await openGame();
    const [message, status] = await game.run((element) => {
      element.start();
      element.restore('nonsense');
      return new Promise((resolve) =>
        element.addEventListener('game-error', ({ detail }) => resolve([detail.message, element.status])),
      );
    });
    assert.match(message, /^Bad replay: it is not a replay/);
    assert.equal(status, 'playing');
  });

  it("let a default game's result show its replay and its analysis", async () => {
    const { game } = await openGame();
    await game.run((element) => (element.start(), element.tap('hard-drop'), element.stop()));
    await game.button('Analysis').click();
    await game.element.getByText('Finesse faults').waitFor();
    await game.element.press('Escape');
    await game.button('Watch replay').click();
    await waitForValue(() => game.run(() => !!customElements.get('tetris-playback')));
  });

  it("fit a shared replay into the tag's height, once the styles of its bar have arrived", async () => {
    const played = createGame({ seed: 'shared' });
    played.tap('hard-drop');
    played.stop();
    const page = await open(`<tetris-game share-url="#replay={replay}" ${ROOM}></tetris-game>`);
    await page.goto(`${page.url()}?shared#replay=${played.getReplay()}`);
    await page.getByRole('button', { name: 'Analysis' }).waitFor();
    const topOf = async (tag) => (await page.locator(tag).boundingBox()).y;
    await waitForValue(async () => (await topOf('tetris-board')) > (await topOf('tetris-game')));
  });

  it('say that they failed, start no other game, and can be tried again', async () => {
    const { page, game } = await openGame();
    const unblock = await block(page, '**/options-*');
    await game.run((element) => ((element.rules = 'bomb'), element.start(), element.loaded));
    await game.element.getByText(FAILURE).waitFor();
    assert.equal(await game.status(), 'ready');
    await unblock();
    await game.button('Try again').click();
    await waitForValue(async () => [await game.status(), await rulesIn(game)], ['playing', 'bomb']);
  });
});

describe('a saved game under the loader', () => {
  it('comes before autostart and start(), though the storage comes after them', async () => {
    const { page, game } = await openGame('storage-key="k" autostart');
    await game.run((element) => (element.tap('hard-drop'), element.pause()));
    const unblock = await block(page, '**/storage-*', { stalls: true });
    await page.reload();
    await waitForValue(() => game.run((element) => element.status ?? null), 'loading');
    await game.run((element) => element.start());
    await unblock();
    await arrival(page);
    const { status, pieces } = await game.snapshot();
    assert.deepEqual([status, pieces], ['paused', 1]);
  });

  it('takes in a game that was played before its key was set', async () => {
    const { page, game } = await openGame();
    await game.run(async (element) => {
      element.start();
      element.tap('hard-drop');
      element.storageKey = 'k';
      await element.loaded;
      element.pause();
    });
    await page.reload();
    await arrival(page);
    await game.run((element) => ((element.storageKey = 'k'), element.loaded));
    assert.equal((await game.snapshot()).pieces, 1);
  });
});

describe('nothing jumps under the loader', () => {
  function sumShifts() {
    window.shift = 0;
    const note = (list) => list.getEntries().forEach(({ value }) => (window.shift += value));
    new PerformanceObserver(note).observe({ type: 'layout-shift' });
  }

  for (const attributes of ['', 'rules="stages"', 'rules="classic" storage-key="k"']) {
    for (const [device, options] of Object.entries({ 'a wide screen': {}, 'a phone': PHONE })) {
      it(`on ${device}, with ${attributes || 'no options'}`, async () => {
        const page = await open('', { init: sumShifts, ...options });
        const unblock = await block(page, '**/{options,storage}-*', { stalls: true });
        await page.evaluate(
          (html) => (document.body.innerHTML = html),
          `<tetris-game ${ROOM} ${attributes}></tetris-game><p>Text</p>`,
        );
        await page.evaluate(() => customElements.whenDefined('tetris-game').then(() => {}));
        await painted(page);
        await unblock();
        await arrival(page);
        await painted(page);
        assert.equal(await page.evaluate(() => window.shift), 0);
      });
    }
  }
});
