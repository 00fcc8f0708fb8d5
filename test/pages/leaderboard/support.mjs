import { after, afterEach, before, beforeEach } from 'node:test';
import { button } from '../../support/page-queries.mjs';
import { LOADER_SCRIPT, startSite } from '../../support/pages.mjs';
import { startTestServer } from '../../support/server.mjs';

/** A low well and a high limit on the pace let a game end in a moment. */
const QUICK = { options: { rules: 'guideline', mode: 'ultra', rows: 8 }, maxPace: 1000 };
const CONTESTS = {
  default: QUICK,
  weekly: { ...QUICK, period: 'week' },
  members: { ...QUICK, signIn: true },
  strict: { ...QUICK, maxPace: 0.001, options: { ...QUICK.options, rows: 20 } },
  race: {
    ...QUICK,
    options: { rules: 'guideline', mode: 'sprint', goal: 'lines:1', board: 'XXX....XXX', queue: 'I', rows: 8 },
  },
};

/** Gives each test of the file a server of its own, and a way to open a page that uses it. */
export function useLeaderboard() {
  const world = {
    /** `game` and `board` are attributes. With `game: null` the page has only the list. */
    markup({ game = '', board = '' } = {}) {
      const list = `<tetris-leaderboard ${board} server="${world.server.address}" ${game === null ? '' : 'for="game"'}>`;
      const player = game === null ? '' : `<tetris-game id="game" ${game}></tetris-game>`;
      return `<main><h1>Contest</h1>${player}${list}</tetris-leaderboard></main>`;
    },
    open: ({ game, board, ...options } = {}) =>
      world.site.open(world.markup({ game, board }), { head: LOADER_SCRIPT, init: recordEvents, ...options }),
    /** Every request to the server fails, until the function that this gives is called. */
    async cutOff(page) {
      const address = `${world.server.address}**`;
      await page.route(address, (route) => route.abort());
      return () => page.unroute(address);
    },
  };
  before(async () => (world.site = await startSite()));
  beforeEach(async () => (world.server = await startTestServer({ config: { contests: CONTESTS } })));
  afterEach(async () => {
    await world.site.closePages();
    await world.server.close();
  });
  after(() => world.site.close());
  return world;
}

function recordEvents() {
  window.heard = [];
  for (const name of ['score-posted', 'leaderboard-error', 'game-start', 'game-over', 'game-change']) {
    addEventListener(name, ({ detail }) => window.heard.push({ name, ...detail }));
  }
}

export const boardOf = (page) => page.locator('tetris-leaderboard');
export const gameOf = (page) => page.locator('#game');
export const seen = (page, text) => boardOf(page).getByText(text).waitFor();
export const storedItems = (page) => page.evaluate(() => Object.keys(localStorage));

/** Waits until the game has a seed that no game has begun on, and gives it. */
export async function dealt(page) {
  const seed = await page.waitForFunction(() => {
    const { seed, status } = document.querySelector('#game');
    return status !== 'loading' && !window.heard.some((event) => event.seed === seed) && seed;
  });
  return seed.jsonValue();
}

export async function start(page) {
  await dealt(page);
  await gameOf(page).evaluate((game) => game.restart());
}

/** Drops pieces until the game is over, and gives its score as the page writes it. */
export function finish(page) {
  return gameOf(page).evaluate(async (game) => {
    game.resume();
    for (let count = 0; count < 100 && game.status === 'playing'; count++) {
      await new Promise((resolve) => setTimeout(resolve, 10));
      game.tap('hard-drop');
    }
    return game.score.toLocaleString('en');
  });
}

export async function play(page) {
  await start(page);
  return finish(page);
}

export async function post(page, name = 'Ada') {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(page, 'Post').click();
}

/** The name and the result in each row, once there are that many. */
export async function rowsOf(page, count) {
  const rows = boardOf(page).locator('[part~=row]');
  await rows.nth(count - 1).waitFor();
  return rows.evaluateAll((all) =>
    all.map((row) => ['bdi', '.result'].map((cell) => row.querySelector(cell).textContent)),
  );
}
