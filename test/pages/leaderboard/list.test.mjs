import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, fetched, heard } from '../../support/page-queries.mjs';
import { importSource } from '../../../scripts/import-source.mjs';
import { PHONE } from '../../support/pages.mjs';
import { ADMIN_TOKEN } from '../../support/server.mjs';
import { assertHealthy } from '../demo/page-checks.mjs';
import { boardOf, dealt, play, post, rowsOf, seen, useLeaderboard } from './support.mjs';

const world = useLeaderboard();

async function enter(name, options) {
  const page = await world.open(options);
  const score = await play(page);
  await post(page, name);
  await boardOf(page).locator('[part~=own]').waitFor();
  return { page, name, score: Number(score) };
}

test('a list alone stores nothing, and loads the game only for a replay', async () => {
  await enter('Ada');
  const page = await world.open({ game: null });
  await rowsOf(page, 1);
  const scripts = (await fetched(page)).flatMap((address) => /browser\/([a-z]+)/.exec(address)?.[1] ?? []);
  assert.deepEqual(scripts.sort(), ['leaderboard', 'loader', 'registry']);
  await button(page, 'Watch replay: Ada').click();
  await page.getByRole('dialog').getByRole('slider').waitFor();
  await button(page, 'Close').click();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  assert.deepEqual(page.problems, []);
});

test("an entry's replay has its analysis, and Escape closes only that", async () => {
  const { page } = await enter('Ada');
  await button(page, 'Watch replay: Ada').click();
  const watched = page.locator('tetris-leaderboard tetris-game');
  await watched.getByRole('button', { name: 'Analysis' }).click();
  await watched.getByText('Keys/piece').waitFor();
  await page.keyboard.press('Escape');
  await watched.getByText('Keys/piece').waitFor({ state: 'detached' });
  assert.ok(await watched.getByText(/^Finesse faults: /).isVisible());
});

test('a replay that was removed says so, and its row goes', async () => {
  const { page } = await enter('Ada');
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  await fetch(`${world.server.address}contests/default/scores/1`, { method: 'DELETE', headers });
  await button(page, 'Watch replay: Ada').click();
  await seen(page, 'The replay did not load.');
  await seen(page, 'No scores yet.');
});

test("the player's own place is shown below a list that is too short for it", async () => {
  const players = [await enter('Ada'), await enter('Grace')];
  const [first, second] = players.sort((a, b) => b.score - a.score);
  await boardOf(second.page).evaluate((board) => board.setAttribute('limit', '1'));
  await boardOf(second.page).locator('tfoot').getByText('You').waitFor();
  assert.deepEqual(
    (await rowsOf(second.page, 2)).map(([name]) => name),
    [first.name, second.name],
  );
});

test('an earlier period can be chosen', async () => {
  const page = await world.open({ game: null, board: 'contest="weekly"' });
  const old = { id: 9, rank: 1, name: 'Ada', score: 1200, lines: 4, time: 1000 };
  await page.route('**/scores?period=2020-W07*', (route) => route.fulfill({ json: { entries: [old] } }));
  await page.route('**/contests/weekly', async (route) => {
    const response = await route.fetch();
    const facts = await response.json();
    await route.fulfill({ response, json: { ...facts, periods: [...facts.periods, '2020-W07'] } });
  });
  await page.reload();
  await page.getByLabel('Period').selectOption('Week 7, 2020');
  assert.deepEqual(await rowsOf(page, 1), [['Ada', '1,200']]);
  await page.getByLabel('Period').selectOption('This week');
  await seen(page, 'No scores yet.');
});

