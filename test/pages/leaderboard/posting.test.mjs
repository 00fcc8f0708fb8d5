import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sign } from 'hono/jwt';
import { button, heard } from '../../support/page-queries.mjs';
import { SIGN_IN_SECRET } from '../../support/server.mjs';
import { waitForValue } from '../embedding/support/site.mjs';
import { boardOf, dealt, finish, gameOf, play, post, rowsOf, seen, start } from './support.mjs';
import { storedItems, useLeaderboard } from './support.mjs';

const world = useLeaderboard();

test('a result is posted with real keys, and the player is known again after a reload', async () => {
  const page = await world.open();
  await seen(page, 'No scores yet.');
  await dealt(page);
  assert.deepEqual(await storedItems(page), []);
  const score = await play(page);
  await page.evaluate(() => addEventListener('keydown', ({ key }) => window.heard.push({ name: 'key', key })));
  await page.getByLabel('Name').click();
  await page.keyboard.type('r <b>p</b>');
  await page.keyboard.press('Enter');

  await seen(page, `Posted: ${score}. Your rank is 1.`);
  assert.deepEqual(await rowsOf(page, 1), [['r <b>p</b>', score]]);
  assert.deepEqual(await heard(page, 'score-posted'), [{ name: 'score-posted', id: 1, rank: 1 }]);
  assert.deepEqual([await heard(page, 'key'), await gameOf(page).evaluate((game) => game.status)], [[], 'over']);

  await page.reload();
  await boardOf(page).locator('[part~=own]').waitFor();
  await play(page);
  assert.equal(await page.getByLabel('Name').inputValue(), 'r <b>p</b>');
  await button(page, 'Post').click();
  await seen(page, 'Your rank is 1.');
  assert.equal((await rowsOf(page, 1)).length, 1);
  assert.deepEqual(page.problems, []);
});

test('a bad name is refused with its cause, and the game waits for a better one', async () => {
  const page = await world.open();
  await play(page);
  await post(page, '   ');
  await seen(page, /20 visible characters.*Your game is kept/);
  assert.equal((await heard(page, 'leaderboard-error')).length, 1);
  await post(page);
  await seen(page, 'Posted:');
});

test('a game that is refused for good says why, and is not offered again', async () => {
  const page = await world.open({ board: 'contest="strict"' });
  const score = await play(page);
  await post(page);
  await seen(page, `Refused: ${score}.`);
  const [{ message }] = await heard(page, 'leaderboard-error');
  await seen(page, message);
  assert.equal(await button(page, 'Post').count(), 0);
});

test('the game is kept after each refusal that allows another post', async () => {
  const page = await world.open();
  await play(page);
  for (const [code, status] of Object.entries({ 'barred-name': 403, 'too-many': 429, failed: 500, unavailable: 503 })) {
    await page.route('**/scores', (route) => route.fulfill({ status, json: { code, error: code } }), { times: 1 });
    await post(page);
    await page.waitForFunction((code) => window.heard.some(({ message }) => message === code), code);
    await seen(page, 'Your game is kept');
  }
  await post(page);
  await seen(page, 'Your rank is 1.');
});

