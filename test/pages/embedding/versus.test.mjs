// <tetris-versus> on whole pages.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { axeViolations } from '../../support/page-queries.mjs';
import { CLASSIC_SCRIPT, documentWith, MODULE_SCRIPT, PHONE } from '../../support/pages.mjs';
import { activityOf, countWakeUps, NO_ACTIVITY, trackActivity } from './support/activity.mjs';
import { fingersOn } from './support/fingers.mjs';
import { layoutFaults } from './support/layout-faults.mjs';
import { gameIn, painted, TALL_SPACE, useSite, waitForValue } from './support/site.mjs';

const site = useSite();
const tag = (attributes = '') => `<tetris-versus seed="test" ${attributes}></tetris-versus>`;

async function versusIn(page, selector = 'tetris-versus') {
  const versus = gameIn(page, selector);
  await versus.run((element) => element.loaded);
  const games = async () => (await versus.snapshot()).games;
  return {
    ...versus,
    pieces: async () => (await games()).map(({ pieces }) => pieces),
    columns: async () => (await games()).map(({ piece }) => Math.min(...piece.cells.map(([x]) => x))),
    lose: () =>
      versus.run((element) => {
        while (element.snapshot().games[0].status !== 'over') element.tap('hard-drop');
      }),
  };
}

async function open(body, options) {
  const page = await site.open(body, options);
  return [page, await versusIn(page)];
}

/** Gives what `look` finds on each screen. */
async function tour(versus, look) {
  const steps = {
    ready: () => versus.useManualClock().then(() => versus.element.page().waitForLoadState('networkidle')),
    playing: () => versus.play().then(() => versus.advance(3000)),
    paused: () => versus.run((element) => element.pause()),
    settings: () =>
      versus
        .button('Settings')
        .click()
        .then(() => versus.button('Done').waitFor()),
    'round over': () => versus.run((element) => element.resume()).then(versus.lose),
    over: () => versus.advance(3500).then(versus.lose),
    replay: () =>
      versus
        .button('Watch round 1')
        .dispatchEvent('click')
        .then(() => versus.element.getByRole('slider').waitFor()),
    'end of the replay': () => versus.advance(60_000),
  };
  const found = [];
  for (const [screen, step] of Object.entries(steps)) {
    await step();
    await painted(versus.element.page());
    found.push(...(await look()).map((fault) => `${screen}: ${fault}`));
  }
  return found;
}

describe('the code of a match', () => {
  it('is not loaded by a page that has only a game', async () => {
    const page = await site.open('<tetris-game autostart></tetris-game>');
    await page.waitForLoadState('networkidle');
    const isLoaded = () => page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('versus')));
    assert.equal(await isLoaded(), false);
    await page.evaluate(() => document.createElement('tetris-versus').loaded);
    assert.equal(await isLoaded(), true);
  });

  it('moves nothing on the page as it arrives, takes no focus and stores nothing', async () => {
    const page = await site.open('<main></main><p>Text</p>');
    const waiting = [];
    await page.route('**/versus-*', (route) => waiting.push(route));
    await page.evaluate((html) => (document.querySelector('main').innerHTML = html), tag('storage-key="k"'));
    await waitForValue(() => waiting.length, 1);
    const before = await page.locator('body > p').boundingBox();
    await waiting[0].continue();
    await (await versusIn(page)).button('Start').waitFor();
    assert.deepEqual(await page.locator('body > p').boundingBox(), before);
    assert.deepEqual(await page.evaluate(() => [document.activeElement.localName, localStorage.length]), ['body', 0]);
  });

  it('says when it did not load, and can be tried again', async () => {
    const page = await site.open('');
    await page.route('**/versus-*', (route) => route.fulfill({ status: 404 }));
    const message = await page.evaluate((html) => {
      document.body.innerHTML = html;
      return new Promise((resolve) => addEventListener('game-error', ({ detail }) => resolve(detail.message)));
    }, tag());
    assert.equal(message, 'Could not load the match.');
    await page.unroute('**/versus-*');
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('button', { name: 'Start' }).waitFor();
    page.problems = page.problems.filter((problem) => !problem.includes('404'));
  });

  it('is there at once in the classic script, and takes properties that were set before it', async () => {
    const early = `<script>Object.assign(document.querySelector('tetris-versus'), { opponent: 'player', wins: 5 })</script>`;
    const after = `<script>window.seen = (({ status, wins }) => [status, wins])(document.querySelector('tetris-versus'))</script>`;
    const page = await site.open(tag() + early + CLASSIC_SCRIPT + CLASSIC_SCRIPT + after + MODULE_SCRIPT, { head: '' });
    assert.deepEqual(await page.evaluate(() => window.seen), ['ready', 5]);
    await page.getByText('Player 2').first().waitFor();
  });

  it("lets a page's bot use the engine's own browser file", async () => {
    const [, versus] = await open(tag('bot-level="10"'));
    await versus.useManualClock();
    await versus.run(async (element) => {
      const { findPlacements } = await import('/dist/browser/engine.js');
      const top = ({ cells }) => Math.max(...cells.map(([, y]) => y));
      element.bot = (game) => findPlacements(game).sort((a, b) => top(a) - top(b))[0];
    });
    await versus.play();
    await versus.advance(2000);
    assert.ok((await versus.pieces())[1] > 5);
    assert.deepEqual((await versus.snapshot()).wins, [0, 0]);
  });

  it("lets the engine's bot play the copy that a page's bot is given", async () => {
    const [, versus] = await open(tag('bot-level="10"'));
    await versus.useManualClock();
    await versus.run(async (element) => {
      const { createBot } = await import('/dist/browser/engine.js');
      element.bot = (game) => {
        let placement;
        game.on('piece-lock', (lock) => (placement = lock));
        createBot(game).playPiece();
        return placement;
      };
    });
    await versus.play();
    await versus.advance(4000);
    assert.ok((await versus.pieces())[1] > 10);
    assert.deepEqual((await versus.snapshot()).wins, [0, 0]);
  });
});