test('it asks nothing at idle, and gives up on a server that stays away until it is asked to try again', async () => {
  const page = await world.open();
  await page.clock.install();
  await page.reload();
  await Promise.all([seen(page, 'No scores yet.'), dealt(page)]);
  await page.evaluate(() => {
    const { fetch } = window;
    Object.assign(window, { requests: 0, isDown: false });
    window.fetch = (...request) => (window.requests++, window.isDown ? Promise.reject(new Error()) : fetch(...request));
  });
  async function requestsInTenHours() {
    await page.evaluate(() => (window.requests = 0));
    for (let hour = 0; hour < 10; hour++) await page.clock.fastForward(3_600_000);
    return page.evaluate(() => window.requests);
  }
  assert.equal(await requestsInTenHours(), 0);

  await page.evaluate(() => [(window.isDown = true), dispatchEvent(new Event('online'))]);
  await seen(page, 'The server does not answer.');
  await requestsInTenHours();
  assert.equal(await requestsInTenHours(), 0);
  await page.evaluate(() => (window.isDown = false));
  await button(page, 'Try again').click();
  await seen(page, 'No scores yet.');
});

test('a wrong contest or server is named', async () => {
  const page = await world.open({ game: null, board: 'contest="nope"' });
  await button(page, 'Try again').waitFor();
  await boardOf(page).evaluate((board) => (board.server = 'localhost:4180'));
  await seen(page, 'This leaderboard has no server.');
  const [contest, server] = await heard(page, 'leaderboard-error');
  assert.match(contest.message, /contest/);
  assert.match(server.message, /^Bad server "localhost:4180"/);
});

test('on a phone it keeps its height, has large targets, and passes axe in every theme', async () => {
  const page = await world.open({ board: 'contest="weekly"', ...PHONE });
  const height = async () => (await boardOf(page).boundingBox()).height;
  await seen(page, 'No scores yet.');
  const heights = [await height()];
  await play(page);
  await post(page, 'W'.repeat(20));
  await rowsOf(page, 1);
  heights.push(await height());
  await play(page);
  heights.push(await height());
  assert.deepEqual(heights, [heights[0], heights[0], heights[0]]);

  const controls = boardOf(page).locator(':is(button, input, select):visible');
  const boxes = await controls.evaluateAll((all) => all.map((each) => Math.min(each.offsetWidth, each.offsetHeight)));
  assert.deepEqual(boxes, [44, 44, 44, 44, 44]);
  assert.equal(await page.getByLabel('Name').evaluate((field) => getComputedStyle(field).fontSize), '16px');
  for (const theme of ['dark', 'light', 'retro', 'contrast']) {
    await boardOf(page).evaluate((board, name) => (board.theme = name), theme);
    await assertHealthy(page);
  }
});

test('it works under a strict content security policy', async () => {
  const policy = `default-src 'none'; img-src data:; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'`;
  const headers = { 'content-security-policy': `${policy}; connect-src ${world.server.address}` };
  const { page } = await enter('Ada', { headers });
  assert.deepEqual(page.problems, []);
});

test("it follows `lang` in each of the game's languages, fits 220 px in all, and takes `messages`", async () => {
  const { LANGUAGES } = await importSource('src/i18n/languages.ts');
  const { page } = await enter('Ada', { board: 'contest="weekly" style="width: 220px"' });
  await play(page);
  assert.deepEqual(
    (await fetched(page)).filter((address) => /leaderboard-\w\w-/.test(address)),
    [],
  );
  for (const language of Object.keys(LANGUAGES)) {
    await page.evaluate((lang) => (document.documentElement.lang = lang), language);
    await boardOf(page).locator(`[lang=${language}] #title`).filter({ hasNotText: 'Leaderboard' }).waitFor();
    const layout = await boardOf(page)
      .locator('.panel, .scroller, .form')
      .evaluateAll((all) => all.map((box) => [box.scrollWidth - box.clientWidth, getComputedStyle(box).direction]));
    assert.deepEqual(layout, Array(3).fill([0, language === 'ar' ? 'rtl' : 'ltr']), language);
  }
  await boardOf(page).evaluate((board) => board.setAttribute('messages', '{"title": "Hall of fame"}'));
  await page.getByRole('heading', { name: 'Hall of fame' }).waitFor();
  assert.deepEqual(page.problems, []);
});
