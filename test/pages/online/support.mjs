import { after, afterEach, before, beforeEach } from 'node:test';
import { heard } from '../../support/page-queries.mjs';
import { LOADER_SCRIPT, startSite } from '../../support/pages.mjs';
import { startTestServer } from '../../support/server.mjs';

function recordEvents() {
  window.heard = [];
  for (const name of ['round-over', 'match-over', 'game-error']) {
    addEventListener(name, ({ detail }) => window.heard.push({ name, ...detail }));
  }
  Object.defineProperty(window, 'versus', { get: () => document.querySelector('tetris-versus') });
}

export const seatOf = (page) => page.evaluate(() => window.versus.seat);
export const snapshot = (page) => page.evaluate(() => window.versus.snapshot());
export const reaches = (page, status) => page.waitForFunction((status) => window.versus.status === status, status);
export const isSeated = (page, seat) => page.waitForFunction((seat) => window.versus.seat === seat, seat);
/** On the screen, and not only in the live region. Names have marks around them that cannot be seen. */
export const shows = (page, text) => page.locator('tetris-overlay').getByText(text).first().waitFor();

/** Under Playwright a page is always visible. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

/** Drops pieces until one more round is over. */
export async function loseRound(page) {
  const rounds = (await heard(page, 'round-over')).length;
  const dropsOut = (rounds) => {
    window.versus.tap('hard-drop');
    return window.heard.filter(({ name }) => name === 'round-over').length > rounds;
  };
  await page.waitForFunction(dropsOut, rounds, { polling: 30 });
}

/** Gives each test of the file a server of its own, and ways to open pages that use it. */
export function useRooms() {
  const world = {
    markup: (attributes = '') =>
      `<tetris-versus opponent="online" ${attributes} server="${world.server.address}"></tetris-versus>`,
    openPage: (body, options) => world.site.open(body, { head: LOADER_SCRIPT, init: recordEvents, ...options }),
    open: (attributes, options) => world.openPage(world.markup(attributes), options),
    visit: (url, options) => world.site.visit(url, { init: recordEvents, ...options }),
    /** Another tab of the same browser. */
    async openTab(context, url) {
      const page = await context.newPage();
      await page.addInitScript(recordEvents);
      await page.goto(url);
      return page;
    },
    /** Ann has seat 0, and Bob has seat 1. */
    async seatTwo(attributes = '', bobsOptions = {}) {
      const ann = await world.open(`room="den" player-name="Ann" ${attributes}`);
      await isSeated(ann, 0);
      const bob = await world.open(`room="den" player-name="Bob" ${attributes}`, bobsOptions);
      await isSeated(bob, 1);
      return [ann, bob];
    },
    async begin(...settings) {
      const pages = await world.seatTwo(...settings);
      for (const page of pages) await page.evaluate(() => window.versus.start());
      for (const page of pages) await reaches(page, 'playing');
      return pages;
    },
  };
  before(async () => (world.site = await startSite()));
  beforeEach(async () => (world.server = await startTestServer()));
  afterEach(async () => {
    await world.site.closePages();
    await world.server.close();
  });
  after(() => world.site.close());
  return world;
}