describe('a match on a page', () => {
  it('keeps its keys, leaves the rest, and pauses when Tab leaves', async () => {
    const [page, versus] = await open(`<form>${tag('opponent="player"')}<input></form>${TALL_SPACE}`);
    await versus.useManualClock();
    await page.evaluate(() => {
      window.heard = [];
      for (const type of ['keydown', 'submit']) addEventListener(type, (event) => window.heard.push(event.key ?? type));
    });
    await versus.button('Start').click();
    await versus.advance(1500);
    for (const key of ['Space', 'ArrowDown', 'l', 'b', 'Control+l', 'Shift+Tab']) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => [window.heard, scrollY]), [['b', 'Control', 'l', 'Shift', 'Tab'], 0]);
    assert.deepEqual([await versus.pieces(), await versus.hasFocus()], [[1, 1], false]);
  });

  it('pauses when the focus leaves and out of view, and then costs nothing', async () => {
    const [page, versus] = await open(`${tag()}<input>${TALL_SPACE}`, { init: trackActivity });
    assert.equal(await countWakeUps(page), 0);
    await versus.play();
    await page.locator('input').focus();
    await waitForValue(versus.status, 'paused');
    await versus.run((element) => (element.resume(), scrollTo(0, 2000)));
    await waitForValue(versus.status, 'paused');
    assert.equal(await countWakeUps(page), 0);
  });

  it('leaves nothing behind when it is removed', async () => {
    const page = await site.open(tag('sound bot-level="10" storage-key="k"'), { init: trackActivity });
    await page.evaluate(async () => {
      window.versus = new WeakRef(document.querySelector('tetris-versus'));
      await window.versus.deref().loaded;
      window.versus.deref().focus();
      window.versus.deref().start();
    });
    await page.keyboard.down('ArrowLeft');
    await page.waitForLoadState('networkidle');
    assert.equal((await activityOf(page)).audioContexts, 1);
    await page.evaluate(() => window.versus.deref().remove());
    await waitForValue(() => activityOf(page), NO_ACTIVITY);
    await waitForValue(async () => {
      await page.requestGC();
      return page.evaluate(() => !window.versus.deref());
    });
  });

  it('has a menu that takes a first click and its own keys, and loads only when it is asked for', async () => {
    const [page, versus] = await open(tag('storage-key="k"'));
    await page.waitForLoadState('networkidle');
    assert.equal(await page.evaluate(() => !!customElements.get('tetris-opponents')), false);
    await versus.run((element) => (element.menu = true));
    await versus.element.getByText('Level', { exact: true }).click();
    await page.keyboard.press('ArrowDown');
    await versus.element.getByText('Bot, level 4').waitFor();
    assert.equal(await versus.element.getByLabel('Level', { exact: true }).inputValue(), '4');
  });

  it('comes back after a reload', async () => {
    const [page, versus] = await open(tag('opponent="player" storage-key="k"'));
    await versus.play();
    for (const key of ['Space', 'l', 'l']) await page.keyboard.press(key);
    await page.reload();
    await versusIn(page);
    await waitForValue(async () => [await versus.status(), await versus.pieces()], ['paused', [1, 2]]);
  });

  it('plays under a strict content security policy, and in a sandbox', async () => {
    const policy = "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";
    const html = (head) => documentWith(tag('storage-key="k"'), { head }).replace(/<link rel="icon".*?>/, '');
    const strict = await site.visit(
      site.server.add(html(MODULE_SCRIPT), { headers: { 'content-security-policy': policy } }),
    );
    const framed = site.server.add(html(CLASSIC_SCRIPT));
    const outer = await site.open(`<iframe sandbox="allow-scripts" width="800" height="600" src="${framed}"></iframe>`);
    for (const [page, frame] of [
      [strict, strict],
      [outer, outer.frames()[1]],
    ]) {
      const versus = await versusIn(frame);
      await versus.button('Start').click();
      await waitForValue(versus.status, 'playing');
      await page.keyboard.press('Space');
      assert.equal((await versus.pieces())[0], 1);
      page.problems = page.problems.filter((problem) => !problem.includes('blocks the storage'));
    }
  });

  it('gives each gamepad a seat, which it keeps when the other is unplugged', async () => {
    const init = () => {
      const pad = (index) => ({ index, connected: true, mapping: 'standard', buttons: Array(17).fill({}), axes: [] });
      window.pads = [pad(0), pad(1)];
      navigator.getGamepads = () => window.pads;
    };
    const [page, versus] = await open(tag('opponent="player"'), { init });
    await versus.useManualClock();
    await versus.play();
    await page.waitForLoadState('networkidle');
    await waitForValue(() =>
      page.evaluate(() => performance.getEntries().some(({ name }) => name.includes('gamepads'))),
    );
    async function drop(...indices) {
      for (const pressed of [false, true]) {
        await page.evaluate(
          ([pads, state]) => pads.forEach((at) => (window.pads[at].buttons[12] = state)),
          [indices, { pressed }],
        );
        await painted(page);
      }
      return versus.pieces();
    }
    assert.deepEqual(
      [await drop(1), await drop(0, 1)],
      [
        [0, 1],
        [1, 2],
      ],
    );
    await page.evaluate(() => (window.pads[0].connected = false));
    await waitForValue(versus.status, 'paused');
    await versus.run((element) => element.resume());
    assert.deepEqual(await drop(1), [1, 3]);
  });

  it('is played by touch alone on a phone, with the bot in a small well', async () => {
    const [page, versus] = await open(`<style>body { margin: 0 }</style>${tag()}`, PHONE);
    await versus.useManualClock();
    const fingers = await fingersOn(page);
    await fingers.tap(versus.button('Start'));
    await waitForValue(() => versus.element.getByText('3', { exact: true }).isVisible());
    await versus.advance(1500);
    const [start] = await versus.columns();
    const [own, other] = await Promise.all([0, 1].map((seat) => versus.well.nth(seat).boundingBox()));
    await fingers.tap(versus.button('Left'));
    await fingers.drag(versus.well.first(), { right: -own.width / 5 });
    assert.deepEqual(await versus.columns(), [start - 3, start]);
    await fingers.tap(versus.button('Hard drop'));
    assert.deepEqual(await versus.pieces(), [1, 0]);
    const { y, height } = await versus.button('Hard drop').boundingBox();
    assert.ok(own.width >= 160 && other.width <= own.width / 2 && y + height <= 568);
  });
});

