// What every whole-page test of a game needs.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { startSite } from '../../../support/pages.mjs';

const PATIENCE_MS = 30_000;

/** Zen has no gravity, so nothing moves unless the test moves it, however slow the machine. */
export const STILL = 'mode="zen" queue="TIOLJSZ"';
/** The first piece clears a line if it is dropped in the four columns at the left. */
export const ONE_LINE_AWAY = 'mode="zen" queue="ITO" board="....XXXXXX"';
export const TALL_SPACE = '<div style="height: 3000px"></div>';

/** One site for the file. A test fails if it leaves an error or a warning in any page's `problems`. */
export function useSite() {
  const site = {};
  before(async () => Object.assign(site, await startSite()));
  afterEach(async () => {
    const pages = site.browser.contexts().flatMap((context) => context.pages());
    const problems = pages.flatMap((page) => page.problems ?? []);
    await site.closePages();
    assert.deepEqual(problems, []);
  });
  after(() => site.close());
  return site;
}

/** Waits until `read` gives `expected`. It polls from outside, so that the page runs no timer on the test's behalf. */
export async function waitForValue(read, expected = true) {
  const deadline = Date.now() + PATIENCE_MS;
  let actual = await read();
  while (!isDeepStrictEqual(actual, expected) && Date.now() < deadline) {
    await sleep(20);
    actual = await read();
  }
  assert.deepEqual(actual, expected);
}

/** Resolves when the page has been laid out and painted, and its observers have heard of it. */
export function painted(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** A game in a page or a frame, as a test sees it. */
export function gameIn(page, selector = 'tetris-game') {
  const element = page.locator(selector);
  const run = (job, argument) => page.$eval(selector, job, argument);
  const snapshot = () => run((game) => game.snapshot());
  return {
    element,
    run,
    snapshot,
    well: element.locator('tetris-board canvas'),
    button: (name) => element.getByRole('button', { name, exact: true }),
    status: () => run((game) => game.status),
    hasFocus: () => run((game) => game.matches(':focus-within')),
    /** The falling piece's leftmost column. */
    column: async () => Math.min(...(await snapshot()).piece.cells.map(([x]) => x)),
    /** The falling piece's lowest row. */
    row: async () => Math.min(...(await snapshot()).piece.cells.map(([, y]) => y)),
    play: () =>
      run((game) => {
        game.focus();
        game.start();
      }),
    useManualClock: () =>
      run(async (game) => {
        const { ManualClock } = await import('/dist/lib/testing.js');
        game.clock = new ManualClock();
      }),
    advance: (ms) => run((game, time) => game.clock.advance(time), ms),
    /** Gives a function that reads the reasons for the pauses from now on. */
    async recordPauses() {
      const reasons = await element.evaluateHandle((game) => {
        const heard = [];
        game.addEventListener('game-pause', ({ detail }) => heard.push(detail.reason));
        return heard;
      });
      return () => reasons.jsonValue();
    },
  };
}
