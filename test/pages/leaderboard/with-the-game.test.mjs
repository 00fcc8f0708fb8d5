import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button } from '../../support/page-queries.mjs';
import { PHONE } from '../../support/pages.mjs';
import { dealt, gameOf, play, seen, start, storedItems, useLeaderboard } from './support.mjs';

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
