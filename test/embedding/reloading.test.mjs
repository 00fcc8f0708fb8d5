import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { eventually, gameIn, painted, useSite } from './support/site.mjs';

const site = useSite();

async function playAndReload(attributes) {
  const page = await site.open(`<tetris-game ${attributes}></tetris-game>`);
  const game = gameIn(page);
  await page.waitForLoadState('networkidle');
  await game.useManualClock();
  await game.play();
  for (const key of ['ArrowLeft', 'Space', 'c', 'x']) await page.keyboard.press(key);
  await game.advance(2500);
  const left = await game.snapshot();
  await page.reload({ waitUntil: 'networkidle' });
  return { page, game, left };
}

describe('a reload in the middle of a game', () => {
  it('comes back to the very same game, paused, with a storage key', async () => {
    const { page, game, left } = await playAndReload('storage-key="k"');
    await eventually(game.snapshot, { ...left, status: 'paused' });
    await game.button('Resume').click();
    await page.keyboard.press('Space');
    assert.equal((await game.snapshot()).pieces, left.pieces + 1);
  });

  it('starts afresh without one', async () => {
    const { page, game } = await playAndReload('');
    await painted(page);
    assert.deepEqual([await game.status(), await page.evaluate(() => localStorage.length)], ['ready', 0]);
  });
});
