import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, heard } from '../../support/page-queries.mjs';
import { PHONE } from '../../support/pages.mjs';
import { boardOf, dealt, gameOf, play, post, seen, start, storedItems, useLeaderboard } from './support.mjs';

const world = useLeaderboard();

test('the games of a contest share one best, and add no records as they go on', async () => {
  const page = await world.open({ game: 'storage-key="site"' });
  const first = await play(page);
  const records = async () => (await storedItems(page)).filter((item) => /best/.test(item) && !/replay/.test(item));
  const before = await records();
  await start(page);
  await gameOf(page).getByText(first, { exact: true }).first().waitFor();
  await play(page);
  assert.ok(before.length > 0);
  assert.deepEqual(await records(), before);
});

test('a discard can be undone', async () => {
  const page = await world.open();
  const score = await play(page);
  await button(page, 'Discard').click();
  await button(page, 'Undo').click();
  await page.reload();
  await seen(page, `Not posted yet: ${score}`);
});

test("on a phone, the game's result leads to the name", async () => {
  const page = await world.open({ ...PHONE, viewport: { width: 320, height: 568 } });
  await play(page);
  // For half a second, a result ignores taps that were meant for the game.
  await page.waitForTimeout(600);
  await page.getByRole('link', { name: 'Post it on the leaderboard.' }).tap();
  await page.keyboard.type('Ada');
  const { y, height } = await button(page, 'Post').boundingBox();
  assert.ok(y >= 0 && y + height <= 568);
  await button(page, 'Post').tap();
  await seen(page, 'Your rank is 1.');
});

test('a game with autostart begins on a seed of the contest', async () => {
  const page = await world.open({ game: 'autostart' });
  await dealt(page);
  await page.waitForFunction(() => {
    const started = window.heard.findLast(({ name }) => name === 'game-start');
    return document.querySelector('#game').status === 'playing' && started.mode === 'ultra';
  });
});

test("without a theme of its own, it follows the game's", async () => {
  const page = await world.open({ game: 'theme="light"' });
  const hasTheme = (theme) => boardOf(page).locator(`.root.${theme}`).waitFor();
  await hasTheme('light');
  await dealt(page);
  await gameOf(page).evaluate((game) => (game.theme = 'retro'));
  await hasTheme('retro');
  await boardOf(page).evaluate((board) => (board.theme = 'dark'));
  await hasTheme('dark');
});

test('a post that failed stops blaming a server that is back, and a press of Post sends it', async () => {
  const page = await world.open();
  await play(page);
  await dealt(page);
  const reconnect = await world.cutOff(page);
  await post(page);
  await seen(page, 'The server does not answer. Your game is kept.');
  await button(page, 'Try again').waitFor();
  assert.equal((await heard(page, 'leaderboard-error')).length, 1);
  await reconnect();
  await seen(page, /^Your game is kept. Press “Post” to try again.$/);
  await button(page, 'Post').click();
  await seen(page, 'Your rank is 1.');
});

test('a post that gets through brings the seed that the game was waiting for', async () => {
  const page = await world.open();
  await play(page);
  const reconnect = await world.cutOff(page);
  // The tag's own tries must not be what brings the seed, so the page's long timers never fire.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (callback, delay) => (delay >= 1000 ? 0 : setTimeout(callback, delay));
  });
  await page.reload();
  await seen(page, 'Until the server answers');
  await button(page, 'Try again').waitFor();
  await reconnect();
  await post(page);
  await seen(page, 'Your rank is 1.');
  await dealt(page);
  await boardOf(page).getByText('The server does not answer.').waitFor({ state: 'hidden' });
});