test("games outlast a proxy's error, a lost answer, a damaged item and a reload", async () => {
  const page = await world.open();
  await play(page);
  await page.route('**/scores', (route) => route.fulfill({ status: 413, body: '<html>' }), { times: 1 });
  await post(page);
  await seen(page, 'The server does not answer. Your game is kept');
  await play(page);
  await page.route('**/scores', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await post(page);
  await seen(page, 'Your game is kept');

  const item = (await storedItems(page)).find((name) => name.includes(':game:'));
  await page.evaluate((name) => localStorage.setItem(name.replace(':game:', ':game:0'), '{"seed'), item);
  await page.reload();
  await button(page, 'Post').click();
  await seen(page, 'Your rank is 1.');
  assert.deepEqual(
    (await heard(page, 'score-posted')).map(({ id }) => id),
    [1, 2],
  );
});

test('a game that waits in one tab is offered in another, and a discarded one is gone from both', async () => {
  const page = await world.open();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await page.bringToFront();
  await seen(other, `Not posted yet: ${await play(page)}`);
  await button(other, 'Discard').click();
  await button(page, 'Post').waitFor({ state: 'hidden' });
  assert.deepEqual(await storedItems(page), []);
});

test("a game that version 1.0's demo page kept is offered for the contest `default` only", async () => {
  const page = await world.open();
  const shown = await play(page);
  const [{ seed, score, replay }] = await heard(page, 'game-over');
  await button(page, 'Discard').click();
  await page.evaluate((game) => localStorage.setItem(`leaderboard:${game.seed}`, JSON.stringify(game)), {
    seed,
    score,
    replay,
  });
  await boardOf(page).evaluate((board) => (board.contest = 'weekly'));
  await page.getByLabel('Period').waitFor();
  assert.equal(await button(page, 'Post').count(), 0);
  await boardOf(page).evaluate((board) => (board.contest = null));
  await post(page);
  assert.deepEqual(await rowsOf(page, 1), [['Ada', shown]]);
  assert.ok(!(await storedItems(page)).includes(`leaderboard:${seed}`));
});

test('"Play from here" in its replay does not cost the honest game', async () => {
  const page = await world.open();
  const score = await play(page);
  // The replay is so short that it has to be held as it opens.
  await gameOf(page).evaluate((game) => game.addEventListener('game-change', () => game.pause(), { once: true }));
  await gameOf(page).getByRole('button', { name: 'Watch replay' }).click();
  await button(page, 'Play from here').click();
  await seen(page, 'A practice game cannot be posted.');
  await finish(page);
  await post(page);
  assert.deepEqual(await rowsOf(page, 1), [['Ada', score]]);
  assert.deepEqual(await heard(page, 'leaderboard-error'), []);
});

test("a game that the game's own storage key saved can be posted after a reload", async () => {
  const page = await world.open({ game: 'storage-key="own"' });
  await start(page);
  await gameOf(page).click();
  await page.keyboard.press('Space');
  await dealt(page);
  await gameOf(page).evaluate((game) => game.pause());
  await page.reload();
  await page.waitForFunction(() => window.game.status === 'paused' && window.game.snapshot().pieces === 1);
  const score = await finish(page);
  await post(page);
  assert.deepEqual(await rowsOf(page, 1), [['Ada', score]]);
});

test('two tabs that finish one saved game keep both results', async () => {
  const page = await world.open({ game: 'storage-key="own"' });
  await start(page);
  await gameOf(page).evaluate((game) => (game.tap('hard-drop'), game.pause()));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForFunction(() => window.game.status === 'paused');
  await gameOf(other).evaluate((game) => (game.resume(), game.tap('left')));
  await finish(page);
  await finish(other);
  const [{ seed }] = await heard(page, 'game-over');
  const countResults = async () => (await storedItems(other)).filter((item) => item.includes(`:game:${seed}`)).length;
  await waitForValue(countResults, 2);
});

test('where storage throws, the game can still be posted, and the player is told not to leave', async () => {
  const page = await world.open();
  await page.evaluate(() => Object.defineProperty(window, 'localStorage', { get: () => window.missing.storage }));
  await play(page);
  await seen(page, 'Post it before you leave.');
  await post(page);
  await boardOf(page).locator('[part~=own]').waitFor();
  assert.deepEqual(page.problems, []);
});

test('a token that has expired keeps the game until the page gives a new one', async () => {
  const tokenUntil = (exp) => sign({ sub: '7', name: 'Grace', exp }, SIGN_IN_SECRET);
  const page = await world.open({ board: `contest="members" token="${await tokenUntil(1)}"` });
  await gameOf(page).getByText('Sign in to post your score.').waitFor();
  const score = await play(page);
  assert.equal(await page.getByRole('textbox').count(), 0);
  await button(page, 'Post').click();
  await seen(page, 'Your game is kept');
  await boardOf(page).evaluate((board, token) => (board.token = token), await tokenUntil(4_000_000_000));
  await button(page, 'Post').click();
  assert.deepEqual(await rowsOf(page, 1), [['Grace', score]]);
  await boardOf(page).locator('[part~=own]').waitFor();
});

test('a race is listed by its time, and one that was stopped or missed its goal says so', async () => {
  const page = await world.open({ board: 'contest="race"' });
  await start(page);
  await gameOf(page).evaluate((game) => game.stop());
  await seen(page, 'Only a game that is played to its end');
  await start(page);
  await gameOf(page).evaluate((game) => game.tap('rotate-cw'));
  await finish(page);
  await seen(page, 'Only a game that reaches the goal');
  assert.equal(await button(page, 'Post').count(), 0);
  await play(page);
  await post(page);
  assert.match((await rowsOf(page, 1))[0][1], /^0:\d\d\.\d\d$/);
});
