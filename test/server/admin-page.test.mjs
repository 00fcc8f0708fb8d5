// The server's own pages in a real Chromium, against a real server.
import assert from 'node:assert/strict';
import { createServer, request as forward } from 'node:http';
import { after, afterEach, test } from 'node:test';
import { createGame } from 'tetris-game-element/engine';
import { axeViolations } from '../support/page-queries.mjs';
import { PHONE, startSite } from '../support/pages.mjs';
import { ADMIN_TOKEN, startTestServer } from '../support/server.mjs';

/** Each game is over within four pieces, so it needs no time to pass. */
const OPTIONS = { rules: 'guideline', rows: 8, queue: 'OOOOOOOO', board: Array(4).fill('XXXXXXXXX.').join('/') };
const CONFIG = { contests: { weekly: { options: OPTIONS, period: 'week' }, default: { options: OPTIONS } } };

const site = await startSite();
after(() => site.close());
afterEach(() => site.closePages());

async function startContests(context, options) {
  const server = await startTestServer({ config: CONFIG, ...options });
  context.after(() => server.close());
  return server;
}

/** Of equal scores the earlier is ahead, so entries are ranked in the order of their posts. */
async function post({ address }, name, { player = name, contest = 'weekly' } = {}) {
  const headers = { authorization: `Bearer player-key-for-${Buffer.from(player).toString('hex')}` };
  const send = (path, body) => fetch(`${address}contests/${contest}/${path}`, { method: 'POST', headers, body });
  const { options } = await (await send('games')).json();
  const game = createGame(options);
  for (let piece = 0; piece < 4; piece++) game.tap('hard-drop');
  headers['content-type'] = 'application/json';
  const answer = await (
    await send('scores', JSON.stringify({ name, seed: options.seed, replay: game.getReplay() }))
  ).json();
  return answer.code ?? 'posted';
}

async function postAll(server, names) {
  for (const name of names) assert.equal(await post(server, name), 'posted');
}

/** Serves `server` under /tetris/ and nothing outside it. While `away` is set, it answers as a proxy without a server does. */
async function startProxy(context, server) {
  const proxy = { away: false };
  const listener = createServer((request, response) => {
    if (!request.url.startsWith('/tetris/')) return response.writeHead(404).end();
    if (proxy.away) return response.writeHead(502).end('<h1>Bad Gateway</h1>');
    const { method, headers } = request;
    const pass = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    const onward = forward(server.address + request.url.slice('/tetris/'.length), { method, headers }, pass);
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
  context.after(() => listener.close().closeAllConnections());
  return Object.assign(proxy, { address: `http://127.0.0.1:${listener.address().port}/tetris/` });
}

const button = (within, name) => within.getByRole('button', { name });
const section = (page, name) => page.getByRole('region', { name });
const told = (page, role, text) => page.locator(`.messages [role=${role}]`).filter({ hasText: text }).waitFor();

async function assertNames(page, title, names) {
  const shown = section(page, title).locator('li bdi');
  await shown.nth(names.length).waitFor({ state: 'detached' });
  if (names.length) await shown.nth(names.length - 1).waitFor();
  assert.deepEqual(await shown.allTextContents(), names);
}

async function signIn(page, token) {
  await page.getByLabel('Admin token').fill(token);
  await page.keyboard.press('Enter');
}

async function openAdmin({ address }, options) {
  const page = await site.visit(`${address}admin/`, options);
  await signIn(page, ADMIN_TOKEN);
  await section(page, 'Ranked list').waitFor();
  return page;
}

async function assertAccessible(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  assert.deepEqual(await axeViolations(page, { preload: false }), []);
}

test('a wrong token is explained, and the right one is kept nowhere', async (context) => {
  const { address } = await startContests(context);
  const page = await site.visit(`${address}admin/`);
  await signIn(page, 'not-the-token');
  await told(page, 'alert', 'the right admin token');
  await signIn(page, 'пароль');
  await told(page, 'alert', 'only ASCII');
  await signIn(page, ` ${ADMIN_TOKEN} `);
  await section(page, 'Ranked list').getByText('Nobody is listed').waitFor();
  const kept = await page.evaluate(() => [location.href, localStorage.length, sessionStorage.length, document.cookie]);
  assert.deepEqual(kept, [`${address}admin/`, 0, 0, '']);
  await button(page, 'Sign out').click();
  assert.equal(await page.getByLabel('Admin token').inputValue(), '');
});

test('a server without a token says so', async (context) => {
  const { address } = await startContests(context, { adminToken: '' });
  const page = await site.visit(`${address}admin/`);
  await signIn(page, ADMIN_TOKEN);
  await told(page, 'alert', 'has no TETRIS_ADMIN_TOKEN');
});

test('an entry is removed only after a confirmation, and only from its own contest', async (context) => {
  const server = await startContests(context);
  await postAll(server, ['Ada', 'Bo']);
  await post(server, 'Cy', { contest: 'default' });
  const page = await openAdmin(server);
  await assertNames(page, 'Newest entries', ['Bo', 'Ada']);
  const remove = button(section(page, 'Ranked list'), 'Remove Ada');
  await remove.press('Enter');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await assertNames(page, 'Ranked list', ['Ada', 'Bo']);

  await remove.press('Enter');
  await button(page.getByRole('dialog'), 'Remove').click();
  await told(page, 'status', /Ada.*is removed/);
  await assertNames(page, 'Ranked list', ['Bo']);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), 'Ranked list');
  await page.getByLabel('Contest').selectOption('default');
  await button(section(page, 'Ranked list'), 'Watch Cy').waitFor();
  assert.deepEqual(page.problems, []);
});