describe('the screens of a match', () => {
  const HOSTILE =
    '<style>html { font-size: 10px } body { font: 40px serif; text-transform: uppercase; direction: rtl }</style>';

  for (const [place, style, options] of [
    ['a sidebar', 'width: 220px'],
    ['a column', 'width: 600px'],
    ['a low box', 'height: 340px'],
    ['the whole screen', 'width: 100%; height: 1000px', { viewport: { width: 1900, height: 1080 } }],
    ['a phone on its side', '', { ...PHONE, viewport: { width: 568, height: 320 } }],
  ]) {
    it(`fit ${place}, under hostile styles`, async () => {
      for (const opponent of ['bot', 'player']) {
        const [, versus] = await open(HOSTILE + tag(`menu opponent="${opponent}" style="${style}"`), options);
        assert.deepEqual(await tour(versus, () => versus.run(layoutFaults)), [], opponent);
      }
    });
  }

  for (const lang of 'ar de en es fr it ja ko pl pt ru tr zh-Hans zh-Hant'.split(' ')) {
    it(`fit a phone in ${lang}, with the menu and the offer of the next level`, async () => {
      const [page, versus] = await open(tag('menu wins="1"'), { ...PHONE, lang });
      await versus.element.locator('select').first().waitFor();
      await versus.useManualClock();
      const faults = () => painted(page).then(() => versus.run(layoutFaults));
      assert.deepEqual(await faults(), [], 'ready');
      await versus.play();
      await versus.advance(7000);
      assert.deepEqual(await faults(), [], 'playing');
      await versus.run((element) => {
        while (element.status !== 'over') element.tap('hard-drop', 1);
      });
      assert.deepEqual(await faults(), [], 'over');
    });
  }

  for (const [theme, opponent] of [
    ['dark', 'player'],
    ['light', 'player'],
    ['retro', 'bot'],
    ['contrast', 'bot'],
  ]) {
    it(`have no axe violation in the ${theme} theme`, async () => {
      const [page, versus] = await open(
        `<main><h1>Tetris</h1>${tag(`menu theme="${theme}" opponent="${opponent}"`)}</main>`,
      );
      assert.deepEqual(await tour(versus, () => axeViolations(page)), []);
    });
  }
});
