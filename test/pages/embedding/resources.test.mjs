import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { activityOf, countWakeUps, NO_ACTIVITY, trackActivity } from './support/activity.mjs';
import { gameIn, useSite, waitForValue } from './support/site.mjs';

const site = useSite();

/** What the page still holds after a garbage collection. */
async function retained(cdp) {
  await cdp.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters');
  return { nodes, listeners: jsEventListeners };
}

/** Runs in the page. Every game is rendered. Painting is slow, so only every fifth batch waits for that. */
async function createPlayAndRemove(count) {
  const BATCH = 20;
  for (let done = 0; done < count; done += BATCH) {
    const games = Array.from({ length: BATCH }, () => document.createElement('tetris-game'));
    document.body.append(...games);
    for (const game of games) {
      game.start();
      game.tap('hard-drop');
      game.press('left');
    }
    await new Promise((resolve) => setTimeout(resolve));
    if (done % (5 * BATCH) === 0) {
      games[0].focus();
      await window.untrackedFrames(2);
    }
    for (const game of games) game.remove();
  }
  await window.untrackedFrames(2);
}

describe('what a game costs its page', () => {
  it("is no layout shift, with the README's snippet", async () => {
    const page = await site.open(
      '<tetris-game style="display: block; height: min(600px, 90svh)"></tetris-game><p>Text</p>',
    );
    const shifts = await page.evaluate(async () => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map(({ value }) => value);
    });
    assert.deepEqual(shifts, []);
  });

  it('is nothing after removal, even with every feature in use', async () => {
    const page = await site.open(
      '<tetris-game rules="bomb" menu sound attract touch-controls storage-key="k"></tetris-game>',
      { init: trackActivity },
    );
    // A handle would keep the element alive, so this test uses none.
    await page.evaluate(() => {
      window.game = new WeakRef(document.querySelector('tetris-game'));
      window.game.deref().focus();
    });
    await page.waitForLoadState('networkidle');
    await page.keyboard.press('Enter');
    await page.keyboard.down('ArrowLeft');
    const hasMusic = () => page.evaluate(() => performance.getEntries().some(({ name }) => /\/tune-/.test(name)));
    await waitForValue(hasMusic);
    assert.equal((await activityOf(page)).audioContexts, 1);
    await page.evaluate(() => window.game.deref().remove());
    await waitForValue(() => activityOf(page), NO_ACTIVITY);
    await waitForValue(async () => {
      await page.requestGC();
      return page.evaluate(() => !window.game.deref());
    });
  });

  it('does not grow over 1,000 games that are created, played and removed', async (test) => {
    const page = await site.open('<style>tetris-game { position: absolute; width: 220px }</style>', {
      init: trackActivity,
    });
    const cdp = await page.context().newCDPSession(page);
    const heapSize = async () => (await cdp.send('Runtime.getHeapUsage')).usedSize;
    // The first games leave templates and compiled code, which later ones share.
    await page.evaluate(createPlayAndRemove, 200);
    await retained(cdp);
    const [before, heapBefore] = [await retained(cdp), await heapSize()];
    await page.evaluate(createPlayAndRemove, 1000);
    assert.deepEqual(await activityOf(page), NO_ACTIVITY);
    await waitForValue(() => retained(cdp), before);
    const growth = (await heapSize()) - heapBefore;
    test.diagnostic(`The heap grew from ${heapBefore} bytes by ${growth}.`);
    // One game that is kept takes tens of kilobytes. This allows 500 bytes for each.
    assert.ok(growth < 500_000, `The heap grew by ${growth} bytes.`);
  });

  it('is no timer or frame for fifty idle games, and keys reach only the focused one', async () => {
    const games = Array.from({ length: 50 }, (_, at) => `<tetris-game id="game-${at}"></tetris-game>`);
    const page = await site.open(games.join(''), { init: trackActivity });
    assert.equal(await countWakeUps(page), 0);
    assert.equal(await page.evaluate(() => window.wakeUps), 0);

    await gameIn(page, '#game-30').run((game) => game.focus());
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    const begun = await page.$$eval('tetris-game:not(:state(ready))', (all) =>
      all.map((game) => [game.id, game.snapshot().pieces]),
    );
    assert.deepEqual(begun, [['game-30', 1]]);
  });

  it('is no timer or frame while it is paused or over', async () => {
    const page = await site.open('<tetris-game></tetris-game>', { init: trackActivity });
    const pendingAfter = (method) =>
      gameIn(page).run((game, name) => {
        game[name]();
        const { timers, frames } = window.activity();
        return timers + frames;
      }, method);
    const pending = [];
    for (const method of ['start', 'pause', 'resume', 'stop']) pending.push(await pendingAfter(method));
    assert.deepEqual(pending, [1, 0, 1, 0]);
  });
});