test('names and players are barred, and come back when the bar is lifted', async (context) => {
  const server = await startContests(context);
  await postAll(server, ['Ada', 'Bo', 'Cy']);
  const page = await openAdmin(server);
  for (const [name, kind] of [
    ['Ada', 'name'],
    ['Bo', 'player'],
  ]) {
    await button(section(page, 'Ranked list'), `Bar ${name}`).click();
    await button(page, `Bar the ${kind}`).click();
    await button(page, `Lift the bar on the ${kind} ${name}`).waitFor();
  }
  await page.getByLabel('Bar a name').fill('Dee');
  await page.keyboard.press('Enter');
  await told(page, 'status', /Dee.*is barred/);
  await assertNames(page, 'Ranked list', ['Cy']);
  assert.equal(await post(server, 'Ada', { player: 'Another' }), 'barred-name');
  assert.equal(await post(server, 'Another', { player: 'Bo' }), 'barred-player');
  assert.equal(await post(server, 'Dee'), 'barred-name');

  await button(page, 'Lift the bar on the player Bo').click();
  await assertNames(page, 'Ranked list', ['Bo', 'Cy']);
});

test('older entries are shown on request, and a name is found as it is typed', async (context) => {
  const server = await startContests(context);
  const names = Array.from({ length: 52 }, (_, index) => `Player ${index}`);
  await postAll(server, names);
  const page = await openAdmin(server);
  await assertNames(page, 'Newest entries', names.slice(2).reverse());
  await button(page, 'Show older entries').click();
  await assertNames(page, 'Newest entries', names.toReversed());
  await button(section(page, 'Newest entries'), 'Remove Player 0,').click();
  await button(page.getByRole('dialog'), 'Remove').click();
  await assertNames(page, 'Newest entries', names.slice(1).reverse());

  await page.getByLabel('Find a name').fill(' PLAYER  7');
  await page.keyboard.press('Enter');
  await assertNames(page, 'Newest entries', ['Player 7']);
});

test('on a phone and under a path prefix, names stay text, replays play and every screen is accessible', async (context) => {
  const server = await startContests(context);
  const names = ['<img src=x>', 'W'.repeat(20), 'مريم'];
  await postAll(server, names);
  const page = await openAdmin(await startProxy(context, server), PHONE);
  await assertNames(page, 'Ranked list', names);
  await assertAccessible(page);
  for (const [verb, shown, exit] of [
    ['Watch', 'Play from here', 'Close'],
    ['Remove', 'Remove', 'Cancel'],
    ['Bar', 'Bar the name', 'Cancel'],
  ]) {
    await button(section(page, 'Ranked list'), `${verb} WWW`).tap();
    await button(page.getByRole('dialog'), shown).first().waitFor();
    await assertAccessible(page);
    await button(page, exit).tap();
  }
  await button(section(page, 'Ranked list'), 'Watch WWW').tap();
  await button(page, 'Play from here').waitFor();
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await page.locator('tetris-game').waitFor({ state: 'detached' });
  await button(page, 'Sign out').tap();
  await assertAccessible(page);
  assert.deepEqual(page.problems, []);
});

test('while the server is away the lists stay, and the page works again afterwards', async (context) => {
  const server = await startContests(context);
  await postAll(server, ['Ada']);
  const proxy = await startProxy(context, server);
  const page = await openAdmin(proxy);
  proxy.away = true;
  await page.getByLabel('Contest').selectOption('default');
  await told(page, 'alert', 'does not answer');
  assert.equal(await page.getByLabel('Contest').inputValue(), 'weekly');
  await assertNames(page, 'Ranked list', ['Ada']);
  await assertAccessible(page);
  await button(page, 'Dismiss').click();
  assert.equal(await page.getByRole('alert').textContent(), '');

  proxy.away = false;
  await postAll(server, ['Bo']);
  await button(page, 'Refresh').click();
  await assertNames(page, 'Ranked list', ['Ada', 'Bo']);
});

test('the front page shows the contest that its address names, also under a path prefix', async (context) => {
  const server = await startContests(context);
  await postAll(server, ['Ada']);
  await post(server, 'Cy', { contest: 'default' });
  const { address } = await startProxy(context, server);
  for (const [query, name] of [
    ['', 'Cy'],
    ['?contest=weekly', 'Ada'],
  ]) {
    const page = await site.visit(address + query);
    await page.locator('tetris-leaderboard').getByText(name, { exact: true }).waitFor();
    await page.waitForFunction(() => document.querySelector('tetris-game').rows === 8);
    assert.deepEqual(page.problems, []);
  }
});
